"""The saved game: one small file, replaced whole at every step. It has the steps to undo too."""

import struct

from gamebox.storage import files
from gamebox.survival.rules.history import History
from gamebox.survival.rules.record import unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.survival.rules.game import Game

VERSION = 1
_NAME = "survival"
# While this file exists the game is offered at power-on. gamebox.home.welcome knows its name.
_OPEN = "survival.open"
_ROLLS = "survival.rolls"
_HEAD, _HEAD_SIZE = "<BH", 3  # the version, and the length of the record


def save(record: bytes, history: History) -> bool:
    return files.write(_NAME, struct.pack(_HEAD, VERSION, len(record)) + record + history.pack())


def load() -> "tuple[Game, History] | None":
    """Raises files.Damaged."""
    content = files.read(_NAME)
    if content is None:
        return None
    if len(content) < _HEAD_SIZE or content[0] != VERSION:
        raise files.Damaged
    end = _HEAD_SIZE + struct.unpack_from(_HEAD, content)[1]
    try:
        return unpack(content[_HEAD_SIZE:end]), History(content[end:])
    except ValueError:
        raise files.Damaged


def mark_open() -> bool:
    return files.exists(_OPEN) or files.write(_OPEN, b"")


def keep_dice(faces: bytes) -> None:
    """Those on show. They are the marker's content, and go with it."""
    files.write(_OPEN, faces)


def kept_dice() -> bytes:
    return files.read_or(_OPEN, b"")


def keep_rolls(packed: bytes) -> None:
    files.write(_ROLLS, packed)


def kept_rolls() -> bytes:
    return files.read_or(_ROLLS, b"")


def forget_rolls() -> None:
    files.remove(_ROLLS)


def set_aside() -> None:
    files.remove(_OPEN)


def discard() -> None:
    files.remove(_NAME)
