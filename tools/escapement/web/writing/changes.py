"""What the page may ask for, and the text of the source once that is done."""

from escapement.adventure.editing.editor import Editor, Keys
from escapement.adventure.editing.layout import Value
from escapement.adventure.editing.saving import sound_text
from escapement.adventure.notation.names import CardNames
from escapement.adventure.notation.tree import Document, Node, Pairs, Scalar
from escapement.adventure.source.cards import gather_names
from escapement.findings import Fault

_PLACE = {"x", "y", "size", "angle"}
_MAY_SET = {
    "mark": _PLACE,
    "icon": _PLACE | {"color", "mirror"},
    "add": _PLACE | {"icon"},
    "remove": set(),
    "crop": {"x", "y", "zoom"},
    "card": {"ground"},
}


class BadRequest(Fault):
    """The page never sends this."""


def changed(document: Document, card: object, changes: object) -> str:
    """Each change is `what`, `which` (a card or an icon's index) and `values`."""
    if not isinstance(card, str) or not isinstance(changes, list) or not changes:
        raise BadRequest("Name a card, and list its changes.")
    editor, names = Editor(document), gather_names(document.root)
    if not (key := _key(editor.get(("cards",)), card, names)):
        raise BadRequest(f"The deck has no card {card[:40]}.")
    for change in changes:
        _make(editor, ("cards", key), names, change)
    return sound_text(editor)


def _make(editor: Editor, card: Keys, names: CardNames, change: object) -> None:
    what, which, values = _checked(change)
    if what in ("card", "crop"):
        editor.update((*card, "crop") if what == "crop" else card, values)
    elif what == "mark":
        if not isinstance(which, str) or which not in names.numbers:
            raise BadRequest("A mark names a card of the deck.")
        marks = (*card, "marks")
        editor.update((*marks, _key(editor.get(marks), which, names) or which), values)
    elif what == "add":
        editor.add((*card, "icons"), values)
    elif not isinstance(which, int) or not (icon := editor.get((*card, "icons", which))):
        raise BadRequest("The card has no such icon.")
    elif what == "remove":
        editor.delete((*card, "icons", which))
    else:
        named: dict[str, Value] = {"icon": icon.text} if isinstance(icon, Scalar) else {}
        editor.update((*card, "icons", which), named | values)


def _checked(change: object) -> tuple[str, object, dict[str, Value]]:
    """Whether a value is in range is for the reader to say."""
    match change:
        case {"what": str(what), "values": dict(values), **rest} if what in _MAY_SET:
            if values.keys() <= _MAY_SET[what] and (values or what == "remove"):
                return what, rest.get("which"), {key: _typed(values[key]) for key in values}
    raise BadRequest("That is not something that this page changes.")


def _typed(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float) and abs(value) < 1000:
        return f"{round(value, 2) + 0:g}"
    if isinstance(value, str) and len(value) < 80 and value.isprintable():
        return value
    raise BadRequest("A value is a number or a few words.")


def _key(node: Node | None, card: str, names: CardNames) -> str | None:
    """Whichever name the author wrote for the card."""
    keys = (key.text for key, _ in node.pairs) if isinstance(node, Pairs) else ()
    return next((key for key in keys if names.resolve(key) == card), None)
