"""How a box is wired: from a board file, from options, or as the box remembers it."""

import functools
import json
import re
import tomllib
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import click

from escapement import shipped
from escapement.boards.models import MODELS, Model, recognise
from escapement.boards.pins import clashes
from escapement.boards.settings import DISPLAYS, READERS
from escapement.findings import AdventureFault, Fault, Finding
from escapement.output import note_input
from escapement.source.suggestions import misspelt

__all__ = [
    "MODELS",
    "BoardOptions",
    "Model",
    "Wiring",
    "board_options",
    "choose",
    "read_board",
    "recognise",
]

VERSION = 1
LARGEST_FILE = 16 * 1024
KEYPADS = {"4x4": 4, "3x4": 3}

Problem = tuple[tuple[str, ...], str]
"""The settings to blame, and what to tell the user."""


@dataclass(frozen=True)
class Wiring:
    """The defaults are the reference wiring."""

    model: str = "pico"
    display: str = "ssd1306"
    address: int = 0x3C
    flip: bool = False
    sda: int = 0
    scl: int = 1
    reset: int | None = None
    rows: tuple[int, ...] = (2, 3, 4, 5)
    columns: tuple[int, ...] = (6, 7, 8, 9)
    buzzer: int = 16

    @property
    def keypad(self) -> str:
        return f"{len(self.columns)}x4"

    def pins(self) -> dict[str, tuple[int, ...]]:
        return {
            "sda": (self.sda,),
            "scl": (self.scl,),
            "reset": () if self.reset is None else (self.reset,),
            "rows": self.rows,
            "columns": self.columns,
            "buzzer": (self.buzzer,),
        }

    def describe(self) -> str:
        parts = f"{self.display.upper()} display, {self.keypad} keypad"
        return f"{MODELS[self.model].title}, {parts}"

    def to_json(self) -> bytes:
        """The box's /wiring.json."""
        return json.dumps({"version": VERSION, **asdict(self)}, separators=(",", ":")).encode()

    @staticmethod
    def from_json(stored: bytes) -> "Wiring | None":
        """What a box remembers, or None if that is damaged or of another version."""
        try:
            settings = json.loads(stored)
        except (ValueError, RecursionError):
            return None
        if not isinstance(settings, dict) or settings.pop("version", None) != VERSION:
            return None
        model = str(settings.pop("model", "pico"))
        wiring, problems = _build(settings)
        return None if problems or model not in MODELS else replace(wiring, model=model)


def _build(settings: Mapping[str, object]) -> tuple[Wiring, list[Problem]]:
    values: dict[str, Any] = {}
    problems: list[Problem] = []
    refused: set[str] = set()
    for written, value in settings.items():
        name = written.lower()
        if name not in READERS:
            close = misspelt(name, READERS)
            remedy = f"Is it `{close}`?" if close else f"There are: {', '.join(READERS)}."
            problems.append(((name,), f"There is no setting `{written}`. {remedy}"))
            refused.add(close or name)
        elif name in values:
            problems.append(((name,), f"`{name}` is set twice: keep one."))
        else:
            try:
                values[name] = READERS[name](value)
            except ValueError as error:
                problems.append(((name,), f"`{name}` {error}."))
                refused.add(name)
    wiring = Wiring(**values)
    for blamed, why in clashes(wiring.pins()):
        # A refused setting stands at its default, which the user never meant.
        if refused.isdisjoint(blamed):
            unset = [name for name in blamed if name not in values]
            note = f" `{unset[0]}` is not set here, so it has its reference pins." if unset else ""
            problems.append((blamed, why + note))
    return wiring, problems


def board_names() -> list[str]:
    return sorted(path.stem for path in shipped.BOARDS.glob("*.toml"))


def read_board(name_or_path: str | Path) -> Wiring:
    """Reads a shipped wiring or a user's file. The fault holds every mistake, with its line."""
    path = Path(name_or_path)
    if not path.is_file() and str(name_or_path).lower() in board_names():
        path = shipped.BOARDS / f"{str(name_or_path).lower()}.toml"
    if not path.is_file():
        raise Fault(f"There is no board file {path}. These ship: {', '.join(board_names())}.")
    note_input(path)
    if path.stat().st_size > LARGEST_FILE:
        raise Fault(f"{path} is too large for a board file: the limit is {LARGEST_FILE} bytes.")
    try:
        text = path.read_text(encoding="utf-8-sig")
        settings = tomllib.loads(text)
    except UnicodeDecodeError as error:
        raise Fault(f"{path} is not UTF-8 text: save it again as UTF-8.") from error
    except (ValueError, RecursionError) as error:
        raise AdventureFault([_syntax(path, text, error)]) from error
    wiring, problems = _build(settings)
    if problems:
        raise AdventureFault(
            Finding("error", "board", path, max(_lines(text, blamed), default=1), why)
            for blamed, why in problems
        )
    return wiring


def _syntax(path: Path, text: str, error: Exception) -> Finding:
    found = re.fullmatch(r"(.*) \(at (?:line (\d+).*|end of document)\)", str(error))
    cause = found[1] if found else "This cannot be read"
    line = int(found[2]) if found and found[2] else text.rstrip().count("\n") + 1
    remedy = 'Write each setting once, like sda = 0, display = "sh1106" or rows = [2, 3, 4, 5].'
    if odd := re.search(r"[^\x00-\x7f]", text.split("\n")[line - 1].partition("#")[0]):
        remedy = f"Replace the {unicodedata.name(odd[0], 'symbol').lower()} by a plain character."
    return Finding("error", "board", path, line, f"{cause}. {remedy}")


def _lines(text: str, names: tuple[str, ...]) -> Iterator[int]:
    """The lines that set these names: the TOML reader keeps none."""
    for number, line in enumerate(text.split("\n"), 1):
        if re.split(r"[=.\]]", line)[0].strip(" \t[\"'").lower() in names:
            yield number


@dataclass(frozen=True)
class BoardOptions:
    """What the command line says about the wiring. None leaves a choice as it is."""

    board: Wiring | None = None
    display: str | None = None
    keypad: str | None = None
    flip: bool | None = None


def board_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the wiring options to a command, which gets them all as `board: BoardOptions`."""

    @click.option(
        "--board",
        metavar="NAME|FILE",
        help=f"The wiring: a file of your own, or one of {', '.join(board_names())}.",
    )
    @click.option(
        "--display",
        type=click.Choice(DISPLAYS, case_sensitive=False),
        help="The display's controller.",
    )
    @click.option(
        "--keypad", type=click.Choice(KEYPADS, case_sensitive=False), help="The keypad's size."
    )
    @click.option("--flip/--no-flip", default=None, help="Turn the picture upside down.")
    @functools.wraps(command)
    def with_board(
        *,
        board: str | None,
        display: str | None,
        keypad: str | None,
        flip: bool | None,
        **rest: Any,
    ) -> None:
        wiring = None if board is None else read_board(board)
        command(board=BoardOptions(wiring, display, keypad, flip), **rest)

    return with_board


def choose(remembered: bytes | None, model: Model, options: BoardOptions) -> Wiring:
    """The wiring to store: options first, then the board file, the box's own, the reference."""
    wiring = options.board
    if wiring is None and remembered is not None:
        wiring = Wiring.from_json(remembered)
        if wiring is None:
            click.echo("The box's wiring file is unreadable: using the reference.", err=True)
    wiring = replace(wiring or Wiring(), model=model.name)
    if options.display is not None:
        wiring = replace(wiring, display=options.display)
    if options.flip is not None:
        wiring = replace(wiring, flip=options.flip)
    if options.keypad not in (None, wiring.keypad):
        wiring = _with_keypad(wiring, KEYPADS[str(options.keypad)])
    return wiring


def _with_keypad(wiring: Wiring, columns: int) -> Wiring:
    reference = Wiring()
    if {*wiring.rows, *wiring.columns} <= {*reference.rows, *reference.columns}:
        # A new keypad is plugged in afresh, whichever way round the old one was.
        wiring = replace(wiring, rows=reference.rows, columns=reference.columns)
    changed = replace(wiring, columns=wiring.columns[:columns])
    if len(changed.columns) < columns or any(clashes(changed.pins())):
        raise Fault(
            "This wiring has no pin for a fourth column. "
            "List four `columns` in a board file, and give that with --board."
        )
    return changed
