"""What the forms ask for, made in the text of the source. No other character changes."""

import re
from collections.abc import Iterator
from typing import Any

from escapement.adventure.editing.editor import Editor, Keys
from escapement.adventure.editing.layout import Value
from escapement.adventure.notation.tree import Document, Items, Node, Pairs, Scalar, is_blank
from escapement.adventure.notation.variant import NAME
from escapement.findings import Fault
from escapement.web.writing.declarations import keys_that_name_cards
from escapement.web.writing.outline import entries

LISTS = ("cards", "puzzles")
_BY_CARD = ("hides", "marks")
_FORMULAS = (["is"], ["with"])
_NAMED = re.compile(rf"(\$?)({NAME})")


class BadRequest(Fault):
    """The page never sends this."""


def changed(document: Document, changes: list[Any]) -> Document:
    editor = Editor(document)
    for change in changes:
        match change:
            case {"do": "set", "path": [*path, _] as whole, "value": value}:
                _set(editor, tuple(path), whole[-1], _value(value))
            case {"do": "add", "path": [_, *_] as path, "value": value}:
                editor.add(tuple(path), _value(value))
            case {"do": "move", "path": [_, *_] as path, "to": int(to)}:
                editor.move(tuple(path), to)
            case {"do": "rename", "path": [_, *_] as path, "to": str(to)}:
                editor.rename(tuple(path), to)
                _follow(editor, tuple(path), to)
            case {"do": "delete", "path": [_, *_] as path}:
                names = _names(editor, tuple(path))
                editor.delete(tuple(path))
                _forget(editor, names)
                if _is_value(tuple(path)) and (fixed := change.get("to")):
                    _replace_value(editor, editor.document().root, path[1].lower(), str(fixed))
            case _:
                raise BadRequest("That is not something that this page changes.")
    return editor.document()


def _set(editor: Editor, path: Keys, step: str | int, value: Value) -> None:
    """What is begun as a bare name goes on with a line for each key, as an author would type it."""
    holder = editor.get(path)
    if value == {} and isinstance(holder, Pairs) and not holder.flow:
        value = "" if editor.get((*path, step)) else []
    if holder and is_blank(holder) and isinstance(step, str):
        editor.update(path, {step: value}, first=True)
    else:
        editor.set((*path, step), value)


def _value(sent: object) -> Value:
    match sent:
        case str():
            return sent
        case [*items]:
            return [_value(item) for item in items]
        case {"pairs": [*pairs]}:
            return {str(key): _value(value) for key, value in pairs}
    raise BadRequest("A value is a text, a list or some pairs.")


def _names(editor: Editor, path: Keys) -> set[str]:
    """By which the source may know the card or the puzzle there."""
    if len(path) != 2 or str(path[0]).lower() not in LISTS:
        return set()
    number = editor.get((*path, "number"))
    return {str(path[1]).lower(), *([number.text] if isinstance(number, Scalar) else [])}


def _follow(editor: Editor, path: Keys, name: str) -> None:
    if _is_value(path):
        if not re.fullmatch(NAME, name):
            raise Fault("A value's name has letters, digits and _, with a letter first.")
        _replace_value(editor, editor.document().root, str(path[1]).lower(), f"${name}")
    if old := _names(editor, path):
        for mention, _ in list(_mentions(editor.document().root, old)):
            if str(mention[-2:-1] and mention[-2]).lower() in _BY_CARD:
                editor.rename(mention, name)
            else:
                editor.set(mention, name)


def _is_value(path: Keys) -> bool:
    return len(path) == 2 and str(path[0]).lower() == "vary"


def _replace_value(editor: Editor, node: Node | None, old: str, new: str, path: Keys = ()) -> None:
    """`new` takes the place of `$old`. A formula may name a value without its $."""
    steps = [str(step).lower() for step in path]
    is_formula = steps[:1] == ["require"] or (steps[:1] == ["vary"] and steps[2:3] in _FORMULAS)

    def one(found: re.Match[str]) -> str:
        if found[2].lower() != old or not (found[1] or is_formula):
            return found[0]
        return new if found[1] else new.removeprefix("$")

    if isinstance(node, Scalar) and (text := _NAMED.sub(one, node.text)) != node.text:
        editor.set(path, text)
    for step, _, value in entries(node):
        _replace_value(editor, value, old, new, (*path, step))
        if isinstance(step, str) and (key := _NAMED.sub(one, step)) != step:
            editor.rename((*path, step), key)


def _forget(editor: Editor, names: set[str]) -> None:
    while names and (found := next(_mentions(editor.document().root, names), None)):
        mention, is_the_last = found
        editor.delete(mention[:-1] if is_the_last else mention)


def _mentions(node: Node | None, names: set[str], path: Keys = ()) -> Iterator[tuple[Keys, bool]]:
    """The path of each, and whether it is all that its list holds."""
    key, held = str(path[-1]).lower() if path else "", entries(node)
    if key in _BY_CARD and isinstance(node, Pairs):
        named = [step for step, _, _ in held if str(step).lower() in names]
    elif isinstance(node, Scalar | Items) and key in keys_that_name_cards():
        if isinstance(node, Scalar) and node.text.lower() in names:
            yield path, False
        named = [at for at, _, each in held if getattr(each, "text", "").lower() in names]
    else:
        named = []
    yield from (((*path, step), len(held) == 1) for step in named)
    for step, _, value in held:
        if step not in named:
            yield from _mentions(value, names, (*path, step))
