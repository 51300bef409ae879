"""The rows of an xlsx file's pages, as the spreadsheet shows them."""

import warnings
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import IO, Any, TypeVar

import openpyxl
from defusedxml.ElementTree import iterparse
from openpyxl.worksheet.cell_range import CellRange

from escapement.adventure.importing.rows import Cell, Row
from escapement.adventure.importing.shown import shown
from escapement.findings import Fault

T = TypeVar("T")

UNPACKED_BYTES = 30_000_000
_MOST_CELLS = 3_000_000
"""Empty ones too: a cell that is merely formatted has to be read like any other."""


def read_pages(file: Path, read: Callable[[str, Iterator[Row]], T]) -> dict[str, T]:
    """What `read` makes of each page's name and rows."""
    try:
        with zipfile.ZipFile(file) as archive, file.open("rb") as stream:
            if sum(member.file_size for member in archive.infolist()) > UNPACKED_BYTES:
                limit = f"{UNPACKED_BYTES / 1e6:g} MB unpacked"
                raise Fault(f"{file} is too large. The limit is {limit}: remove any pictures.")
            with warnings.catch_warnings(action="ignore"):
                pages = {name: read(name, rows) for name, rows in _pages(archive, stream)}
    except (Fault, OSError):
        raise
    except Exception as error:  # a damaged file fails in zipfile, XML or openpyxl, each its own way
        raise Fault(f"{file} is not a readable xlsx file ({error}). Save it again.") from error
    if not pages:
        raise Fault(
            f"{file} has no sheet that can be read, as when it is a Strict Open XML Spreadsheet. "
            "Save it as an ordinary workbook (.xlsx)."
        )
    return pages


def _pages(archive: zipfile.ZipFile, stream: IO[bytes]) -> Iterator[tuple[str, Iterator[Row]]]:
    # openpyxl gives a formula or its result, never both.
    results: Any = openpyxl.load_workbook(stream, read_only=True, data_only=True)
    formulas = openpyxl.load_workbook(stream, read_only=True)
    for page, twin in zip(results.worksheets, formulas.worksheets, strict=True):
        yield page.title, _unmerged(_rows(page, twin), archive, page._worksheet_path)


def _rows(page: Any, formulas: Any) -> Iterator[Row]:
    page.reset_dimensions()  # some programs write wrong ones
    formulas.reset_dimensions()
    visited = 0
    for row, twins in zip(page.rows, formulas.rows, strict=True):
        cells = (_cell(*pair) for pair in zip(row, twins, strict=True) if pair[1].value is not None)
        yield [cell for cell in cells if cell.text or cell.fault]
        if (visited := visited + len(row) + 1) > _MOST_CELLS:
            raise Fault(f"The sheet {page.title} is too large. Delete its unused rows and columns.")


def _unmerged(rows: Iterator[Row], archive: zipfile.ZipFile, page: str) -> Iterator[Row]:
    """A merged cell holds for all its rows. openpyxl tells of them only by loading each cell."""
    last_rows = {}
    with archive.open(page) as stream:
        for _, element in iterparse(stream):
            if element.tag.endswith("}mergeCell"):
                merged = CellRange(element.get("ref"))
                last_rows[merged.min_row, merged.min_col] = merged.max_row
            element.clear()
    held: Row = []
    for number, row in enumerate(rows, 1):
        held = [cell for cell in held if last_rows[cell.row, cell.column] >= number]
        cells = {cell.column: cell for cell in row + held} if row else {}
        yield [cells[column] for column in sorted(cells)]
        held += (replace(cell, held=True) for cell in row if (number, cell.column) in last_rows)


def _cell(cell: Any, twin: Any) -> Cell:
    value, place = cell.value, (twin.row, twin.column)
    remedy = "Format the cell as text and type it again."
    if cell.data_type == "e" or (value is None and cell.data_type == "n"):
        return Cell(*place, "", fault=f"the spreadsheet holds a formula with no result. {remedy}")
    if cell.is_date:
        return Cell(*place, "", fault=f"the spreadsheet has made a date or time of it. {remedy}")
    if type(value) in (int, float):
        return Cell(*place, shown(value, cell.number_format), "00" in cell.number_format)
    text = "" if value is None else str(value).upper() if type(value) is bool else str(value)
    return Cell(*place, "\n".join(text.replace("_x000D_", "").strip().splitlines()), True)
