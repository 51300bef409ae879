"""What the page may ask for, and the text of the source once that is done."""

from typing import Any

from escapement.adventure.notation.names import CardNames
from escapement.adventure.notation.tree import Document, Items, Node, Pairs, Scalar, is_blank, parse
from escapement.adventure.source.cards import gather_names
from escapement.adventure.source.reader import read_edition
from escapement.findings import AdventureFault, Fault
from escapement.web.writing.splicing import Splice, Splicer, Value, spliced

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
    wanted = _plain(document.root)
    names = gather_names(document.root)
    assert isinstance(document.root, Pairs)
    cards = _entry(document.root.get("cards"), card, names)
    if cards is None:
        raise BadRequest(f"The deck has no card {card[:40]}.")
    key, node = cards
    edit = _Edit(Splicer(document.text), names, node, wanted["cards"][key] or {})
    wanted["cards"][key] = edit.wanted
    text = spliced(document.text, [each for change in changes for each in edit.make(change)])
    try:
        after = parse(document.file, text)
        if _plain(after.root) == wanted:
            read_edition(after)
            return text
    except AdventureFault as fault:
        reason = next(each.message for each in fault.findings if each.severity == "error")
        raise Fault(
            f"Nothing was written, because the file would have an error: {reason}"
        ) from fault
    raise Fault(
        "Nothing was written, because more than this would change. If the card has an alias "
        "(*name) or an anchor (&name), write it out in full."
    )


class _Edit:
    """Makes each change twice: in the text, and in plain data that the new text must read as."""

    def __init__(self, splicer: Splicer, names: CardNames, card: Node, wanted: Any) -> None:
        self._splicer = splicer
        self._names = names
        self._card = card
        self.wanted = wanted

    def make(self, change: object) -> list[Splice]:
        what, which, values = _checked(change)
        if what == "card":
            self.wanted.update(values)
            return self._splicer.set(self._card, values)
        if what == "crop":
            return self._crop(values)
        if what == "mark":
            return self._mark(which, values)
        return self._icon(what, which, values)

    def _field(self, key: str) -> Node | None:
        return self._card.get(key) if isinstance(self._card, Pairs) else None

    def _crop(self, values: dict[str, Value]) -> list[Splice]:
        self.wanted["crop"] = _merged(self.wanted.get("crop"), values)
        if crop := self._field("crop"):
            return self._splicer.set(crop, values)
        return self._splicer.set(self._card, {"crop": values})

    def _mark(self, card: object, values: dict[str, Value]) -> list[Splice]:
        if not isinstance(card, str) or card not in self._names.numbers:
            raise BadRequest("A mark names a card of the deck.")
        marks = self._field("marks")
        key, mark = _entry(marks, card, self._names) or (card.lower(), None)
        old = self.wanted.get("marks") or {}
        self.wanted["marks"] = old | {key: _merged(old.get(key), values)}
        if mark:
            return self._splicer.set(mark, values)
        if marks:
            return self._splicer.set(marks, {card: values})
        return self._splicer.set(self._card, {"marks": {card: values}})

    def _icon(self, what: str, index: object, values: dict[str, Value]) -> list[Splice]:
        icons, old = self._field("icons"), self.wanted.get("icons")
        listed = old if isinstance(old, list) else [old] if old else []
        if what == "add":
            self.wanted["icons"] = [*listed, values]
            if icons:
                return self._splicer.append(icons, values)
            return self._splicer.set(self._card, {"icons": [values]})
        if icons is None or not isinstance(index, int) or not 0 <= index < len(listed):
            raise BadRequest("The card has no such icon.")
        if what == "remove":
            self.wanted["icons"] = listed[:index] + listed[index + 1 :] or ""
            return [self._splicer.remove(icons, index)]
        node = icons.items[index] if isinstance(icons, Items) else icons
        if isinstance(node, Scalar):
            values = {"icon": node.text} | values
        listed[index] = _merged(listed[index], values)
        self.wanted["icons"] = listed if isinstance(old, list) else listed[0]
        return self._splicer.set(node, values)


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


def _merged(old: object, values: dict[str, Value]) -> dict[str, Any]:
    return (old if isinstance(old, dict) else {}) | values


def _entry(node: Node | None, card: str, names: CardNames) -> tuple[str, Node] | None:
    """By whichever name the author wrote for the card."""
    for key, value in node.pairs if isinstance(node, Pairs) else ():
        if names.resolve(key.text) == card:
            return key.text.lower(), value
    return None


def _plain(node: Node | None) -> Any:
    if isinstance(node, Pairs):
        return {key.text.lower(): _plain(value) for key, value in node.pairs} or ""
    if isinstance(node, Items):
        return [_plain(item) for item in node.items] or ""
    return node.text if isinstance(node, Scalar) and not is_blank(node) else ""
