"""The host's choices for games that have not started. docs/formats.md has the bytes."""

import struct

from gamebox.storage import files
from gamebox.storage.journal import ENTRY_SIZE
from gamebox.storage.saved_game import DEED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gamebox.storage.saved_game import SavedGame

NAME = "prepared"
_KEPT = 20  # games


def choices(saved: "SavedGame") -> "list[Any]":
    """The deeds that this new game begins with."""
    name = _name(saved)
    held = b"".join([deeds for each, deeds in rows_held() if each == name])
    return [struct.unpack_from(DEED, held, at) for at in range(0, len(held), ENTRY_SIZE)]


def keep(saved: "SavedGame", given: "Any") -> bool:
    """The latest deed of each kind, in the order in which they were done. False if it is full.

    The deed that the box has `given` is left out, since its settings may change meanwhile.
    """
    latest: list[Any] = []
    for deed in saved.deeds():
        latest = [each for each in latest if each[0] != deed[0]] + [deed]
    deeds = b"".join([struct.pack(DEED, *deed) for deed in latest if deed != given])
    return write_rows(_others(saved)[1 - _KEPT :] + [(_name(saved), deeds)])


def forget(saved: "SavedGame") -> None:
    others = _others(saved)
    if not others:
        files.remove(NAME)
    elif choices(saved):
        write_rows(others)


def _name(saved: "SavedGame") -> bytes:
    """A plain timer is known by its times."""
    return (saved.adventure or ".%d" % saved.shape).encode()


def _others(saved: "SavedGame") -> list[tuple[bytes, bytes]]:
    return [row for row in rows_held() if row[0] != _name(saved)]


def rows_held() -> list[tuple[bytes, bytes]]:
    rest, rows = files.read_or(NAME, b""), []
    while len(rest) > 2:
        middle = 2 + rest[0]
        end = middle + rest[1] * ENTRY_SIZE
        if end <= len(rest):
            rows.append((rest[2:middle], rest[middle:end]))
        rest = rest[end:]
    return rows


def write_rows(rows: list[tuple[bytes, bytes]]) -> bool:
    packed = [bytes((len(name), len(deeds) // ENTRY_SIZE)) + name + deeds for name, deeds in rows]
    return files.write(NAME, b"".join(packed))
