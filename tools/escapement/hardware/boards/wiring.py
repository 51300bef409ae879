"""How a box is wired: from a board file, from options, or as the box remembers it."""

import functools
import json
import re
import tomllib
import unicodedata
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from escapement import shipped
from escapement.files import note_input
from escapement.findings import AdventureFault, Fault, Finding
from escapement.hardware.boards.models import MODELS, Model
from escapement.hardware.boards.pins import clashes
from escapement.hardware.boards.props import (
    SECTIONS,
    Input,
    Output,
    as_tables,
    prop_clashes,
    prop_pins,
    read_props,
)
from escapement.hardware.boards.settings import READERS, Problem, read_settings
from gamebox.drivers.wiring import REFERENCE, VERSION

LARGEST_FILE = 16 * 1024
KEYPADS = {"4x4": 4, "3x4": 3}
# Half of one of these from a board file, and half from the box's memory, would make no sense.
_TOGETHER = (("sda", "scl"), ("rows", "columns"), SECTIONS)


@dataclass(frozen=True)
class Wiring:
    """The defaults are the reference wiring."""

    model: str = REFERENCE["model"]
    display: str = REFERENCE["display"]
    address: int = REFERENCE["address"]
    flip: bool = REFERENCE["flip"]
    sda: int = REFERENCE["sda"]
    scl: int = REFERENCE["scl"]
    reset: int | None = REFERENCE["reset"]
    rows: tuple[int, ...] = REFERENCE["rows"]
    columns: tuple[int, ...] = REFERENCE["columns"]
    buzzer: int = REFERENCE["buzzer"]
    acknowledges: bool = REFERENCE["acknowledges"]
    outputs: tuple[Output, ...] = REFERENCE["outputs"]
    inputs: tuple[Input, ...] = REFERENCE["inputs"]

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
            **{name: (pin,) for name, pin in prop_pins(self.outputs, self.inputs).items()},
        }

    def describe(self) -> str:
        parts = f"{self.display.upper()} display, {self.keypad} keypad"
        if count := len(self.outputs + self.inputs):
            parts += f", {count} prop{'s' * (count > 1)}"
        return f"{MODELS[self.model].title}, {parts}"

    def to_json(self) -> bytes:
        """The box's /wiring.json. It has the lowest version that can hold it."""
        settings = asdict(self)
        added = {name: settings.pop(name) for name in ("acknowledges", *SECTIONS)}
        used = {name: value for name, value in added.items() if value != REFERENCE[name]}
        for switch in added["inputs"]:
            if not switch["invert"]:
                del switch["invert"]
        version = 3 if any(switch.invert for switch in self.inputs) else 2 if used else 1
        stored = {"version": version, **settings, **used}
        return json.dumps(stored, separators=(",", ":")).encode()

    @staticmethod
    def from_json(stored: bytes) -> "Wiring | None":
        """What a box remembers, or None if that is damaged or of another version."""
        try:
            settings = json.loads(stored)
        except (ValueError, RecursionError):
            return None
        if not isinstance(settings, dict) or settings.pop("version", 0) not in range(
            1, VERSION + 1
        ):
            return None
        wiring, problems = read_stored(settings)
        return None if problems or wiring.model not in MODELS else wiring


def read_stored(fields: Mapping[str, Any]) -> tuple[Wiring, list[Problem]]:
    """From the fields of /wiring.json. Whatever is refused has its default."""
    settings = dict(fields)
    settings |= {name: as_tables(settings[name]) for name in SECTIONS if name in settings}
    model = str(settings.pop("model", "pico"))
    values, problems = _read(settings)
    for name in SECTIONS:
        if not problems and len(values.get(name, ())) < len(fields.get(name, ())):
            problems.append(((name,), f"Two {name} have the same flag: keep one."))
    return Wiring(model, **values), problems


def _clashes(wiring: Wiring) -> list[Problem]:
    found = list(clashes(wiring.pins()))
    return found or list(prop_clashes(wiring.outputs, wiring.inputs, wiring.buzzer))


def _read(settings: Mapping[str, object]) -> tuple[dict[str, Any], list[Problem]]:
    problems: list[Problem] = []
    sections = {name: functools.partial(read_props, name, problems=problems) for name in SECTIONS}
    values, refused = read_settings(settings, {**READERS, **sections}, problems)
    for blamed, why in _clashes(Wiring(**values)):
        # A refused setting stands at its default, which the user never meant.
        if refused.isdisjoint(blamed):
            unset = [name for name in blamed if name.partition(".")[0] not in values]
            note = f" `{unset[0]}` is not set here, so it has its reference pins." if unset else ""
            problems.append((blamed, why + note))
    return values, problems


def board_names() -> list[str]:
    return sorted(path.stem for path in shipped.BOARDS.glob("*.toml"))


def read_board(name_or_path: str | Path) -> Wiring:
    return Wiring(**read_changes(name_or_path))


def read_changes(name_or_path: str | Path) -> dict[str, Any]:
    """What a shipped wiring or a user's file sets. The fault holds every mistake, with its line."""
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
    values, problems = _read(settings)
    if problems:
        raise AdventureFault(
            Finding("error", "board", path, max(_line(text, name) for name in blamed), why)
            for blamed, why in problems
        )
    return values


def _syntax(path: Path, text: str, error: Exception) -> Finding:
    found = re.fullmatch(r"(.*) \(at (?:line (\d+).*|end of document)\)", str(error))
    cause = found[1] if found else "This cannot be read"
    line = int(found[2]) if found and found[2] else text.rstrip().count("\n") + 1
    remedy = 'Write each setting once, like sda = 0, display = "sh1106" or rows = [2, 3, 4, 5].'
    if odd := re.search(r"[^\x00-\x7f]", text.split("\n")[line - 1].partition("#")[0]):
        remedy = f"Replace the {unicodedata.name(odd[0], 'symbol').lower()} by a plain character."
    return Finding("error", "board", path, line, f"{cause}. {remedy}")


def _line(text: str, setting: str) -> int:
    """The last line that sets this, or else the table that holds it. The TOML reader keeps none."""
    wanted = setting.split(".")
    table: list[str] = []
    found = []
    for number, line in enumerate(text.lower().split("\n"), 1):
        path = [name.strip(" \t[\"'") for name in re.split(r"[=\]]", line)[0].split(".")]
        if line.lstrip().startswith("["):
            table = path
        else:
            path = table + path
        if path[: len(wanted)] == wanted[: len(path)]:
            found.append((-abs(len(path) - len(wanted)), number))
    return max(found, default=(0, 1))[1]


@dataclass(frozen=True)
class BoardOptions:
    """What the command line says about the wiring. None leaves a choice as it is."""

    boards: tuple[Mapping[str, Any], ...] = ()
    display: str | None = None
    keypad: str | None = None
    flip: bool | None = None


def choose(remembered: Wiring | None, model: Model, options: BoardOptions) -> Wiring:
    """The wiring to store: the box's own, changed by each board file and then by the options."""
    wiring = remembered or Wiring()
    for changes in options.boards:
        wiring = _changed(wiring, changes)
    wiring = replace(wiring, model=model.name)
    if options.display is not None:
        wiring = replace(wiring, display=options.display)
    if options.flip is not None:
        wiring = replace(wiring, flip=options.flip)
    if options.keypad not in (None, wiring.keypad):
        wiring = _with_keypad(wiring, KEYPADS[str(options.keypad)])
    for _, why in _clashes(wiring):
        raise Fault(
            f"That does not go with the rest of this box's wiring. {why} "
            "To forget the rest, put `--board reference` first."
        )
    return wiring


def _changed(wiring: Wiring, changes: Mapping[str, Any]) -> Wiring:
    """A file that sets nothing is the reference wiring."""
    reset = {
        name: REFERENCE[name] for names in _TOGETHER if changes.keys() & names for name in names
    }
    return replace(wiring, **{**reset, **changes}) if changes else Wiring()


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
