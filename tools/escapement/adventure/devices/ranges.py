"""Shows that a rule cannot fault, from the range of each value alone.

Most pictures pass, and the search then need not draw one for each state. In doubt it says no.
"""

from array import array
from itertools import product
from typing import TypeAlias

from escapement.adventure.devices.program import Program
from gamebox.devices import interpreter as op
from gamebox.devices.works import JUDGE

Range: TypeAlias = tuple[int, int]
Cells: TypeAlias = dict[int, Range]
"""Those that the rule has stored in."""


class _Doubt(Exception):
    pass


class _Among(tuple[int, int]):
    """The range of an item of a list of constants. If those are lists, only they make sense."""

    members: set[int]


def cannot_fault(program: Program, rule: int) -> bool:
    try:
        _Ranges(program).follow(program.entries[rule])
    except _Doubt:
        return False
    return True


def may_hold(program: Program, flags: frozenset[str], answers: int) -> set[int]:
    """The answers whose `when` these flags and the ranges do not rule out."""
    ranges = _Ranges(program)
    for cell, flag in enumerate(program.flags, len(program.lows)):
        ranges.first[cell] = (int(flag in flags),) * 2
    try:
        ranges.follow(program.entries[JUDGE])
    except _Doubt:
        return set(range(answers))
    return {stop - 1 for stop in ranges.stops if stop}


def _can_skip(operation: int, a: Range, b: Range) -> tuple[bool, bool]:
    """Whether a skip can be taken, and whether it can be left."""
    if operation >= op.SKIP_IF_LESS:
        slack = operation == op.SKIP_IF_AT_MOST
        return a[0] < b[1] + slack, a[1] >= b[0] + slack
    equal, unequal = a[0] <= b[1] and b[0] <= a[1], len({*a, *b}) > 1
    return (equal, unequal) if operation == op.SKIP_IF_EQUAL else (unequal, equal)


def _hull(ranges: list[Range]) -> Range:
    return min(low for low, _ in ranges), max(high for _, high in ranges)


class _Ranges:
    def __init__(self, program: Program) -> None:
        self.columns = program.works().columns
        known = [*zip(program.lows, program.highs, strict=True), *[(0, 1)] * len(program.flags)]
        self.first = known + [(each, each) for each in array("i", program.cells)[len(known) :]]
        self.cells: Cells = {}
        self.stops: set[int] = set()

    def read(self, cell: int) -> Range:
        return self.cells.get(cell) or self.first[cell]

    def follow(self, at: int) -> None:
        """Both ways at each skip, which meet again further on; round each loop as it would go."""
        ahead: dict[int, list[Cells]] = {at: [{}]}
        while ahead:
            at = min(ahead)
            self.cells = self._joined(ahead.pop(at))
            operation, to, left, right = (column[at] for column in self.columns)
            a, b, following = self.read(left), self.read(right), at + 1
            if operation < op.STOP:
                skips, goes_on = _can_skip(operation, a, b)
                if skips:
                    ahead.setdefault(following + to, []).append(dict(self.cells))
                if not goes_on or (operation == op.SKIP_IF_EQUAL and left == right):
                    continue
            elif operation == op.STOP:
                self.stops.add(to)
                continue
            elif operation == op.CALL:
                following += 1
            elif operation == op.LOOP:
                if a[0] != a[1]:
                    raise _Doubt
                if a != b:
                    turn = a[0] + self.read(right + 1)[0]
                    self.cells[left], following = (turn, turn), at - to
            else:
                self.cells[to] = self._result(operation, a, b)
                if max(map(abs, self.cells[to])) > op.LARGEST:
                    raise _Doubt
            ahead.setdefault(following, []).append(self.cells)

    def _joined(self, ways: list[Cells]) -> Cells:
        if len(ways) == 1:
            return ways[0]
        # A cell that one way has not stored in is not read later, or NEED would stand before it.
        stored = {cell for way in ways for cell in way}
        return {cell: _hull([way[cell] for way in ways if cell in way]) for cell in stored}

    def _result(self, operation: int, a: Range, b: Range) -> Range:
        corners = list(product(a, b))
        match operation:
            case op.ADD:
                ends = [a[0] + b[0], a[1] + b[1]]
            case op.SUBTRACT:
                ends = [a[0] - b[1], a[1] - b[0]]
            case op.MULTIPLY:
                ends = [x * y for x, y in corners]
            case op.DIVIDE if b[0] > 0:
                ends = [x // y for x, y in corners]
            case op.MODULO if b[0] > 0:
                ends = [a[0] % b[0]] if len(set(corners)) == 1 else [0, b[1] - 1]
            case op.MIN | op.MAX:
                ends = list(map(min if operation == op.MIN else max, corners))
            case op.AND if b[0] >= 0:
                ends = [0, b[1]]
            case op.AND | op.OR | op.XOR if min(a + b) >= 0:
                ends = [0, (1 << max(a + b).bit_length()) - 1]
            case op.LEFT | op.RIGHT if b[0] >= 0 and b[1] <= 30:
                ends = [x << y if operation == op.LEFT else x >> y for x, y in corners]
            case op.COMPARE | op.COUNT:
                ends = [-1, op.LONGEST]
            case op.GET if a[0] == a[1] or isinstance(a, _Among):
                return self._item(a.members if isinstance(a, _Among) else {a[0]}, b)
            case op.SUM if a[0] == a[1]:
                ends = [sum(item[end] for item in self._items(a[0])) for end in (0, 1)]
            case _:
                raise _Doubt
        return min(ends), max(ends)

    def _item(self, lists: set[int], index: Range) -> Range:
        found = []
        for items in map(self._items, lists):
            if not -len(items) <= index[0] <= index[1] < len(items):
                raise _Doubt
            found += [items[at] for at in range(index[0], index[1] + 1)]
        if any(low != high for low, high in found):
            return _hull(found)
        among = _Among(_hull(found))
        among.members = {low for low, _ in found}
        return among

    def _items(self, whole: int) -> list[Range]:
        start = whole >> op.LENGTH_BITS
        return [self.read(cell) for cell in range(start, start + (whole & op.LONGEST))]
