"""Collects the instructions and cells that gamebox.devices.interpreter runs."""

import struct
from collections.abc import Sequence
from dataclasses import dataclass

from escapement.adventure.devices import limits
from escapement.adventure.devices.syntax import Block, RuleError
from gamebox.devices import interpreter as op


class Label:
    """A place among the instructions."""


class TooLarge(RuleError):
    """The whole device has passed a limit, so there is no use in reading on."""


@dataclass
class Row:
    operation: int
    to: int | Label
    left: int
    right: int
    line: int


class Assembly:
    def __init__(self, first_cells: Sequence[int]) -> None:
        self.cells = list(first_cells)
        self.rows: list[Row | Label] = []
        self.block = Block()
        self.line = 1
        """Within `block`."""
        self.turns = 1
        """How often the loops around it repeat what is being added."""
        self.steps = 0
        self.named: set[int | Label] = set()
        """All that the instructions name, since this was last emptied."""
        self._count = 0
        self._constants: dict[tuple[int, ...], int] = {}
        self._scratch: list[int] = []
        self._in_use = 0
        self.zero = self.constant(0)

    def reserve(self, numbers: Sequence[int]) -> int:
        """The first of some new cells that start with these numbers."""
        self.cells += numbers
        if len(self.cells) > limits.CELLS:
            raise TooLarge(
                self.line,
                f"This device holds too many numbers. The limit is {limits.CELLS}, for its "
                "values, locals and constant lists together. Make its lists shorter.",
            )
        return len(self.cells) - len(numbers)

    def constant(self, *numbers: int) -> int:
        if numbers not in self._constants:
            self._constants[numbers] = self.reserve(numbers)
        return self._constants[numbers]

    def scratch(self) -> int:
        """A cell that is free until the next statement."""
        if self._in_use == len(self._scratch):
            self._scratch.append(self.reserve([0]))
        self._in_use += 1
        return self._scratch[self._in_use - 1]

    def next_statement(self, line: int) -> None:
        self.line, self._in_use = line, 0

    def add(self, operation: int, to: int | Label, left: int, right: int, steps: int = 1) -> None:
        self.rows.append(Row(operation, to, left, right, self.block.line_of(self.line)))
        self.steps += steps * self.turns
        self.named |= {to, left, right}
        self._count += 1
        if self._count > limits.INSTRUCTIONS:
            raise TooLarge(
                self.line,
                f"This device's rules are too long. The limit is {limits.INSTRUCTIONS} "
                "instructions in all, at about one for each operator. Use a loop, a list to "
                "look things up in, or `then` for what the keys share.",
            )

    def result(self, operation: int, left: int, right: int, steps: int = 1) -> int:
        cell = self.scratch()
        self.add(operation, cell, left, right, steps)
        return cell

    def copy(self, to: int, cell: int) -> None:
        self.add(op.ADD, to, cell, self.zero)

    def move(self, to: int, cell: int) -> None:
        """A copy, where `cell` is not read again. What has just worked it out may do it."""
        last = self.rows[-1] if self.rows else None
        fresh = isinstance(last, Row) and last.to == cell and cell in self._scratch
        if fresh and isinstance(last, Row) and op.ADD <= last.operation != op.PUT:
            last.to = to
            self.named.add(to)
        else:
            self.copy(to, cell)

    def skip(self, label: Label) -> None:
        self.add(op.SKIP_IF_EQUAL, label, self.zero, self.zero)

    def place(self, label: Label) -> Label:
        self.rows.append(label)
        return label

    def finish(self) -> tuple[bytes, bytes, dict[Label, int], tuple[int, ...]]:
        """The code, the cells, where each label is, and each instruction's line in the file."""
        places: dict[Label, int] = {}
        rows: list[Row] = []
        for row in self.rows:
            if isinstance(row, Label):
                places[row] = len(rows)
            else:
                rows.append(row)
        targets = [
            row.to
            if isinstance(row.to, int)
            else at - places[row.to]
            if row.operation == op.LOOP
            else places[row.to] - at - 1
            for at, row in enumerate(rows)
        ]
        operands = targets + [row.left for row in rows] + [row.right for row in rows]
        code = bytes(row.operation for row in rows) + struct.pack(f"<{len(operands)}H", *operands)
        cells = struct.pack(f"<{len(self.cells)}i", *self.cells)
        return code, cells, places, tuple(row.line for row in rows)
