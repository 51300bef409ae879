"""Writes the source that a sheet becomes, and the sheet to start from."""

import csv
import io
from pathlib import Path
from typing import NamedTuple

import openpyxl
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from escapement.adventure.editing.layout import lines
from escapement.adventure.importing.columns import Fields
from escapement.adventure.importing.deck import read_deck
from escapement.adventure.importing.headings import column_of, language_of, translated
from escapement.adventure.importing.notes import Notes
from escapement.adventure.importing.rows import Sheet
from escapement.adventure.importing.trail import read_trail
from escapement.adventure.notation import limits
from escapement.adventure.notation.tree import parse
from escapement.adventure.source.reader import read_edition
from escapement.findings import AdventureFault, Fault, Finding, refuse_errors

_NARROW = {"Card", "Number", "Code", "Win", "After", "Word"}


class Imported(NamedTuple):
    source: bytes
    warnings: list[Finding]
    kind: str
    """`cards` or `puzzles`."""
    size: int


def imported(
    file: Path, sheet: Sheet, title: str, minutes: int = 60, language: str | None = None
) -> Imported:
    """With no `language`, a trail is in that of its headings, and a deck in English."""
    headings, notes = [cell.text for cell in sheet.header], Notes(file)
    if "card" in map(column_of, headings):
        kind, body, usual = "cards", read_deck(sheet, notes), "en"
    else:
        kind, body, usual = "puzzles", read_trail(sheet, notes), language_of(headings)
    top: Fields = {"title": title, "language": language or usual, "minutes": minutes}
    what = "A box-only table" if kind == "cards" else "A trail"
    text = "\n".join([f"# {what}, imported from a sheet.", *lines(top | body, compact=False), ""])
    if len(source := text.encode()) > limits.FILE_BYTES:
        raise Fault(f"The source would pass the limit of {limits.FILE_BYTES / 1e6:g} MB.")
    if not notes.has_errors():
        _read_back(text, sheet, notes)
    warnings = notes.in_order()
    refuse_errors(warnings)
    return Imported(source, warnings, kind, len(body[kind]))


def _read_back(text: str, sheet: Sheet, notes: Notes) -> None:
    """So that an import never leaves a broken source, and the reader judges each machine."""
    try:
        read_edition(parse(Path("adventure.yaml"), text))
    except AdventureFault as fault:
        for each in fault.findings:
            if each.severity == "error":
                places = (notes.places[card] for card in each.cards if card in notes.places)
                notes.error(next(places, sheet.header[0]), each.message)


def template_bytes(suffix: str, language: str = "en", kind: str = "deck") -> bytes:
    """`kind` is deck or trail. The headings are in that language, and the examples in English."""
    template = Path(__file__).with_name(f"template-{kind}.csv")
    header, *examples = csv.reader(template.read_text(encoding="utf-8").splitlines())
    rows = [[translated(heading, language) for heading in header], *examples]
    if suffix.lower() == ".csv":
        text = io.StringIO()
        csv.writer(text).writerows(rows)
        return text.getvalue().encode("utf-8-sig")  # by whose mark Excel knows UTF-8
    book = openpyxl.Workbook()
    page = book.worksheets[0]
    page.title, page.freeze_panes = "Cards" if kind == "deck" else "Puzzles", "B2"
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
