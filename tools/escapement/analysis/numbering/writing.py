"""Puts `number:` into a source's text, and changes no other character."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from escapement.adventure.editing.editor import Editor
from escapement.adventure.editing.saving import save, sound_text
from escapement.adventure.notation.names import card_id
from escapement.adventure.notation.tree import Document, Node, Pairs, Scalar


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


def with_numbers(document: Document, numbers: Mapping[str, int]) -> Editor:
    editor = Editor(document)
    for card, key, _ in _entries(document):
        if card in numbers:
            editor.update(("cards", key.text), {"number": numbers[card]}, first=True)
    return editor


def write_numbers(document: Document, numbers: Mapping[str, int]) -> None:
    save(document.file, document.text, sound_text(with_numbers(document, numbers)))
