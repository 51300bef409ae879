"""Collects the records of one language, with their texts, pictures and tunes made ready."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from escapement.adventure.machines.stock import Size
from escapement.adventure.model import Art, Text
from escapement.adventure.records import Media, Prose, Value, encode, shape_of
from escapement.findings import Finding, Severity
from escapement.table import fonts, lines, media
from gamebox.rules.adventure import BLOB
from gamebox.table.blocks import key_of
from gamebox.ui.wrap import COLUMNS

# Past this size a record's longer texts become blobs, so that no read needs much memory.
_LARGE_RECORD = 1500
_LONG_TEXT = 24
_SPRITE_PIECE = 1000  # bytes, of whole frames

T = TypeVar("T")


class _Put(NamedTuple):
    made_from: object
    record: bytes
    shape: bytes
    blobs: list[tuple[bytes, int]]
    findings: list[Finding]


@dataclass
class Workshop:
    """What was made for earlier variants in one language, and need not be made again."""

    made: dict[Hashable, Any] = field(default_factory=dict)
    first_put: dict[int, _Put] = field(default_factory=dict)


class Shelf:
    def __init__(self, file: Path, workshop: Workshop | None = None) -> None:
        self.file = file
        self._workshop = workshop or Workshop()
        self._blobs_used: list[tuple[bytes, int]] = []
        self.records: dict[int, bytes] = {}
        self.shapes: dict[int, bytes] = {}
        self.characters: set[str] = set()
        self.findings: list[Finding] = []
        self.facts: dict[str, int] = {}
        """The number of each lock, by its id, and of each flag, by its name."""
        self._blobs: dict[bytes, int] = {}

    def put(self, kind: int, subject: int, record: Value) -> None:
        key = key_of(kind, subject)
        self.shapes[key] = encode(shape_of(record))
        self.records[key] = encode(record)
        if len(self.records[key]) > _LARGE_RECORD:
            self.records[key] = encode(self._spill(record))

    def put_once(
        self, kind: int, subject: int, made_from: object, make: Callable[[], Value]
    ) -> None:
        """The first variant's record serves, if made from the same and with the same blobs."""
        key = key_of(kind, subject)
        first = self._workshop.first_put.get(key)
        if (
            first
            and first.made_from == made_from
            and all(self._numbered(blob) == number for blob, number in first.blobs)
        ):
            self.records[key], self.shapes[key] = first.record, first.shape
            self.findings += first.findings
            return
        self._blobs_used, known = [], len(self.findings)
        self.put(kind, subject, make())
        if not first:
            made = self.records[key], self.shapes[key], self._blobs_used[:], self.findings[known:]
            self._workshop.first_put[key] = _Put(made_from, *made)

    def put_aside(self, kind: int, subject: int, record: Value) -> None:
        """A record that is no part of the game's shape."""
        self.records[key_of(kind, subject)] = encode(record)

    def prose(self, text: Text, columns: int = COLUMNS) -> Prose:
        complaints, prepared = self._once(
            (text, columns), lambda: (list(lines.complaints(text)), lines.prepare(text, columns))
        )
        for complaint in complaints:
            self.complain("warning", "glyph", text, complaint)
        self.characters.update(prepared)
        return Prose(prepared)

    def width(self, prose: Prose) -> int:
        """In pixels."""
        return 6 * fonts.columns(prose)

    def label(self, cards: str) -> str:
        self.characters.update(cards)
        return cards

    def picture(self, art: Art | None) -> Media:
        return self._picture(art, media.PICTURE_SIZE)[0]

    def symbol(self, art: Art | None) -> tuple[Media, int]:
        """Its blob and its width."""
        return self._picture(art, media.SYMBOL_SIZE)

    def sprite(self, art: Art | None, frames: Size, room: Size) -> tuple[Media, int]:
        """Its blob, which names those of its frames, and how many bytes they take."""
        made = self._made(art, (frames, room), lambda path: media.sprite(path, frames, room))
        if not made:
            return Media(0), 0
        width, height, pixels = made
        each = len(pixels) // (frames[0] * frames[1])
        step = _SPRITE_PIECE // each * each
        pieces = [self.blob(pixels[at : at + step]) for at in range(0, len(pixels), step)]
        return self.blob([width, height, pieces]), len(pixels)

    def tune(self, text: Text) -> Media:
        return self.blob(media.tune(text)) if text else Media(0)

    def flag(self, name: str) -> int:
        return self.facts[name]

    def complain(self, severity: Severity, rule: str, where: Text, message: str) -> None:
        file = where.file if where.line else self.file
        self.findings.append(Finding(severity, rule, file, where.line or 1, message))

    def _picture(self, art: Art | None, room: Size) -> tuple[Media, int]:
        pixels = self._made(art, room, lambda path: media.picture(path, room))
        return (self.blob(pixels), pixels[0]) if pixels else (Media(0), 0)

    def _made(self, art: Art | None, how: Hashable, make: Callable[[Path], T]) -> T | None:
        if art:
            try:
                return self._once((art.path, how), lambda: make(art.path))
            except ValueError as reason:
                self.complain("error", "source", Text("", self.file, art.line), str(reason))
        return None

    def _once(self, what: Hashable, make: Callable[[], T]) -> T:
        if what not in self._workshop.made:
            self._workshop.made[what] = make()
        made: T = self._workshop.made[what]
        return made

    def blob(self, value: Value) -> Media:
        return Media(self._numbered(encode(value)))

    def _numbered(self, encoded: bytes) -> int:
        number = self._blobs.setdefault(encoded, len(self._blobs) + 1)
        self.records[key_of(BLOB, number)] = encoded
        self._blobs_used.append((encoded, number))
        return number

    def _spill(self, value: Value) -> Value:
        if isinstance(value, Prose) and len(value) > _LONG_TEXT:
            return self.blob(value)
        return value if isinstance(value, int | str | bytes) else list(map(self._spill, value))
