"""Results as rows, and as a CSV file that loses nothing of the one that it replaces."""

import csv
import io
import re
from collections.abc import Iterator

from escapement.debrief.collecting import LARGEST
from escapement.debrief.course import courses_of
from escapement.debrief.records import Result
from escapement.findings import Fault

Row = dict[str, str | int]

_ENDINGS = ("won", "lost", "given up")
TIMES = ("Time", "Limit", "Paused", "Opened", "Solved", "Spent")
_GAME_COLUMNS = (
    *("Box", "Game", "Adventure", "Team", "Ending", "Stars", "Time", "Limit", "Paused", "Hints"),
    *("Penalties", "Wrong codes", "Machine errors", "Adjusted", "Free errors"),
    *("Variant", "Restarts", "Id"),
)
_PUZZLE_COLUMNS = (
    *("Box", "Game", "Adventure", "Team", "Variant", "Puzzle", "Key", "Opened", "Solved", "Spent"),
    *("Hints", "Solution", "Wrong", "Wrong answers", "Id"),
)
# What tells the games of 1.1 apart, since they have no id.
_LIKENESS = ("Game", "Adventure", "Team", "Ending", "Time", "Paused", "Hints", "Wrong codes")
# A spreadsheet leaves such a cell as it is. Any other may become a formula, a number or a date.
_PLAINLY_TEXT = re.compile(r"(?![a-z]{3,9}[- ./]*\d)(?!true$|false$)[a-z/]|\.[a-z]", re.IGNORECASE)


class NotOurs(Fault):
    """The earlier file cannot be added to."""


def rows_of(found: list[Result], by_puzzle: bool = False) -> list[Row]:
    return list(_puzzle_rows(found)) if by_puzzle else [_game_row(result) for result in found]


def as_csv(found: list[Result], by_puzzle: bool = False, earlier: bytes = b"") -> bytes:
    """The rows of the `earlier` sheet stay, with all that someone has added to them."""
    columns = _PUZZLE_COLUMNS if by_puzzle else _GAME_COLUMNS
    delimiter, lines, top = _read(earlier, by_puzzle)
    header = lines[top]
    known = [_bare(heading) for heading in header]
    header += [_heading(each) for each in columns if _bare(each) not in known]
    place = {each: [_bare(heading) for heading in header].index(_bare(each)) for each in columns}

    def identity(cells: dict[str, str]) -> tuple[str, ...]:
        telling = ("Id", "Key") if by_puzzle else ("Id",) if cells["Id"] else _LIKENESS
        return tuple(cells[column].removeprefix("'") for column in telling)

    unmatched: dict[tuple[str, ...], list[list[str]]] = {}
    for line in lines[top + 1 :]:
        line += [""] * (len(header) - len(line))
        held = {column: line[at] for column, at in place.items()}
        unmatched.setdefault(identity(held), []).append(line)
    for row in rows_of(found, by_puzzle):
        cells = {column: _kept_as_text(cell) for column, cell in row.items()}
        if twins := unmatched.get(identity(cells)) or unmatched.get(identity(cells | {"Id": ""})):
            line = twins.pop()
        else:
            lines.append(line := [""] * len(header))
        for column, at in place.items():
            # A team can get another number after its game. A name there is someone's own.
            if not line[at] or (column == "Team" and line[at].isdigit() and cells[column]):
                line[at] = cells[column]
    sheet = io.StringIO()
    csv.writer(sheet, delimiter=delimiter).writerows(lines)
    return sheet.getvalue().encode("utf-8-sig")


def _game_row(result: Result) -> Row:
    game = result.numbers
    cells: list[str | int] = [result.source, game["game"], result.adventure, game["team"] or ""]
    cells += [_ENDINGS[game["ending"]], game["stars"], game["seconds"], game["limit"] or ""]
    cells += [game[name] for name in ("paused", "hints", "penalties", "wrong_codes")]
    cells += [game["machine_errors"]]
    cells += ["yes" if game[name] else "no" for name in ("adjusted", "free_errors")]
    cells += [game["variant"] or "", game["restarts"], result.id]
    return dict(zip(_GAME_COLUMNS, cells, strict=True))


def _puzzle_rows(found: list[Result]) -> Iterator[Row]:
    for course in courses_of(found):
        game = _game_row(course.result)
        for each in course.attempts:
            cells = [game[column] for column in _PUZZLE_COLUMNS[:5]]
            cells += [each.lock.name or "(no card)", each.lock.key]
            cells += ["" if time is None else time for time in (each.opened, each.solved)]
            cells += ["" if each.opened is None else each.spent, each.hints]
            cells += ["yes" if each.saw_solution else "no", len(each.misses)]
            cells += [" | ".join(miss.entry or "?" for miss in each.misses), game["Id"]]
            yield dict(zip(_PUZZLE_COLUMNS, cells, strict=True))


def _read(earlier: bytes, by_puzzle: bool) -> tuple[str, list[list[str]], int]:
    """Its delimiter, its lines, and which of them is the header."""
    if len(earlier) > LARGEST:
        raise NotOurs("is too large to add to")
    try:
        text = earlier.decode("utf-8-sig")
        if not text.strip():
            return ",", [[]], 0
        needed = {"game", "adventure", "puzzle" if by_puzzle else "ending"}
        for delimiter in ",;\t":
            lines = list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))
            for at, line in enumerate(lines):
                if needed <= set(map(_bare, line)):
                    return delimiter, lines, at
    except UnicodeDecodeError as error:
        raise NotOurs("is not saved as CSV UTF-8") from error
    except csv.Error:
        pass
    raise NotOurs(f"is no sheet of results by {'puzzle' if by_puzzle else 'game'}")


def _heading(column: str) -> str:
    return f"{column} (s)" if column in TIMES else column


def _bare(heading: str) -> str:
    return heading.strip().casefold().removesuffix(" (s)")


def _kept_as_text(cell: str | int) -> str:
    is_at_risk = cell and isinstance(cell, str) and not _PLAINLY_TEXT.match(cell)
    return f"'{cell}" if is_at_risk else str(cell)
