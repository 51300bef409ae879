"""Changes to YAML as spans of its text, so that every other character stays as it was typed."""

import re
from collections.abc import Mapping

from escapement.adventure.editing.layout import Value, flowing, lines
from escapement.adventure.notation.tree import Items, Node, Pairs, Scalar, is_blank

Splice = tuple[int, int, str]
"""A span of the text, and what to put there."""

_REST_OF_LINE = re.compile(r"[^\r\n]*")
_CLOSING = re.compile(r"(?:[\s,:]|#[^\r\n]*+)*+[\]}]")


class Splicer:
    def __init__(self, text: str) -> None:
        self._text = text
        self._newline = next((each for each in ("\r\n", "\n", "\r") if each in text), "\n")

    def replace(self, node: Node, value: Value, in_flow: bool) -> Splice:
        # A list may stand right below its key, where no other value may.
        lead = "  " if isinstance(node, Items) and not node.flow else " " * is_blank(node)
        span = node.start, self._end(node)
        return *span, self._comments(node, *span, node.start) + lead + flowing(value, in_flow)

    def extend(self, node: Pairs, values: Mapping[str, Value], first: bool) -> Splice:
        """With new keys."""
        key = node.pairs[0][0]
        # An alias has the place of its anchor, which is somewhere else.
        own = [value for key, value in node.pairs if value.start >= key.end]
        end = self._end(own[-1] if own else node.pairs[-1][0])
        if node.flow:
            new = flowing(values)[1:-1]
            return (key.start, key.start, f"{new}, ") if first else (end, end, f", {new}")
        return self.below(end, key.column, values)

    def below(self, at: int, column: int, values: Mapping[str, Value]) -> Splice:
        new = (self._newline + " " * column + line for line in lines(values, compact=True))
        return self._line_end(at), self._line_end(at), "".join(new)

    def append(self, node: Node, value: Value) -> Splice:
        """To a list that is not empty, or to one item that stands for a list."""
        end = self._end(node)
        if isinstance(node, Pairs) and not node.flow:
            end, indent = self._line_end(end), self._break(node.start)
            old = self._text[node.start : end].replace(self._newline[-1], f"{self._newline[-1]}  ")
            return node.start, end, f"- {old}{indent}- {flowing(value)}"
        if not isinstance(node, Items):
            old = self._text[node.start : end]
            if isinstance(node, Scalar) and old[0] not in "'\"":
                old = flowing(node.text, True)
            return node.start, end, f"[{old}, {flowing(value, True)}]"
        start, end = self._entries(node)[-1]
        if node.flow:
            return end, end, f", {flowing(value, True)}"
        return self._line_end(end), self._line_end(end), f"{self._break(start)}- {flowing(value)}"

    def remove(self, node: Items | Pairs, index: int) -> Splice:
        """The comments in the entry and beside it stay."""
        spans = self._entries(node)
        at, end = spans[index]
        start, line = at, self._line_start(at)
        if index + 1 < len(spans) and (node.flow or not line or self._text[line:at].strip()):
            end = spans[index + 1][0]
        elif node.flow:
            start, end = (spans[index - 1][1], end) if index else (at, self._end(node) - 1)
        elif (
            line and not self._text[line:at].strip() + self._text[end : self._line_end(end)].strip()
        ):
            kept = self._comments(node, at, end, at).rstrip()
            return at if kept else self._end_above(line), self._line_end(end), kept
        return start, end, self._comments(node, start, end, at)

    def move(self, node: Items | Pairs, index: int, to: int) -> list[Splice]:
        """An entry on lines of its own takes the comments above it and beside it along."""
        spans = self._entries(node)
        if not node.flow:
            spans = [(self._heading(start), self._line_end(end)) for start, end in spans]
        texts = [self._text[start:end] for start, end in spans]
        texts.insert(to, texts.pop(index))
        return [(*span, text) for span, text in zip(spans, texts, strict=True)]

    def _entries(self, node: Items | Pairs) -> list[tuple[int, int]]:
        if isinstance(node, Pairs):
            return [(key.start, max(key.end, self._end(value))) for key, value in node.pairs]
        return [
            (item.start if node.flow else self._text.rindex("-", 0, item.start), self._end(item))
            for item in node.items
        ]

    def _heading(self, start: int) -> int:
        """Where the comments right above an entry begin."""
        while (line := self._line_start(start)) and not self._text[line:start].strip():
            above = self._line_start(self._end_above(line))
            if not self._text.startswith(f"{self._text[line:start]}#", above):
                break
            start += above - line
        return start

    def _comments(self, node: Node, start: int, end: int, under: int) -> str:
        """Those of a span, each with a line break that leads to the column of `under`."""
        bare, rest = list(self._text[start:end]), [node]
        while rest:
            rest += _children(each := rest.pop())
            if isinstance(each, Scalar) and start <= each.start < end:
                bare[each.start - start : each.end - start] = " " * (each.end - each.start)
        kept = "".join(each + self._break(under) for each in re.findall("#[^\r\n]*", "".join(bare)))
        return f" {kept}" if kept and self._text[start - 1 : start].strip() else kept

    def _end(self, node: Node) -> int:
        """A collection's own `end` is that of its opening."""
        if not isinstance(node, Items | Pairs):
            return node.start + len(self._text[node.start : node.end].rstrip())
        end = max(map(self._end, _children(node)), default=node.end)
        closing = _CLOSING.match(self._text, max(end, node.end)) if node.flow else None
        return closing.end() if closing else end

    def _break(self, at: int) -> str:
        return self._newline + " " * (at - self._line_start(at))

    def _line_start(self, at: int) -> int:
        return self._text.rfind(self._newline[-1], 0, at) + 1

    def _end_above(self, line: int) -> int:
        return line - 1 - self._text.endswith("\r\n", 0, line)

    def _line_end(self, at: int) -> int:
        return next(_REST_OF_LINE.finditer(self._text, at)).end()


def _children(node: Node) -> list[Node]:
    if isinstance(node, Pairs):
        return [each for pair in node.pairs for each in pair]
    return node.items if isinstance(node, Items) else []
