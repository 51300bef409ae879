"""What the rows of a sheet say about each card."""

import re
import unicodedata
from collections import defaultdict
from pathlib import Path

from escapement.adventure.importing import cells as meaning
from escapement.adventure.importing.headings import column_of, remedy
from escapement.adventure.importing.locks import NO_CARD, Cells, Fields, Locks
from escapement.adventure.importing.notes import Notes, lines_of
from escapement.adventure.importing.sheets import Cell, Row, Sheet
from escapement.adventure.notation import limits
from escapement.findings import AdventureFault, Finding, has_errors

_REPEATABLE = ("hints", "hidden object")


def read_table(file: Path, sheet: Sheet) -> tuple[Fields, list[Finding]]:
    """`cards`, and `answers` if some belong to no card, as the source will have them."""
    deck = _Deck(file, sheet.header)
    for row in sheet.rows:
        if [cell.text for cell in row] != [cell.text for cell in sheet.header]:
            deck.add(row)
    strays = deck.locks.fill(deck.cards)
    if not deck.cards and not has_errors(deck.notes.in_order()):
        deck.notes.error(sheet.header[0], "there is no card under this header. Add some.")
    if len(deck.cards) > limits.CARDS:
        deck.notes.error(sheet.header[0], f"too many cards. The limit is {limits.CARDS}.")
    if has_errors(findings := deck.notes.in_order()):
        raise AdventureFault(findings)
    return ({"answers": strays} if strays else {}) | {"cards": deck.cards}, findings


class _Deck:
    def __init__(self, file: Path, header: Row) -> None:
        self.notes = Notes(file)
        self.locks = Locks(self.notes)
        self.columns = {cell.column: column_of(cell.text) for cell in header}
        # Hint 1 comes before Hint 2, wherever their columns stand.
        self.ranks = {cell.column: int("0" + re.sub(r"\D", "", cell.text)[:9]) for cell in header}
        self.cards: dict[str, Fields] = {}
        self.numbers: dict[int, str] = {}
        for cell in header:
            if not self.columns[cell.column]:
                advice = remedy(cell.text, [each.text for each in header])
                self.notes.warn(cell, f"the column `{cell.text}` is left out. {advice}")

    def add(self, row: Row) -> None:
        cells = self.by_column(row)
        if not cells["card"]:
            self.add_strays(cells)
            return
        cell = cells["card"][0]
        if name := self.notes.parsed(cell, cell.text, meaning.printed_name):
            card = self.cards.setdefault(name, {})
            self.add_number(name, cells["number"], cell)
            self.add_help(card, cells)
            self.locks.add(name, cells)

    def by_column(self, row: Row) -> Cells:
        cells: Cells = defaultdict(list)
        for cell in sorted(row, key=lambda cell: self.ranks.get(cell.column, 0)):
            column = self.columns.get(cell.column, "")
            if column == "":
                advice = "Move it, or put quotes around a text with the separator in it."
                self.notes.error(cell, f"`{cell.text[:40]}` is under no heading. {advice}")
            elif column and (fault := _fault(cell)):
                self.notes.error(cell, fault)
            elif column and cells[column] and column not in _REPEATABLE:
                self.notes.error(cell, f"this is a second `{column}`. Give it a row of its own.")
            elif column:
                cells[column].append(cell)
        return cells

    def add_strays(self, cells: Cells) -> None:
        """An empty `card` may mean "as above", so a code there must be marked as a near miss."""
        allowed = ["stray code", "near miss", "message", "win"]
        if any(
            meaning.is_tick_box(each.text) and meaning.is_yes(each.text)
            for each in cells["near miss"]
        ):
            allowed.append("code")
        if others := [each[0] for column, each in cells.items() if each and column not in allowed]:
            advice = " A wrong code that belongs to none goes under `Stray code`." * bool(
                cells["code"]
            )
            self.notes.error(
                others[0], f"this row names no card. Fill in its `card` column.{advice}"
            )
        else:
            self.locks.add(NO_CARD, cells)

    def add_number(self, name: str, cells: list[Cell], name_cell: Cell) -> None:
        notes, cell = self.notes, cells[0] if cells else name_cell
        number = notes.parsed(cell, cell.text, meaning.number) or "" if cells else name
        if number and name.isdecimal() and number != name:
            notes.error(cell, "`number` is for the number under a letter. Empty this cell.")
        elif number.isdecimal() and (owner := self.numbers.setdefault(int(number), name)) != name:
            notes.error(cell, f"{number} is already the number of card {owner}. Change one.")
        elif number.isdecimal() and not name.isdecimal():
            notes.set_once(self.cards[name], "number", int(number), cell)

    def add_help(self, card: Fields, cells: Cells) -> None:
        for cell, hint in lines_of(cells["hints"]):
            if hint not in card.setdefault("hints", []):
                card["hints"].append(hint)
            if len(card["hints"]) > limits.HINTS:
                self.notes.error(cell, f"too many hints. The limit is {limits.HINTS} a card.")
        for cell in cells["solution"]:
            self.notes.set_once(card, "solution", cell.text, cell)
        for cell, line in lines_of(cells["hidden object"]):
            if hidden := self.notes.parsed(cell, line, meaning.hidden):
                self.notes.set_once(card.setdefault("hides", {}), *hidden, cell)


def _fault(cell: Cell) -> str:
    if len(cell.text) > limits.TEXT:
        return f"this text has {len(cell.text)} characters. The limit is {limits.TEXT}."
    if any(unicodedata.category(each) == "Cc" for each in set(cell.text) - {"\n", "\t"}):
        return "this text has a control character. Type it again."
    return cell.fault
