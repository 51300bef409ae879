"""A source's tree with a variant's values in place of its names.

What comes out the same in two variants is the same node, so that it need not be read again.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any

from escapement.adventure.notation.suggestions import misspelt
from escapement.adventure.notation.tree import Items, Node, Pairs, Scalar
from escapement.adventure.notation.values import Reading
from escapement.adventure.notation.variant import MENTION, Filled, FilledList, Variant, mentions

_SETTINGS = ("machine", "icons")
"""Below these keys, a list's name alone stands for its items. Elsewhere it stands for a text."""
_TEXTS = ("prompt", "label", "say", "text", "words", "tune", "tunes")
_NOT_FILLED = ("vary", "require")


class Template:
    def __init__(self, root: Pairs, names: Collection[str]) -> None:
        self._root = root
        self._names = names
        self._varying: set[Node] = set()
        self._made: dict[tuple[object, ...], Node] = {}
        for key, value in root.pairs:
            if key.text.lower() not in _NOT_FILLED and self._mark(value):
                self._varying.add(root)

    def varies(self, node: Node | None) -> bool:
        return node in self._varying

    def filled(self, variant: Variant) -> Node:
        return self._fill(self._root, variant, ())

    def _mark(self, node: Node) -> bool:
        marked = [self._mark(part) for part in _parts(node)]
        if any(marked) or (isinstance(node, Scalar) and mentions(node.text, self._names)):
            self._varying.add(node)
        return node in self._varying

    def _fill(self, node: Node, variant: Variant, path: tuple[str, ...]) -> Node:
        if node not in self._varying:
            return node
        if isinstance(node, Scalar):
            return self._scalar(node, variant, path)
        parts: list[Node] = []
        made: Node
        if isinstance(node, Items):
            for item in node.items:
                part = self._fill(item, variant, path)
                spliced = isinstance(part, FilledList) and "constants" not in path
                parts += _parts(part) if spliced else [part]
            made = replace(node, items=parts)
        else:
            assert isinstance(node, Pairs)
            pairs = []
            for key, value in node.pairs:
                name = self._fill(key, variant, ())
                assert isinstance(name, Scalar)
                if value in self._varying:
                    value = self._fill(value, variant, (*path, key.text.lower()))
                pairs.append((name, value))
                parts += pairs[-1]
            made = replace(node, pairs=pairs)
        return self._made.setdefault((node, *parts), made)

    def _scalar(self, node: Scalar, variant: Variant, path: tuple[str, ...]) -> Node:
        alone = MENTION.fullmatch(node.text.strip())
        value = variant.values[alone[1].lower()] if alone else None
        if value and value.is_list and _takes_a_list(path):
            items = tuple(self._text(node, variant.fill(item), item) for item in value.items)
            listed = FilledList(False, list(items), node.text, **_place(node))
            return self._made.setdefault((node, items), listed)
        return self._text(node, variant.fill(node.text), node.text)

    def _text(self, node: Scalar, text: str, written: str) -> Node:
        key = node, text, written
        if key not in self._made:
            made = Filled(text, node.plain and bool(text), written, **_place(node))
            made.unused_anchor = node.unused_anchor
            self._made[key] = made
        return self._made[key]


def note_slips(reading: Reading, root: Node, names: Collection[str]) -> None:
    """Each `$word` that is no name, but nearly one. Any other is left as it is written."""
    judged: dict[str, str | None] = {}
    waiting = [root]
    while waiting:
        waiting += _parts(node := waiting.pop())
        if not isinstance(node, Scalar):
            continue
        for found in MENTION.finditer(node.text):
            word = found[1].lower()
            if word in names or reading.names.starts(node.text[found.start() :]):
                continue
            if word not in judged and len(judged) < len(names) + 200:
                judged[word] = misspelt(word, names)
            if meant := judged.get(word):
                reading.error(node, f"`{found[0]}` is not in `vary`. The nearest is `${meant}`.")


def _takes_a_list(path: tuple[str, ...]) -> bool:
    below = path[2:]  # past the card, whose name is the author's
    if not below or below[0] not in _SETTINGS:
        return False
    return "constants" in below or "fields" in below or not any(key in _TEXTS for key in below)


def _parts(node: Node) -> Iterator[Node]:
    if isinstance(node, Items):
        yield from node.items
    elif isinstance(node, Pairs):
        yield from (part for pair in node.pairs for part in pair)


def _place(node: Node) -> dict[str, Any]:
    return {"line": node.line, "column": node.column, "start": node.start, "end": node.end}
