"""A board of switches."""

import itertools
import math
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from escapement.adventure.machines.kind import Kind, Way, machine_of, steps_round
from escapement.adventure.machines.stock import Stock
from escapement.adventure.model import Card, Machine
from escapement.adventure.notation import limits, shapes
from escapement.adventure.notation.keys import Fields, Key, Keys
from escapement.adventure.notation.values import Reading
from escapement.adventure.records import Value, laid_out
from gamebox.machines.grid import Size, Switches


class _Size(shapes.Size):
    def parse(self, text: str) -> tuple[int, int]:
        match = re.fullmatch(r"([1-9]) *[x×] *([1-9])", text.lower())
        if not match or int(match[1]) > self.most[0] or int(match[2]) > self.most[1]:
            raise ValueError(
                f"`{text}` is not a grid's size. Write columns by rows, as in 3x2, "
                f"up to {self.most[0]}x{self.most[1]}."
            )
        return int(match[1]), int(match[2])


_SIZE = _Size((limits.COLUMNS, limits.ROWS))


class Grid(Kind):
    """Its parts are its columns and rows."""

    name = "grid"
    keys: ClassVar[Keys] = {
        "size": Key(_SIZE, "Columns by rows, as 3x2, up to 8x4.", required="3x2")
    }
    logic = Switches

    def read(self, reading: Reading, fields: Fields, machine: Machine) -> Machine | None:
        size = fields.read("size")
        return replace(machine, parts=size) if size else None

    def entry(self, machine: Machine, typed: str) -> bytes:
        return _cells(typed, math.prod(machine.parts))

    def parts(self, stock: Stock, card: Card) -> Value:
        columns, rows = machine_of(card).parts
        return laid_out(Size([]), columns=columns, rows=rows)

    def entries(self, card: Card) -> Iterator[str]:
        cells = [str(cell + 1) for cell in range(math.prod(machine_of(card).parts))]
        for count in range(1, len(cells) + 1):
            yield from map(" ".join, itertools.combinations(cells, count))

    def instruction(self, card: Card, way: Way) -> str:
        return f"switch on cells {way.steps}, counted in reading order"

    def keys_for(self, logic: Switches, entry: bytes) -> str:
        if logic.keyed:
            return "".join(map(str, entry))
        keys, row, column = "", 0, 0
        for cell in entry:
            to_row, to_column = divmod(cell - 1, logic.size.columns)
            keys += steps_round(row, to_row, logic.size.rows, "28")
            keys += steps_round(column, to_column, logic.size.columns, "46") + "5"
            row, column = to_row, to_column
        return keys


def _cells(typed: str, count: int) -> bytes:
    words = typed.replace(",", " ").split()
    cells = [int(word) if re.fullmatch("[0-9]{1,3}", word) else 0 for word in words]
    if not cells or not all(1 <= cell <= count for cell in cells):
        raise ValueError(
            f"`{typed}` must list the cells that are on, from 1 to {count}, "
            "with spaces between them."
        )
    if len(set(cells)) < len(cells):
        raise ValueError(f"`{typed}` names a cell twice. List each once.")
    return bytes(sorted(cells))


KIND = Grid()
