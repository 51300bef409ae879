"""The one editor of YAML. It changes values by their paths, and no other character."""

import json
from collections.abc import Mapping
from typing import Any

from escapement.adventure.editing.layout import Value
from escapement.adventure.editing.splicing import Splice, Splicer
from escapement.adventure.notation.tree import Document, Items, Node, Pairs, Scalar, is_blank, parse
from escapement.findings import AdventureFault, Fault

Keys = tuple[str | int, ...]
"""From the top: keys in any letter case, and indexes. A lone value is item 0 of its list."""


class Editor:
    """Makes each change twice: in the text, and in plain data that the new text must read as."""

    def __init__(self, document: Document) -> None:
        if document.findings:  # the text may be the parser's repair, and not the author's
            raise AdventureFault(document.findings)
        self._document = document
        self._splicer = Splicer(document.text)
        self._wanted = {"": _plain(document.root)}
        self._splices: list[Splice] = []
        self._changed: list[list[Node]] = []
        """The way to each node that `_splices` change."""

    def document(self) -> Document:
        """With every change so far. Raises Fault if more than those would change."""
        if self._splices:
            text = self._document.text
            for start, end, insert in sorted(self._splices, reverse=True):
                text = text[:start] + insert + text[end:]
            after = parse(self._document.file, text)
            if after.findings or _plain(after.root) != _plain(self._wanted[""]):
                raise Fault(
                    "Nothing was written, because more than this would change. If the card has "
                    "an alias (*name) or an anchor (&name), write it out in full."
                )
            self._document, self._splicer = after, Splicer(text)
            self._splices, self._changed = [], []
        return self._document

    def set(self, path: Keys, value: Value) -> None:
        """Mappings that are missing on the way are made."""
        if path and isinstance(path[-1], str):
            self.update(path[:-1], {path[-1]: value})
            return
        nodes, holder, at = self._find(path)
        holder[at] = _plain(value)
        self._splice(nodes, self._splicer.replace(nodes[-1], value, _in_flow(nodes)))

    def update(self, path: Keys, values: Mapping[str, Value], first: bool = False) -> None:
        """Sets keys of a mapping. New ones come last, or `first`: right below its own key."""
        if not self.get(path):
            self.set(path, values)
            return
        nodes, holder, at = self._find(path)
        node, splicer, flow = nodes[-1], self._splicer, _in_flow(nodes)
        old = {key.text.lower(): each for key, each in _pairs(node)}
        new = {key: each for key, each in values.items() if key.lower() not in old}
        made = [splicer.replace(old[k.lower()], values[k], flow) for k in values if k not in new]
        names = [key for above in nodes[-2:-1] for key, each in _pairs(above) if each is node]
        if new and first and names and not flow and (old or is_blank(node)):
            column = _pairs(node)[0][0].column if old else names[0].column + 2
            made.append(splicer.below(names[0].end, column, new))
        elif new and isinstance(node, Pairs) and old:
            made.append(splicer.extend(node, new, first))
        elif new:
            made.append(splicer.replace(node, new, flow))
        holder[at] = (holder[at] if old else {}) | (_plain(values) or {})
        self._splice(nodes, *made)

    def add(self, path: Keys, value: Value) -> None:
        """To the end of a list."""
        if not _plain(self.get(path)):
            self.set(path, [value])
            return
        nodes, holder, at = self._find(path)
        holder[at] = [
            *(holder[at] if isinstance(nodes[-1], Items) else [holder[at]]),
            _plain(value),
        ]
        self._splice(nodes, self._splicer.append(nodes[-1], value))

    def delete(self, path: Keys) -> None:
        """An item, or a key with its value."""
        self.document()
        nodes, holder, at = self._find(path)
        if not isinstance(above := nodes[-2], Items | Pairs) or above is nodes[-1]:
            self.set(path, [])
            return
        del holder[at]
        self._splice(nodes[:-1], self._splicer.remove(above, _index(above, nodes[-1])))

    def move(self, path: Keys, to: int) -> None:
        """An item, or a key with its value, to another index among its neighbours."""
        self.document()
        nodes, holder, at = self._find(path)
        if isinstance(above := nodes[-2], Items | Pairs) and above is not nodes[-1]:
            if isinstance(holder, list):
                holder.insert(to, holder.pop(at))
            self._splice(nodes[:-1], *self._splicer.move(above, _index(above, nodes[-1]), to))

    def rename(self, path: Keys, name: str) -> None:
        """A key, in its place."""
        self.document()
        nodes, holder, at = self._find(path)
        if name.lower() != at and name.lower() in holder:
            raise Fault(f"There is a `{name}` here already.")
        key = next(key for key, value in _pairs(nodes[-2]) if value is nodes[-1])
        holder[name.lower()] = holder.pop(at)
        self._splice(nodes[:-1], self._splicer.replace(key, name, in_flow=True))

    def get(self, path: Keys) -> Node | None:
        return nodes[-1] if (nodes := self._walk(path)) else None

    def _walk(self, path: Keys) -> list[Node]:
        """Parsing is slow, so it is done again only if a change lies on the way or below."""
        node, nodes = self._document.root, []
        for step in (*path, None):
            if any(node is way[-1] or (step is None and node in way) for way in self._changed):
                self.document()
                return self._walk(path)
            if node is None:
                return []
            nodes.append(node)
            if isinstance(step, str):
                node = node.get(step.lower()) if isinstance(node, Pairs) else None
            elif step is not None:
                items = node.items if isinstance(node, Items) else [node] * (not is_blank(node))
                node = items[step] if 0 <= step < len(items) else None
        return nodes

    def _find(self, path: Keys) -> tuple[list[Node], Any, Any]:
        """The nodes on the way, and the value's place in the plain data."""
        if not (nodes := self._walk(path)):
            raise Fault(f"The file has nothing at {' > '.join(map(str, path))}.")
        holder: Any = self._wanted
        at: str | int = ""
        for step in path:
            if isinstance(step, str) or isinstance(holder[at], list):
                holder, at = holder[at], step.lower() if isinstance(step, str) else step
        return nodes, holder, at

    def _splice(self, nodes: list[Node], *splices: Splice) -> None:
        self._splices += splices
        self._changed.append(nodes)


def _pairs(node: Node) -> list[tuple[Scalar, Node]]:
    return node.pairs if isinstance(node, Pairs) else []


def _index(above: Items | Pairs, node: Node) -> int:
    return (above.items if isinstance(above, Items) else [v for _, v in above.pairs]).index(node)


def _in_flow(nodes: list[Node]) -> bool:
    return any(isinstance(node, Items | Pairs) and node.flow for node in nodes)


def _plain(value: Node | Value | None) -> Any:
    """Texts, lists and mappings. Whatever is empty is the empty text."""
    match value:
        case Pairs(pairs=pairs):
            return {key.text.lower(): _plain(each) for key, each in pairs} or ""
        case Mapping():
            return {key.lower(): _plain(each) for key, each in value.items()} or ""
        case Items(items=[*items]) | [*items]:
            return [_plain(item) for item in items] or ""
        case Scalar(text=text) | str(text):
            return text
    return "" if value is None else json.dumps(value)
