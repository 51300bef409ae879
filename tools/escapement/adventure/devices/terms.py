"""What the compiler knows of a part of a rule: its kind, and where its value will be."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from escapement.adventure.devices import limits
from escapement.adventure.devices.assembly import Assembly
from escapement.adventure.devices.syntax import RuleError, quoted
from gamebox.devices.interpreter import LENGTH_BITS

Sort = Literal["number", "word", "sprite", "tune"]


@dataclass(frozen=True)
class Kind:
    sort: Sort = "number"
    depth: int = 0
    """1 for a list, and 2 for a list of lists."""

    def __str__(self) -> str:
        if not self.depth:
            return f"a {self.sort}"
        return f"a list of {'lists of ' * (self.depth - 1)}{self.sort}s"

    @property
    def item(self) -> "Kind":
        return Kind(self.sort, self.depth - 1)


NUMBER, NUMBERS = Kind(), Kind(depth=1)
WORD, SPRITE, TUNE = Kind("word"), Kind("sprite"), Kind("tune")


@dataclass(frozen=True)
class Term:
    kind: Kind = NUMBER
    cell: int | None = None
    """None until it is needed: a constant or a written list may never need one."""
    known: int | None = None
    """A constant's value. That of a word, a sprite or a tune is its place among them."""
    items: tuple["Term", ...] | None = None
    """Of a list, if it is sure which list this is."""
    changing: bool = False
    """Whether it is a list whose items may change."""

    @property
    def is_constant(self) -> bool:
        return self.known is not None or (self.items is not None and not self.changing)

    @property
    def longest(self) -> int:
        return limits.LIST if self.items is None else len(self.items)


def list_at(start: int, length: int) -> int:
    return start << LENGTH_BITS | length


def list_of(node: ast.AST, items: Sequence[Term]) -> Term:
    if len(items) > limits.LIST:
        raise RuleError(node, f"This list has {len(items)} items. The limit is {limits.LIST}.")
    kind = items[0].kind if items else NUMBER
    for item in items:
        if item.kind != kind:
            raise RuleError(node, f"{quoted(node)} mixes {kind} with {item.kind}. Keep to one.")
    changing = not all(item.is_constant for item in items)
    return Term(Kind(kind.sort, kind.depth + 1), items=tuple(items), changing=changing)


def cell_of(term: Term, assembly: Assembly) -> int:
    if term.cell is not None:
        return term.cell
    if term.is_constant:
        return assembly.constant(_constant(term, assembly))
    items = term.items or ()
    start = assembly.reserve([0] * len(items))
    for cell, item in enumerate(items, start):
        assembly.copy(cell, cell_of(item, assembly))
    return assembly.constant(list_at(start, len(items)))


def _constant(term: Term, assembly: Assembly) -> int:
    if term.known is not None:
        return term.known
    numbers = [_constant(item, assembly) for item in term.items or ()]
    return list_at(assembly.constant(*numbers), len(numbers))
