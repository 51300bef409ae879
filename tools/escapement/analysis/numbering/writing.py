"""Puts `number:` into a source's text, and changes no other character."""

import codecs
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from escapement.adventure.notation.files import revise
from escapement.adventure.notation.names import card_id
from escapement.adventure.notation.tree import Document, Node, Pairs, Scalar, is_blank, parse
from escapement.adventure.source.reader import read_edition
from escapement.findings import AdventureFault, Fault

_LINE_END = re.compile(r"\r\n|\r|\n|\Z")


def _cards(document: Document) -> Pairs:
    assert isinstance(document.root, Pairs)
    cards = document.root.get("cards")
    assert isinstance(cards, Pairs)
    return cards


def _entries(document: Document) -> Iterator[tuple[str, Scalar, Node]]:
    return ((card_id(key.text), key, value) for key, value in _cards(document).pairs)


def without_numbers(document: Document, forgotten: Collection[str]) -> Document:
    """The same tree, as if these cards had no `number`. Its text is left alone."""
    assert isinstance(document.root, Pairs)

    def stripped(card: str, value: Node) -> Node:
        if card not in forgotten or not isinstance(value, Pairs):
            return value
        return replace(
            value, pairs=[(k, v) for k, v in value.pairs if v is not value.get("number")]
        )

    old = _cards(document)
    new = replace(
        old, pairs=[(key, stripped(card, each)) for card, key, each in _entries(document)]
    )
    pairs = [(key, new if value is old else value) for key, value in document.root.pairs]
    return replace(document, root=replace(document.root, pairs=pairs))


def write_numbers(document: Document, numbers: Mapping[str, int]) -> None:
    text = document.text
    for card, key, value in reversed(list(_entries(document))):
        if card in numbers:
            start, end, insert = _edit(document, key, value, numbers[card])
            text = text[:start] + insert + text[end:]
    _verify(document, text, numbers)
    before = document.file.read_bytes()
    if before.decode("utf-8-sig") != document.text:
        raise Fault(f"{document.file} was changed meanwhile, so it is left alone. Try again.")
    mark = codecs.BOM_UTF8 if before.startswith(codecs.BOM_UTF8) else b""
    revise(document.file, mark + text.encode())


def _edit(document: Document, key: Scalar, value: Node, number: int) -> tuple[int, int, str]:
    """The span of text to replace, and what to put there."""
    text, cards = document.text, _cards(document)
    if isinstance(value, Pairs) and (old := value.get("number")):
        return old.start, old.end, f" {number}" if is_blank(old) else str(number)
    if isinstance(value, Pairs) and value.flow:
        at = text.index("{", value.start) + 1
        space = " " if text[at] == " " else ""
        comma = "" if not value.pairs else "," if text[at].isspace() else ", "
        return at, at, f"{space}number: {number}{comma}"
    if cards.flow:
        return value.start, value.start, f" {{number: {number}}}"
    column = value.pairs[0][0].column if isinstance(value, Pairs) else key.column + 2
    newline = "\r\n" if "\r\n" in text else "\n"
    line_end = _LINE_END.search(text, key.end)
    assert line_end
    return line_end.start(), line_end.start(), f"{newline}{' ' * column}number: {number}"


def _verify(document: Document, text: str, numbers: Mapping[str, int]) -> None:
    wanted = {name: card.number for name, card in read_edition(document).cards.items()} | {
        **numbers
    }
    try:
        cards = read_edition(parse(document.file, text)).cards
        if {name: card.number for name, card in cards.items()} == wanted:
            return
        reason = "the file would not read back as it should"
    except AdventureFault as fault:
        reason = next(each.message for each in fault.findings if each.severity == "error")
    raise Fault(
        f"{document.file} is left as it was, because with the numbers in it: {reason}\n"
        "If a $ card is an alias (*name) or has an anchor (&name), write it out in full."
    )
