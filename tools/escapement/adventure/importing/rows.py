"""A sheet, as cells that know their address."""

from dataclasses import dataclass
from pathlib import Path

from openpyxl.utils import get_column_letter

from escapement.findings import Finding, Severity


@dataclass(frozen=True)
class Cell:
    row: int
    column: int
    text: str
    keeps_zeros: bool = False
    """Whether the spreadsheet is known to have kept it as it was typed."""
    fault: str = ""
    held: bool = False
    """It is merged, and began in an earlier row."""

    def finding(self, file: Path, severity: Severity, message: str) -> Finding:
        address = f"{get_column_letter(self.column)}{self.row}"
        return Finding(severity, "import", file, self.row, f"Cell {address}: {message}")


Row = list[Cell]
"""Only the cells that hold something."""


@dataclass(frozen=True)
class Sheet:
    header: Row
    rows: list[Row]
