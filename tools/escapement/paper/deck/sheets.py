"""Which side of which card goes where on which sheet."""

from dataclasses import dataclass
from typing import Any

SIZES = {"standard": (61, 112), "poker": (63, 88), "large": (91.5, 168)}
"""In millimetres."""
MOST_OFFSET = 10

Offset = tuple[float, float]
"""Millimetres to the right and down, as the page of backs is read."""


@dataclass(frozen=True)
class Grid:
    columns: int
    rows: int
    fold: str | None = None
    """Where a back lies if it is on the same side as its face: `under` or `beside` it."""

    @property
    def cards(self) -> int:
        return self.columns * self.rows // (2 if self.fold else 1)

    def pages(self, first: int, count: int, offset: Offset) -> list[dict[str, Any]]:
        """For one sheet, which has `count` of the job's cards from the `first` on."""
        faces, backs = [], []
        for index in range(count):
            row, column = divmod(index, self.columns)
            face, back = (self.columns - 1 - column, row), (column, row)
            if self.fold:
                face, back = (index, 0), (index, 1) if self.fold == "under" else (1, 0)
            faces.append(_cell(first + index, "face", *face))
            backs.append(_cell(first + index, "back", *back))
        if self.fold:
            return [{"cells": faces + backs, "shift": (0, 0)}]
        # Backs first: whoever opens the file to print it sees no puzzle.
        return [{"cells": backs, "shift": offset}, {"cells": faces, "shift": (0, 0)}]


def grid_for(size: str, paper: str, layout: str) -> Grid:
    if size == "large":
        return Grid(2, 1, "beside" if layout == "fold" else None)
    if layout == "fold":
        return Grid(3, 2, "under")
    # On US Letter, a third row would reach the edge that printers leave blank.
    return Grid(3, 3 if (size, paper) == ("poker", "a4") else 2)


def _cell(card: int, side: str, column: int, row: int) -> dict[str, Any]:
    return {"card": card, "side": side, "column": column, "row": row}
