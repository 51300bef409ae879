"""The mistakes and doubts that a sheet gives rise to, each with its cell."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from escapement.adventure.importing.rows import Cell
from escapement.findings import Finding

T = TypeVar("T")


class Notes:
    def __init__(self, file: Path) -> None:
        self._file = file
        self._noted: dict[Finding, Cell] = {}
        self._faulty_rows: set[int] = set()
        self.places: dict[str, Cell] = {}
        """For each card or puzzle, the cell to name if the reader refuses it."""

    def has_errors(self) -> bool:
        return bool(self._faulty_rows)

    def has_error_in(self, row: int) -> bool:
        return row in self._faulty_rows

    def in_order(self) -> list[Finding]:
        return sorted(self._noted, key=lambda each: (each.line, self._noted[each].column))

    def error(self, cell: Cell, message: str) -> None:
        self._noted[cell.finding(self._file, "error", message)] = cell
        self._faulty_rows.add(cell.row)

    def warn(self, cell: Cell, message: str) -> None:
        self._noted[cell.finding(self._file, "warning", message)] = cell

    def parsed(self, cell: Cell, text: str, parse: Callable[[str], T]) -> T | None:
        try:
            return parse(text)
        except ValueError as error:
            self.error(cell, str(error))
            return None

    def set_once(self, fields: dict[str, Any], key: str, value: object, cell: Cell) -> None:
        if fields.setdefault(key, value) != value:
            self.error(cell, f"an earlier row gives it another `{key}`. Keep one.")


def lines_of(cells: list[Cell]) -> Iterator[tuple[Cell, str]]:
    for cell in cells:
        yield from ((cell, line.strip()) for line in cell.text.splitlines() if line.strip())
