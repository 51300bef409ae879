"""Writes the source that a sheet becomes, and the sheet to start from."""

import csv
import io
from pathlib import Path

import openpyxl
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from escapement.adventure.editing.layout import lines
from escapement.adventure.importing.headings import translated
from escapement.adventure.importing.locks import Fields
from escapement.adventure.notation import limits
from escapement.adventure.notation.tree import parse
from escapement.adventure.source.reader import read_edition
from escapement.findings import AdventureFault, Fault

_TEMPLATE = Path(__file__).with_name("template.csv")
_NARROW = {"Card", "Number", "Code", "Win", "After", "Word"}


def source_bytes(adventure: Fields, file: Path) -> bytes:
    """Read back before it is returned, so that an import never leaves a broken source."""
    heading = "# A box-only table, imported from a sheet."
    text = "\n".join([heading, *lines(adventure, compact=False), ""])
    if len(content := text.encode()) > limits.FILE_BYTES:
        raise Fault(f"The source would pass the limit of {limits.FILE_BYTES / 1e6:g} MB.")
    try:
        read_edition(parse(file, text))
    except AdventureFault as fault:
        reasons = (
            "".join(f"Card {card}: " for card in each.cards) + each.message
            for each in fault.findings
        )
        raise Fault("\n".join(["The sheet does not make a sound table.", *reasons])) from fault
    return content


def template_bytes(suffix: str, language: str = "en") -> bytes:
    """The headings are in that language, and the examples in English."""
    header, *examples = csv.reader(_TEMPLATE.read_text(encoding="utf-8").splitlines())
    rows = [[translated(heading, language) for heading in header], *examples]
    if suffix.lower() == ".csv":
        text = io.StringIO()
        csv.writer(text).writerows(rows)
        return text.getvalue().encode("utf-8-sig")  # by whose mark Excel knows UTF-8
    book = openpyxl.Workbook()
    page = book.worksheets[0]
    page.title, page.freeze_panes = "Cards", "B2"
    wrapped = Alignment(wrap_text=True, vertical="top")
    for column, heading in enumerate(header, 1):
        # Text cells keep a code's leading zeros, in the rows still to be typed as well.
        whole = page.column_dimensions[get_column_letter(column)]
        whole.number_format, whole.alignment = "@", wrapped
        whole.width = 11 if heading in _NARROW else 30
        for row, texts in enumerate(rows, 1):
            cell = page.cell(row, column, texts[column - 1] or None)
            cell.number_format, cell.alignment = "@", wrapped
        page.cell(1, column).font = Font(bold=True)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()
