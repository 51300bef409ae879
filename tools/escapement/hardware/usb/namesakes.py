"""An adventure is known on the box by its id alone, and two adventures may have the same one."""

import io
import struct
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass

from escapement.hardware.usb import shelf
from escapement.hardware.usb.contents import table_path
from escapement.hardware.usb.link import Link
from escapement.hardware.usb.survey import Survey, fetch
from gamebox.storage import files, results, saved_game, volumes
from gamebox.storage.journal import Journal
from gamebox.table.header import read_header
from gamebox.table.records import BadTable

_BY_ID = ("scores", "results")  # in both, each line opens with an id
_JOURNAL_HEAD = struct.Struct("<8xB")


@dataclass(frozen=True)
class Namesake:
    id: str
    title: str
    held_title: str | None
    """None if it was removed, and only its scores are left."""

    def describe(self) -> str:
        if self.held_title is None:
            held = "scores of an adventure that was removed"
        else:
            held = f'"{self.held_title}"'
        return f'Under the id `{self.id}` the box has {held}, and "{self.title}" has that id too.'


def look_up(link: Link, box: Survey, tables: Mapping[str, bytes]) -> None:
    """Adds to the survey what the other functions here need, for these tables."""
    new = {table_path(name) for name in tables if not box.holds(table_path(name), tables[name])}
    if not new:
        return
    fetch_saves(link, box)
    for path in sorted((new & box.sizes.keys()) - box.headers.keys()):
        with suppress(BadTable):  # a table that is damaged is there to be flashed again
            box.headers[path] = shelf.header(link, path, box.sizes[path])


def fetch_saves(link: Link, box: Survey) -> None:
    """Those that name adventures."""
    fetch(link, box, map(files.path_of, (*_BY_ID, *_volumes(box), saved_game.NAME)))


def find(box: Survey, tables: Mapping[str, bytes]) -> Iterator[Namesake]:
    """It is the same adventure if it has the same title, in any language."""
    for name, table in tables.items():
        path = table_path(name)
        with suppress(BadTable):
            titles = [*shelf.titles(read_header(io.BytesIO(table))).values()]
            if path not in box.sizes:
                lines = [b"\n" + box.saved(kept)[1] for kept in _BY_ID] + [*_volumes(box).values()]
                if any(f"\n{name} ".encode() in each for each in lines):
                    yield Namesake(name, titles[0], None)
            elif path in box.headers and not box.holds(path, table):
                held = [*shelf.titles(box.headers[path]).values()]
                if {*map(str.casefold, held)}.isdisjoint(map(str.casefold, titles)):
                    yield Namesake(name, titles[0], held[0])


def set_aside(box: Survey, names: list[str]) -> dict[str, bytes | None]:
    """What must change in /save for those ids to begin afresh. None removes a file.

    Their scores and results are kept, as those of `ID.old`, which no adventure can be called.
    """
    changes: dict[str, bytes | None] = {}
    if not names:
        return changes
    starts = tuple(f"{name} ".encode() for name in names)

    def rename(line: bytes) -> bytes:
        return line.replace(b" ", b".old ", 1) if line.startswith(starts) else line

    for kept in _BY_ID:
        version, content = box.saved(kept)
        renamed = b"\n".join(map(rename, content.split(b"\n")))
        if renamed != content:
            changes[files.path_of(kept)] = files.sealed(renamed, version)
    for kept, content in _volumes(box).items():
        lines = [*filter(None, map(volumes.unsealed, content.split(b"\n")))]
        if any(line.startswith(starts) for line in lines):
            changes[files.path_of(kept)] = b"".join(map(volumes.sealed, map(rename, lines)))
    if adventure_of(box.saved(saved_game.NAME)[1]) in names:
        changes[files.path_of(saved_game.NAME)] = None
    return changes


def _volumes(box: Survey) -> dict[str, bytes]:
    """Those of the results, by name. They are empty until they are fetched."""
    paths = (path for path in box.sizes if path.startswith(files.path_of(f"{results.NAME}.")))
    return {path.rpartition("/")[2]: box.contents.get(path, b"") for path in paths}


def adventure_of(game: bytes) -> str | None:
    try:
        (length,) = _JOURNAL_HEAD.unpack_from(game)
        label = game[_JOURNAL_HEAD.size :][:length]
        return saved_game.SavedGame(Journal(saved_game.NAME, label)).adventure
    except (struct.error, ValueError):
        return None
