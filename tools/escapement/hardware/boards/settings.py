"""The settings of a wiring, each read from what a person may write for it."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from escapement.adventure.notation.suggestions import misspelt

DISPLAYS = ("ssd1306", "sh1106", "ssd1309")
ADDRESSES = (0x3C, 0x3D)

Problem = tuple[tuple[str, ...], str]
"""The settings to blame, and what to tell the user."""


def read_pin(value: object) -> int:
    found = re.fullmatch(r"(?:gp|gpio)? ?([0-9]{1,4})", str(value).strip().lower())
    if not found:
        raise ValueError('must be a GP number, such as 16 or "GP16"')
    return int(found[1])


def _optional_pin(value: object) -> int | None:
    return None if value is None else read_pin(value)


def _pins(value: object, counts: tuple[int, ...], example: str) -> tuple[int, ...]:
    if isinstance(value, list) and len(value) in counts:
        try:
            return tuple(map(read_pin, value))
        except ValueError:
            pass
    raise ValueError(f"must list {' or '.join(map(str, counts))} GP numbers, such as {example}")


def _display(value: object) -> str:
    name = str(value).strip().lower()
    if name not in DISPLAYS:
        raise ValueError(f"must be one of {', '.join(DISPLAYS)}")
    return name


def _address(value: object) -> int:
    for address in ADDRESSES:
        # Modules are often marked with the address doubled, as it travels on the bus.
        for marked in (address, address * 2):
            if str(value).strip().lower() in (str(marked), hex(marked)):
                return address
    raise ValueError("must be 0x3C or 0x3D (marked 0x78 or 0x7A on some displays)")


def read_yes_or_no(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError("must be true or false, without quotes")
    return value


READERS: dict[str, Callable[[object], object]] = {
    "display": _display,
    "address": _address,
    "flip": read_yes_or_no,
    "sda": read_pin,
    "scl": read_pin,
    "reset": _optional_pin,
    "rows": lambda value: _pins(value, (4,), "[2, 3, 4, 5]"),
    "columns": lambda value: _pins(value, (3, 4), "[6, 7, 8, 9]"),
    "buzzer": read_pin,
    "acknowledges": read_yes_or_no,
}


def read_settings(
    settings: Mapping[str, object],
    readers: Mapping[str, Callable[[object], object]],
    problems: list[Problem],
    within: str = "",
) -> tuple[dict[str, Any], set[str]]:
    """The values, and the settings that were refused. The reasons are added to `problems`."""
    values: dict[str, Any] = {}
    refused: set[str] = set()
    for written, value in settings.items():
        name = written.lower()
        blamed = (within + name,)
        if name not in readers:
            close = misspelt(name, readers)
            remedy = f"Is it `{close}`?" if close else f"There are: {', '.join(readers)}."
            problems.append((blamed, f"There is no setting `{written}`. {remedy}"))
            refused.add(close or name)
        elif name in values:
            problems.append((blamed, f"`{name}` is set twice: keep one."))
        else:
            try:
                values[name] = readers[name](value)
            except ValueError as error:
                problems.append((blamed, f"`{name}` {error}."))
                refused.add(name)
    return values, refused
