"""Keeps the box's files and the cards between runs of `escapement play`.

box.json has the settings, scores, results and the companion's game, whatever is played.
A saved game lies in games/, under its adventure's id, so a run with other adventures leaves it be.
"""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click
from platformdirs import user_data_path

from escapement.files import write_whole
from escapement.findings import Fault
from escapement.web.playing.portable.remote import RemoteBox
from escapement.web.playing.portable.room import KEPT_VERSION, Room

_SHARED = ("settings", "scores", "results", "survival")  # how the names of those files begin
_TIMER = "_timer"  # the plain timer's game has no id, and no id looks like this


class Keeper:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or user_data_path("escapement", appauthor=False)
        self._shared = self.folder / "box.json"
        self._game: Path | None = None  # the file of the game that the box holds
        self._last: dict[str, Any] = {}
        self._written: dict[Path, dict[str, Any]] = {}
        self._has_warned = False

    def bring_back(self, room: Room, box: RemoteBox, language: str | None) -> None:
        """A language that is asked for takes the place of the one that was kept."""
        if self._read(self._shared, room) and language:
            settings = box.load("gamebox.storage.settings").Settings()
            settings.language = language
            settings.save()

    def bring_back_game(self, room: Room, box: RemoteBox, adventures: Iterable[str]) -> None:
        """The box holds one game: that which was played last, of those that it can play."""
        if self._game:
            return
        files = [file for file in map(self._file_of, [*adventures, ""]) if file.is_file()]
        for file in sorted(files, key=lambda file: file.stat().st_mtime_ns, reverse=True):
            if self._read(file, room):
                self._game = file
                return

    def keep(self, room: Room, box: RemoteBox) -> None:
        kept = room.kept()
        if kept == self._last:
            return
        self._last = kept
        shared = {name: data for name, data in kept["files"].items() if name.startswith(_SHARED)}
        own = {name: data for name, data in kept["files"].items() if name not in shared}
        name = _saved_adventure(box)
        game = None if name is None else self._file_of(name)
        try:
            self._write(self._shared, shared, {}, [])
            if game:
                tables = {each: at for each, at in kept["tables"].items() if each == name}
                self._write(game, own, tables, [name])
            if self._game and self._game != game:
                self._game.unlink(missing_ok=True)
                self._written.pop(self._game, None)
            self._game = game
        except (Fault, OSError) as error:
            if not self._has_warned:
                click.echo(f"This game cannot be kept for the next run. {error}", err=True)
            self._has_warned = True

    def _file_of(self, adventure: str) -> Path:
        return self.folder / "games" / f"{adventure or _TIMER}.json"

    def _read(self, file: Path, room: Room) -> bool:
        if not file.is_file():
            return False
        try:
            kept = json.loads(file.read_bytes())
            room.restore(kept)
        except (ValueError, RecursionError):
            aside = file.replace(file.with_suffix(".unread"))
            click.echo(f"{file} is damaged or too new. It is set aside as {aside.name}.", err=True)
            return False
        self._written[file] = kept
        return True

    def _write(self, file: Path, files: object, tables: object, played: object) -> None:
        """Only what this run has changed: another may be going on beside it."""
        kept = {"version": KEPT_VERSION, "files": files, "tables": tables, "played": played}
        if files and kept != self._written.get(file):
            file.parent.mkdir(parents=True, exist_ok=True)
            write_whole(file, json.dumps(kept).encode())
            self._written[file] = kept


def _saved_adventure(box: RemoteBox) -> str | None:
    try:
        saved = box.load("gamebox.storage.saved_game").load()
    except box.load("gamebox.storage.files").Damaged:
        return None
    return saved.adventure if saved else None
