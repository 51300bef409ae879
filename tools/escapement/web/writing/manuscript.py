"""The one file that the page may write, and only while it is as the page last saw it."""

import hashlib
from pathlib import Path

from escapement.adventure.editing.saving import Outdated, save
from escapement.adventure.notation import limits
from escapement.adventure.notation.files import lies_inside, read_text
from escapement.adventure.notation.tree import parse
from escapement.adventure.source.reader import read_edition
from escapement.findings import Fault
from escapement.web.writing.changes import changed

_UNDONE_AT_MOST = 50


def revision_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


class Manuscript:
    def __init__(self, file: Path) -> None:
        self.file = file
        self._earlier: list[tuple[str, str]] = []
        """The text before each change, and the revision that the change made."""

    def text(self) -> str:
        return read_text(self.file, limits.FILE_BYTES)

    def change(self, revision: object, card: object, changes: object) -> str:
        """Gives the new revision."""
        before = self.text()
        if revision_of(before) != revision:
            raise Outdated
        document = parse(self.file, before)
        read_edition(document)
        made = self._write(before, changed(document, card, changes))
        self._earlier = [*self._earlier[-_UNDONE_AT_MOST:], (before, made)]
        return made

    def can_undo(self, revision: object) -> bool:
        return bool(self._earlier) and self._earlier[-1][1] == revision

    def undo(self) -> str:
        now = self.text()
        if not self.can_undo(revision_of(now)):
            raise Outdated
        made = self._write(now, self._earlier[-1][0])
        self._earlier.pop()
        return made

    def _write(self, before: str, after: str) -> str:
        if not lies_inside(self.file, self.file.parent):
            raise Fault(f"{self.file} is a link to a file outside its folder, and is left alone.")
        save(self.file, before, after)
        return revision_of(after)
