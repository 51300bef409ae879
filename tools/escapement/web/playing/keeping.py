"""The folder in which `escapement play` keeps its games. Several may be running at once."""

import time
from contextlib import suppress
from itertools import count
from pathlib import Path

import click
from filelock import BaseFileLock, FileLock, Timeout
from platformdirs import user_data_path

from escapement.files import replace_whole, stamp_of
from escapement.findings import Fault
from escapement.web.playing.portable.keeper import SHARED

_PATIENCE = 2  # seconds to wait for another run, which holds the shared file for milliseconds


class Folder:
    """A `Store` of the keeper."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or user_data_path("escapement", appauthor=False)
        self._locks: dict[str, BaseFileLock] = {}
        self._has_warned = False

    def names(self) -> list[str]:
        files = sorted(self.path.glob("games/[!.]*.json"), key=_written_at)
        return [f"games/{file.stem}" for file in files]

    def read(self, name: str) -> str | None:
        try:
            return self._file(name).read_text("utf-8", "replace")
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError:
            return ""  # it is set aside, and so not written over

    def write(self, name: str, text: str) -> bool:
        try:
            self._file(name).parent.mkdir(parents=True, exist_ok=True)
            replace_whole(self._file(name), text.encode())
        except (Fault, OSError) as error:
            self._warn(error)
            return False
        return True

    def remove(self, name: str) -> None:
        with suppress(OSError):
            self._file(name).unlink()

    def set_aside(self, name: str) -> None:
        file = self._file(name)
        names = (file.with_suffix(f".unread{number or ''}") for number in count())
        try:
            aside = file.rename(next(each for each in names if not each.exists()))
        except OSError as error:
            self._warn(error)
            return
        click.echo(f"{file} is damaged or too new. It is set aside as {aside.name}.", err=True)

    def hold(self, name: str) -> bool:
        """The system lets go of a lock when its run ends, even by a crash."""
        lock = FileLock(self.path / "locks" / name.replace("/", "-"), thread_local=False)
        try:
            (self.path / "locks").mkdir(parents=True, exist_ok=True)
            lock.acquire(timeout=_PATIENCE if name == SHARED else 0)
        except Timeout:
            return False
        except (OSError, NotImplementedError):
            return True  # a folder that takes no lock can still be read
        self._locks[name] = lock
        return True

    def release(self, name: str) -> None:
        if lock := self._locks.pop(name, None):
            lock.release()

    def now(self) -> float:
        return time.time()

    def _file(self, name: str) -> Path:
        return self.path / f"{name}.json"

    def _warn(self, error: Exception) -> None:
        if not self._has_warned:
            click.echo(f"This game cannot be kept for the next run. {error}", err=True)
        self._has_warned = True


def _written_at(file: Path) -> int:
    return (stamp_of(file) or (0, 0))[0]
