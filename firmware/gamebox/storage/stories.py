"""What happened in the latest games, for the debrief. docs/formats.md has the fields."""

import os

from gamebox.storage import files, volumes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

NAME = "stories"
STORY, NAMES = '{"story":[%d,%d],', '{"names":%d,'  # how the two kinds of line begin
_VOLUME = 15_000  # bytes, after which the next begins
_BLOCK = 4088  # what littlefs puts in one
_SHARE = 38  # blocks
_LEFT_FREE = 8  # blocks, for the saved game and the results themselves
_NOTICE = 6  # blocks: more than the longest story


def has(game: int, mark: int) -> bool:
    return any(volumes.holds(name, STORY % (game, mark)) for name in _shelf()[-1:])


def keep(game: int, story: "Iterable[str]", key: int, names: "Iterable[str]") -> None:
    """Each volume has the names for its own stories, so the oldest can go by itself."""
    shelf = _shelf()
    while _free() < _LEFT_FREE:
        if not shelf:
            return
        files.remove(shelf.pop(0))
    if not shelf or files.size(shelf[-1]) >= _VOLUME:
        first = max([game] + [each + 1 for each in volumes.firsts(NAME)])
        shelf.append(volumes.name_of(NAME, first))
    is_named = volumes.holds(shelf[-1], '"of":%d,' % key)  # only whole names are followed by that
    if volumes.append(shelf[-1], [story] if is_named else [names, story]):
        while _blocks(shelf) > _SHARE:
            files.remove(shelf.pop(0))


def last_to_go_soon(latest: int) -> int:
    """The number of a game, or 0."""
    shelf = _shelf()
    if shelf and (_blocks(shelf) > _SHARE - _NOTICE or _free() < _LEFT_FREE + 2):
        return volumes.firsts(NAME)[1] - 1 if shelf[1:] else latest
    return 0


def _shelf() -> list[str]:
    return [volumes.name_of(NAME, first) for first in volumes.firsts(NAME)]


def _blocks(shelf: list[str]) -> int:
    return sum([files.size(name) // _BLOCK + 1 for name in shelf])


def _free() -> int:
    """A page's MicroPython has no flash to ask about."""
    return os.statvfs("/")[3] if hasattr(os, "statvfs") else _SHARE
