"""Changes to YAML as spans of its text, so that every other character stays as it was typed."""

import re
from collections.abc import Mapping

from escapement.adventure.notation.tree import Items, Node, Pairs, Scalar, is_blank

Splice = tuple[int, int, str]
"""A span of the text, and what to put there."""
Value = str | list["Value"] | Mapping[str, "Value"]

_LINE_END = re.compile(r"\r|\n|\Z")
_CLOSING = re.compile(r"(?:[\s,:]|#[^\r\n]*+)*+[\]}]")
_PLAIN = re.compile(r"[\w$.-][\w$. -]*")


def flowing(value: Value) -> str:
    """On one line."""
    if isinstance(value, str):
        return value if _PLAIN.fullmatch(value) else "'" + value.replace("'", "''") + "'"
    if isinstance(value, list):
        return f"[{', '.join(map(flowing, value))}]"
    return "{" + ", ".join(f"{key}: {flowing(each)}" for key, each in value.items()) + "}"


def spliced(text: str, splices: list[Splice]) -> str:
    for start, end, insert in sorted(splices, reverse=True):
        text = text[:start] + insert + text[end:]
    return text


class Splicer:
    def __init__(self, text: str) -> None:
        self._text = text
        self._newline = "\r\n" if "\r\n" in text else "\n"

    def replace(self, node: Node, value: Value) -> Splice:
        return node.start, self._end(node), " " * is_blank(node) + flowing(value)

    def set(self, node: Node, values: Mapping[str, Value]) -> list[Splice]:
        """In a mapping, or in place of a node that is none."""
        if not isinstance(node, Pairs) or not node.pairs:
            return [self.replace(node, values)]
        splices, new = [], {}
        for key, value in values.items():
            if old := node.get(key):
                splices.append(self.replace(old, value))
            else:
                new[key] = value
        return [*splices, self.add(node, new)] if new else splices

    def add(self, node: Pairs, values: Mapping[str, Value]) -> Splice:
        # An alias has the place of its anchor, which is somewhere else.
        own = [value for key, value in node.pairs if value.start >= key.end]
        end = self._end(own[-1] if own else node.pairs[-1][0])
        if node.flow:
            return end, end, f", {flowing(values)[1:-1]}"
        indent = self._newline + " " * node.pairs[0][0].column
        lines = ""
        for key, value in values.items():
            if isinstance(value, list):
                lines += f"{indent}{key}:" + "".join(f"{indent}  - {flowing(v)}" for v in value)
            elif key == "marks" and isinstance(value, Mapping):
                lines += f"{indent}{key}:{indent}  {flowing(value)[1:-1]}"
            else:
                lines += f"{indent}{key}: {flowing(value)}"
        return self._line_end(end), self._line_end(end), lines

    def append(self, node: Node, value: Value) -> list[Splice]:
        """To a list, or to one item that stands for a list."""
        if is_blank(node) or (isinstance(node, Items) and not node.items):
            return [self.replace(node, [value])]
        if isinstance(node, Pairs) and not node.flow:
            end, indent = self._line_end(self._end(node)), " " * node.column
            lines = self._text[node.start : end].replace("\n", "\n  ")
            return [(node.start, end, f"- {lines}{self._newline}{indent}- {flowing(value)}")]
        if not isinstance(node, Items):
            end = self._end(node)
            return [(node.start, node.start, "["), (end, end, f", {flowing(value)}]")]
        end = self._end(node.items[-1])
        if node.flow:
            return [(end, end, f", {flowing(value)}")]
        dash = self._text.rindex("-", 0, node.items[-1].start)
        indent = " " * (dash - self._text.rfind("\n", 0, dash) - 1)
        end = self._line_end(end)
        return [(end, end, f"{self._newline}{indent}- {flowing(value)}")]

    def remove(self, node: Node, index: int) -> Splice:
        """From a list. A comment beside the item stays."""
        if not isinstance(node, Items):
            return self.replace(node, [])
        item = node.items[index]
        start, end = item.start, self._end(item)
        if node.flow:
            if index + 1 < len(node.items):
                return start, node.items[index + 1].start, ""
            return self._end(node.items[index - 1]) if index else start, end, ""
        start = self._text.rindex("-", 0, start)
        if self._text[end : self._line_end(end)].strip():
            return start, end, ""
        return self._text.rindex(self._newline, 0, start), self._line_end(end), ""

    def _end(self, node: Node) -> int:
        """A collection's own `end` is that of its opening."""
        if isinstance(node, Scalar):
            typed = self._text[node.start : node.end]
            return node.start + len(typed.rstrip())
        assert isinstance(node, Items | Pairs)
        children = node.items if isinstance(node, Items) else [each for _, each in node.pairs]
        end = max((self._end(child) for child in children), default=node.end)
        closing = _CLOSING.match(self._text, max(end, node.end)) if node.flow else None
        return closing.end() if closing else end

    def _line_end(self, at: int) -> int:
        found = _LINE_END.search(self._text, at)
        assert found
        return found.start()
