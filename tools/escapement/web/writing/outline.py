"""A source as the forms see it: texts, lists, and mappings that keep their order."""

from pathlib import Path
from typing import Any

from escapement.adventure.editing.editor import Keys
from escapement.adventure.notation.tree import Document, Items, Node, Pairs, Scalar, parse
from escapement.findings import AdventureFault


def outline_of(text: str) -> Any:
    """None if YAML cannot read it."""
    try:
        return whole(parse(Path(), text))
    except AdventureFault:
        return None


def whole(document: Document) -> Any:
    is_sound = isinstance(document.root, Pairs) and not document.findings
    return plain(document.root) if is_sound else None


def plain(node: Node | None) -> Any:
    if isinstance(node, Pairs):
        return {"pairs": [[key.text, plain(value)] for key, value in node.pairs]}
    if isinstance(node, Items):
        return [plain(item) for item in node.items]
    return node.text if isinstance(node, Scalar) else ""


def path_at(node: Node | None, line: int) -> Keys:
    """To the innermost value that has this line to itself."""
    begun = [(step, start, value) for step, start, value in entries(node) if start <= line]
    if not begun or [start for _, start, _ in begun[-2:]] == [begun[-1][1]] * 2:
        return ()
    step, start, value = begun[-1]
    is_heading = start == line and value.line > line
    return (step,) if is_heading else (step, *path_at(value, line))


def line_of(node: Node | None, path: Keys) -> int:
    """Or of as much of the path as there is."""
    for step, start, value in entries(node) if path else ():
        if str(step).lower() == str(path[0]).lower():
            return max(start, line_of(value, path[1:]))
    return 1


def entries(node: Node | None) -> list[tuple[str | int, int, Node]]:
    """The step to each of its values, and the line on which that begins."""
    if isinstance(node, Pairs):
        return [(key.text, key.line, value) for key, value in node.pairs]
    items = node.items if isinstance(node, Items) else []
    return [(index, item.line, item) for index, item in enumerate(items)]
