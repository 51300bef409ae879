"""What the rows of a sheet say about each card."""

from escapement.adventure.importing import cells as meaning
from escapement.adventure.importing.columns import Cells, Fields, add_help, by_column
from escapement.adventure.importing.headings import DECK
from escapement.adventure.importing.locks import NO_CARD, Locks
from escapement.adventure.importing.notes import Notes, lines_of
from escapement.adventure.importing.rows import Cell, Sheet
from escapement.adventure.notation import limits


def read_deck(sheet: Sheet, notes: Notes) -> Fields:
    """`cards`, and `answers` if some belong to no card, as the source will have them."""
    deck = _Deck(notes)
    for cells in by_column(sheet, notes, {column: column for column in DECK}):
        deck.add(cells)
    strays = deck.locks.fill(deck.cards)
    for name, card in deck.cards.items():
        if not name.isdecimal() and "number" not in card and card.keys() & {"hints", "solution"}:
            message = f"players cannot ask for the hints of {name}. Give it a `Number`."
            notes.warn(notes.places[name], message)
    if not deck.cards and not notes.has_errors():
        notes.error(sheet.header[0], "there is no card under this header. Add some.")
    if len(deck.cards) > limits.CARDS:
        notes.error(sheet.header[0], f"too many cards. The limit is {limits.CARDS}.")
    return ({"answers": strays} if strays else {}) | {"cards": deck.cards}


class _Deck:
    def __init__(self, notes: Notes) -> None:
        self.notes = notes
        self.locks = Locks(notes)
        self.cards: dict[str, Fields] = {}
        self.numbers: dict[int, str] = {}

    def add(self, cells: Cells) -> None:
        if not cells["card"]:
            self.add_strays(cells)
            return
        notes, cell = self.notes, cells["card"][0]
        if name := notes.parsed(cell, cell.text, meaning.printed_name):
            card = self.cards.setdefault(name, {})
            notes.places.setdefault(name, cell)
            self.add_number(name, cells["number"], cell)
            add_help(card, cells, notes)
            for cell, line in lines_of(cells["hidden object"]):
                if hidden := notes.parsed(cell, line, meaning.hidden):
                    notes.set_once(card.setdefault("hides", {}), *hidden, cell)
            self.locks.add(name, cells)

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
