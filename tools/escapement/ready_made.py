"""The tables of the shipped adventures, kept from one run to the next: some take seconds."""

import functools
import hashlib
from contextlib import suppress
from pathlib import Path

from escapement import shipped
from escapement.files import replace_whole, stamp_of
from escapement.findings import Fault

_SEAL = hashlib.sha256().digest_size


class ReadyMade:
    """It counts only while no file of that adventure, or of these programs, has changed."""

    def __init__(self, source: Path) -> None:
        from platformdirs import user_cache_path  # which a page does not have

        place = hashlib.sha256(bytes(source)).hexdigest()[:12]
        self._file = user_cache_path("escapement") / f"{source.parent.name}-{place}"
        self._made_from = _programs() + _stamps(source.parent)

    def table(self) -> bytes | None:
        with suppress(OSError):
            kept = self._file.read_bytes()
            if kept == self._sealed(kept[_SEAL:]):
                return kept[_SEAL:]
        return None

    def keep(self, table: bytes) -> None:
        with suppress(OSError, Fault):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            replace_whole(self._file, self._sealed(table))

    def _sealed(self, table: bytes) -> bytes:
        return hashlib.sha256(self._made_from + table).digest() + table


@functools.cache
def _programs() -> bytes:
    return _stamps(Path(__file__).parent) + _stamps(shipped.GAMEBOX)


def _stamps(folder: Path) -> bytes:
    files = (each for each in folder.rglob("*") if each.suffix != ".pyc" and each.is_file())
    return repr(sorted((str(file), stamp_of(file)) for file in files)).encode()
