"""Finds the header of a CSV or xlsx file, and the rows under it."""

import csv
import io
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from escapement.adventure.importing.headings import DECK, column_of
from escapement.adventure.importing.rows import Cell, Row, Sheet
from escapement.adventure.importing.trail import ANSWER_HEADINGS
from escapement.adventure.importing.workbooks import read_pages
from escapement.adventure.notation import limits
from escapement.adventure.notation.files import read_text
from escapement.findings import AdventureFault, Fault, Finding

ROWS = 10_000
COLUMNS = 60
HEADER_WITHIN = 50

_ENCODINGS = (
    "For Excel's plain CSV, add --encoding cp1252 (in western Europe and the Americas), or save "
    "it as CSV UTF-8. If it is a workbook, its name must end in .xlsx."
)


def read_sheet(file: Path, sheet_name: str | None = None, encoding: str = "UTF-8") -> Sheet:
    suffix = file.suffix.lower()
    if suffix in (".xls", ".ods", ".numbers"):
        raise Fault(f"{file}: {suffix} files cannot be read. Save the sheet as .xlsx.")
    is_workbook = suffix in (".xlsx", ".xlsm")
    sheet = _workbook(file, sheet_name) if is_workbook else _delimited(file, encoding)
    if sheet is None:
        raise _refusal(
            file,
            1,
            f"None of the first {HEADER_WITHIN} rows is a header. A trail's has `question` and "
            f"`answer`. A deck's has `card` and at least one of {', '.join(DECK[1:])}. "
            "`escapement import --template` writes a model."
            + ("" if is_workbook else " If this file is a workbook, its name must end in .xlsx."),
        )
    return sheet


def _refusal(file: Path, line: int, message: str) -> AdventureFault:
    return AdventureFault([Finding("error", "import", file, line, message)])


def _header(rows: Iterator[Row]) -> Row | None:
    for row in islice(rows, HEADER_WITHIN):
        columns = {column_of(cell.text) for cell in row} - {None}
        is_trail = columns & {"puzzle", "question"} and columns.intersection(ANSWER_HEADINGS)
        if is_trail or ("card" in columns and len(columns) > 1):
            return row
    return None


def _sheet(file: Path, header: Row, rows: Iterable[Row]) -> Sheet:
    body, top = [], max(cell.row for cell in header)
    for row in filter(None, rows):
        if (line := max(cell.row for cell in row)) > ROWS or row[-1].column > COLUMNS:
            message = f"The sheet is too large. The limit is {ROWS} rows and {COLUMNS} columns."
            raise _refusal(file, line, message)
        body.append([cell for cell in row if cell.row > top])  # a heading may be merged downwards
    return Sheet(header, body)


def _delimited(file: Path, encoding: str) -> Sheet | None:
    text = read_text(file, limits.FILE_BYTES, encoding, _ENCODINGS)
    for delimiter in ",;\t|":
        lines = io.StringIO(text, newline=None)
        if header := _header(_records(file, lines, delimiter)):
            return _sheet(file, header, _records(file, lines, delimiter, header[0].row))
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
    def read(name: str, rows: Iterator[Row]) -> Sheet | None:
        wanted = sheet_name is None or sheet_name.lower() == name.lower()
        return _sheet(file, header, rows) if wanted and (header := _header(rows)) else None

    pages = read_pages(file, read)
    sheets = {name: sheet for name, sheet in pages.items() if sheet}
    if len(sheets) > 1 or (sheet_name and not sheets):
        names = ", ".join(sheets or pages)
        raise Fault(f"{file} has the sheets {names}. Name the one with the game in it: --sheet.")
    return next(iter(sheets.values()), None)
