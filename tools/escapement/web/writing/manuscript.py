"""The files on disk that the page may write, and only while they are as the page last saw them."""

import hashlib
import re
from pathlib import Path
from typing import Any

from escapement.adventure.editing.saving import Outdated, save
from escapement.adventure.notation import limits
from escapement.adventure.notation.files import lies_inside, read_text, revise
from escapement.adventure.notation.phrases import catalog_files
from escapement.files import stamp_of
from escapement.findings import Fault
from escapement.web.writing.changes import BadRequest
from escapement.web.writing.outline import outline_of

_CATALOG = re.compile(r"locale/[\w-]+\.[pP][oO]")
_PICTURE = re.compile(r"art/[\w-]+\.(jpg|png|webp|gif|svg)")


class Manuscript:
    def __init__(self, source: Path) -> None:
        self._source = source
        self._folder = source.parent
        self._made: set[str] = set()
        """The files that the page has added. Undo may take these away, and no others."""

    def read(self) -> dict[str, Any]:
        text, catalogs = self._text(), self._catalogs()
        return {
            "folder": self._folder.resolve().name,
            "text": text,
            "outline": outline_of(text),
            "files": catalogs,
            "revision": _revision(text, catalogs),
        }

    def glance(self) -> tuple[str, str]:
        """The revision, and a text that changes whenever a picture or a font does."""
        files = sorted([*self._folder.glob("art/**/*"), *self._folder.glob("fonts/*")])
        return _revision(self._text(), self._catalogs()), _digest([*map(stamp_of, files)])

    def write(self, revision: str, text: str, files: dict[str, bytes | None]) -> str:
        """Gives the new revision. A file that is None is removed."""
        before, catalogs = self._text(), self._catalogs()
        if _revision(before, catalogs) != revision:
            raise Outdated
        if len(text.encode()) > limits.FILE_BYTES:
            raise Fault(f"The source would pass the limit of {limits.FILE_BYTES / 1e6:g} MB.")
        for name in files:
            is_own = name in self._made or not (self._folder / name).exists()
            may_write = _CATALOG.fullmatch(name) or (_PICTURE.fullmatch(name) and is_own)
            if not may_write or not (is_own or files[name] is not None):
                raise BadRequest("That is not a file that this page changes.")
        for file in (self._source, *(self._folder / name for name in files)):
            if not lies_inside(file, self._folder):
                raise Fault(f"{file} is a link to a file outside its folder, and is left alone.")
        for name, content in files.items():
            self._put(name, content)
        if text != before:
            save(self._source, before, text)
        return _revision(text, self._catalogs())

    def _put(self, name: str, content: bytes | None) -> None:
        file = self._folder / name
        if content is None:
            file.unlink(missing_ok=True)
            return
        if not file.exists():
            self._made.add(name)
        file.parent.mkdir(exist_ok=True)
        revise(file, content)

    def _text(self) -> str:
        return read_text(self._source, limits.FILE_BYTES)

    def _catalogs(self) -> dict[str, bytes]:
        files = (file for file in catalog_files(self._folder) if lies_inside(file, self._folder))
        return {f"locale/{file.name}": file.read_bytes() for file in files}


def _revision(text: str, catalogs: dict[str, bytes]) -> str:
    return _digest([text, catalogs])


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:16]
