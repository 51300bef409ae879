"""Sorts the cells of each row by their heading, and reads what decks and trails have alike."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from escapement.adventure.importing.headings import column_of, remedy
from escapement.adventure.importing.notes import Notes, lines_of
from escapement.adventure.importing.rows import Cell, Sheet
from escapement.adventure.notation import limits

Fields = dict[str, Any]
Cells = dict[str, list[Cell]]
"""Those of one row, by their column."""

_REPEATABLE = ("hints", "hidden object")
_OF_AN_ANSWER = ("code", "word", "answer", "message", "win", "near miss", "after")


def by_column(sheet: Sheet, notes: Notes, taken_for: Mapping[str, str]) -> Iterator[Cells]:
    """`taken_for` has the columns that count, each with the one that it stands for."""
    headings = [cell.text for cell in sheet.header]
    columns = {cell.column: taken_for.get(column_of(cell.text) or "") for cell in sheet.header}
    # Hint 1 comes before Hint 2, wherever their columns stand.
    ranks = {cell.column: int("0" + re.sub(r"\D", "", cell.text)[:9]) for cell in sheet.header}
    for cell in sheet.header:
        if not columns[cell.column]:
            advice = remedy(cell.text, headings, taken_for)
            notes.warn(cell, f"the column `{cell.text}` is left out. {advice}")
    for row in sheet.rows:
        if [cell.text for cell in row] == headings:
            continue
        cells: Cells = defaultdict(list)
        for cell in sorted(row, key=lambda cell: ranks.get(cell.column, 0)):
            column = columns.get(cell.column, "")
            if column == "":
                advice = "Move it, or put quotes around a text with the separator in it."
                notes.error(cell, f"`{cell.text[:40]}` is under no heading. {advice}")
            elif column and (fault := _fault(cell)):
                notes.error(cell, fault)
            elif column and cells[column] and column not in _REPEATABLE:
                notes.error(cell, f"this is a second `{column}`. Give it a row of its own.")
            elif column:
                cells[column].append(cell)
        if all(cell.held for each in ("card", "puzzle", *_OF_AN_ANSWER) for cell in cells[each]):
            cells.update((column, []) for column in _OF_AN_ANSWER)  # an earlier row had them
        yield cells


def add_help(lock: Fields, cells: Cells, notes: Notes) -> None:
    for cell, hint in lines_of(cells["hints"]):
        if hint not in lock.setdefault("hints", []):
            lock["hints"].append(hint)
        if len(lock["hints"]) > limits.HINTS:
            notes.error(cell, f"too many hints. The limit is {limits.HINTS} for each.")
    for cell in cells["solution"]:
        notes.set_once(lock, "solution", cell.text, cell)


def _fault(cell: Cell) -> str:
    if len(cell.text) > limits.TEXT:
        return f"this text has {len(cell.text)} characters. The limit is {limits.TEXT}."
    if any(unicodedata.category(each) == "Cc" for each in set(cell.text) - {"\n", "\t"}):
        return "this text has a control character. Type it again."
    return cell.fault
