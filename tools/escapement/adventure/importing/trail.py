"""What the rows of a sheet say about each puzzle of a trail."""

import re
from collections.abc import Iterator

from escapement.adventure.importing import cells as meaning
from escapement.adventure.importing.columns import Cells, Fields, add_help, by_column
from escapement.adventure.importing.headings import TRAIL, column_of, language_of, translated
from escapement.adventure.importing.notes import Notes, lines_of
from escapement.adventure.importing.rows import Cell, Sheet
from escapement.adventure.machines.number import is_number
from escapement.adventure.notation import limits
from escapement.adventure.notation.names import puzzle_name
from escapement.adventure.notation.spelling import fold

# Where there is no `Answer`, these are how people head it. Lösung is both in German.
ANSWER_HEADINGS = ("answer", "code", "word", "solution")


def read_trail(sheet: Sheet, notes: Notes) -> Fields:
    """`puzzles`, as the source will have them."""
    present = {column_of(cell.text) for cell in sheet.header}
    taken_for = {column: column for column in TRAIL} | {"code": "answer", "word": "answer"}
    taken_for[next(column for column in ANSWER_HEADINGS if column in present)] = "answer"
    unnamed = translated("Puzzle", language_of([cell.text for cell in sheet.header]))
    puzzles: dict[str, Fields] = {}
    names: dict[str, str] = {}
    for cells in by_column(sheet, notes, taken_for):
        if not (filled := [cell for column in cells.values() for cell in column]):
            continue
        cell = (cells["puzzle"] or filled)[0]
        if "puzzle" not in present:
            name: str | None = f"{unnamed} {len(puzzles) + 1}"
        elif cells["puzzle"]:
            name = notes.parsed(cell, cell.text, puzzle_name)
        else:
            notes.error(cell, "this row names no puzzle. Fill in its name.")
            continue
        if name:
            name = names.setdefault(fold(name), name)
            notes.places.setdefault(name, cell)
            _add(puzzles.setdefault(name, {}), name, cells, notes)
    for name, puzzle in puzzles.items():
        if "answer" not in puzzle and not notes.has_error_in(notes.places[name].row):
            notes.error(notes.places[name], f"{name} has no answer. Fill it in.")
    if not 1 <= len(puzzles) <= limits.PUZZLES and not notes.has_errors():
        notes.error(sheet.header[0], f"a trail has 1 to {limits.PUZZLES} puzzles under its header.")
    return {"puzzles": puzzles}


def _add(puzzle: Fields, name: str, cells: Cells, notes: Notes) -> None:
    for cell in cells["question"]:
        notes.set_once(puzzle, "ask", cell.text, cell)
    for cell in cells["answer"]:
        if spellings := list(dict.fromkeys(_spellings(cell, cell.text, notes))):
            notes.set_once(puzzle, "answer", spellings if spellings[1:] else spellings[0], cell)
            notes.places[name] = cell
    for cell in cells["message"]:
        notes.set_once(puzzle, "say", cell.text, cell)
    for cell in cells["after"]:
        after = [each.strip() for each in re.split(r"[,;\n]", cell.text) if each.strip()]
        notes.set_once(puzzle, "after", after, cell)
    for cell, line in lines_of(cells["near miss"]):
        typed, message = meaning.with_message(line)
        for spelling in _spellings(cell, typed, notes):
            said = {"say": message} if message else {}
            puzzle.setdefault("answers", {})[spelling] = said | {"wrong": True}
    add_help(puzzle, cells, notes)


def _spellings(cell: Cell, text: str, notes: Notes) -> Iterator[str]:
    """Equal answers stand on lines of their own, or between `;`, `|` or a slash among words."""
    for part in re.split(r"[\n;|]|(?<=[^\W\d])/|(?<=[^\W\d]) +/|/(?= *[^\W\d])", text):
        if part.strip() and (typed := notes.parsed(cell, part.strip(), meaning.quantity)):
            if "," in typed:
                notes.warn(
                    cell,
                    f"players must spell all of `{typed}`. If each part is an answer, put `;` "
                    "between them.",
                )
            elif not is_number(typed) and re.fullmatch(r"[\d.,/-]+ +[^\W\d]{1,3}[²³]?", typed):
                notes.warn(cell, f"players must spell all of `{typed}`. Leave out any unit.")
            yield typed
