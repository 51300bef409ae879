"""Reads the rows under the header of a CSV or xlsx file, as cells that know their address."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.utils import get_column_letter

from escapement.adventure.importing.headings import USUAL, column_of
from escapement.adventure.notation import limits
from escapement.adventure.notation.files import read_text
from escapement.findings import AdventureFault, Fault, Finding, Severity

ROWS = 10_000
COLUMNS = 60
HEADER_WITHIN = 50
UNPACKED_BYTES = 30_000_000
_MOST_CELLS = 3_000_000
"""Empty ones too: a cell that is merely formatted has to be read like any other."""

_ENCODINGS = (
    "For Excel's plain CSV, add --encoding cp1252 (in western Europe and the Americas), or save "
    "it as CSV UTF-8. If it is a workbook, its name must end in .xlsx."
)


@dataclass(frozen=True)
class Cell:
    row: int
    column: int
    text: str
    keeps_zeros: bool = False
    """Whether the spreadsheet is known to have kept it as it was typed."""
    fault: str = ""

    def finding(self, file: Path, severity: Severity, message: str) -> Finding:
        address = f"{get_column_letter(self.column)}{self.row}"
        return Finding(severity, "import", file, self.row, f"Cell {address}: {message}")


Row = list[Cell]
"""Only the cells that hold something."""


@dataclass(frozen=True)
class Sheet:
    header: Row
    rows: list[Row]


def read_sheet(file: Path, sheet_name: str | None = None, encoding: str = "UTF-8") -> Sheet:
    suffix = file.suffix.lower()
    if suffix in (".xls", ".ods", ".numbers"):
        raise Fault(f"{file}: {suffix} files cannot be read. Save the sheet as .xlsx.")
    is_workbook = suffix in (".xlsx", ".xlsm")
    sheet = _workbook(file, sheet_name) if is_workbook else _delimited(file, encoding)
    if sheet is None:
        others = [spellings[0].lower() for spellings in USUAL.values()][1:]
        raise _refusal(
            file,
            1,
            f"None of the first {HEADER_WITHIN} rows is a header: one with `card` and at least one "
            f"of {', '.join(others)}. `escapement import --template` writes a model."
            + ("" if is_workbook else " If this file is a workbook, its name must end in .xlsx."),
        )
    return sheet


def _refusal(file: Path, line: int, message: str) -> AdventureFault:
    return AdventureFault([Finding("error", "import", file, line, message)])


def _header(rows: Iterator[Row]) -> Row | None:
    for row in islice(rows, HEADER_WITHIN):
        columns = {column_of(cell.text) for cell in row} - {None}
        if "card" in columns and len(columns) > 1:
            return row
    return None


def _body(file: Path, rows: Iterable[Row]) -> list[Row]:
    body = []
    for row in filter(None, rows):
        if row[-1].row > ROWS or row[-1].column > COLUMNS:
            message = f"The sheet is too large. The limit is {ROWS} rows and {COLUMNS} columns."
            raise _refusal(file, row[-1].row, message)
        body.append(row)
    return body


def _delimited(file: Path, encoding: str) -> Sheet | None:
    text = read_text(file, limits.FILE_BYTES, encoding, _ENCODINGS)
    for delimiter in ",;\t|":
        lines = io.StringIO(text, newline=None)
        if header := _header(_records(file, lines, delimiter)):
            return Sheet(header, _body(file, _records(file, lines, delimiter, header[0].row)))
    return None


def _records(file: Path, lines: Iterator[str], delimiter: str, header: int = 0) -> Iterator[Row]:
    """Stray quotes matter only below the header: above it, a title may be typed anyhow."""
    records = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=header > 0)
    line = header + 1
    try:
        for row, record in enumerate(records, header + 1):
            yield [Cell(row, at, each.strip()) for at, each in enumerate(record, 1) if each.strip()]
            line = header + records.line_num + 1
    except csv.Error as error:
        remedy = 'A cell that starts with " must end with one; double each " inside it.'
        raise _refusal(file, line, f"This row cannot be read ({error}). {remedy}") from error


def _workbook(file: Path, sheet_name: str | None) -> Sheet | None:
    try:
        with zipfile.ZipFile(file) as archive:
            if sum(member.file_size for member in archive.infolist()) > UNPACKED_BYTES:
                limit = f"{UNPACKED_BYTES / 1e6:g} MB unpacked"
                raise Fault(f"{file} is too large. The limit is {limit}: remove any pictures.")
        with warnings.catch_warnings(action="ignore"), file.open("rb") as stream:
            # openpyxl gives a formula or its result, never both.
            results = openpyxl.load_workbook(stream, read_only=True, data_only=True)
            formulas = openpyxl.load_workbook(stream, read_only=True)
            sheets = {}
            for page, twin in zip(results.worksheets, formulas.worksheets, strict=True):
                rows = _page_rows(page, twin)
                wanted = sheet_name is None or sheet_name.lower() == page.title.lower()
                if wanted and (header := _header(rows)):
                    sheets[page.title] = Sheet(header, _body(file, rows))
    except (Fault, OSError):
        raise
    except Exception as error:  # a damaged file fails in zipfile, XML or openpyxl, each its own way
        raise Fault(f"{file} is not a readable xlsx file ({error}). Save it again.") from error
    if len(sheets) > 1 or (sheet_name and not sheets):
        names = ", ".join(sheets or results.sheetnames)
        raise Fault(f"{file} has the sheets {names}. Name the one that lists the cards: --sheet.")
    return next(iter(sheets.values()), None)


def _page_rows(page: Any, formulas: Any) -> Iterator[Row]:
    page.reset_dimensions()  # some programs write wrong ones
    formulas.reset_dimensions()
    visited = 0
    for row, twins in zip(page.rows, formulas.rows, strict=True):
        cells = (_cell(*pair) for pair in zip(row, twins, strict=True) if pair[1].value is not None)
        yield [cell for cell in cells if cell.text or cell.fault]
        if (visited := visited + len(row) + 1) > _MOST_CELLS:
            raise Fault(f"The sheet {page.title} is too large. Delete its unused rows and columns.")


def _cell(cell: Any, twin: Any) -> Cell:
    value, place = cell.value, (twin.row, twin.column)
    remedy = "Format the cell as text and type it again."
    if cell.data_type == "e" or (value is None and cell.data_type == "n"):
        return Cell(*place, "", fault=f"the spreadsheet holds a formula with no result. {remedy}")
    if cell.is_date:
        return Cell(*place, "", fault=f"the spreadsheet has made a date or time of it. {remedy}")
    if type(value) in (int, float) and value == int(value):
        shown = len(cell.number_format) if re.fullmatch("00+", cell.number_format) else 0
        return Cell(*place, f"{int(value):0{shown}}", keeps_zeros=shown > 0)
    text = "" if value is None else str(value)
    return Cell(*place, "\n".join(text.replace("_x000D_", "").strip().splitlines()), True)
