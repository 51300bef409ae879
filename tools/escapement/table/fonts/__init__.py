"""The box's fonts. LICENCES.md says whose they are, and convert.py how these files were made."""

import functools
import gzip
import struct
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from escapement.table.fonts.heights import Rows, for_labels, raised
from escapement.table.fonts.proportional import narrowed

FOLDER = Path(__file__).parent

# Latin, Greek, Cyrillic and common punctuation. A table carries whatever else it needs.
_BUILT_IN = (
    "".join(
        chr(code)
        for first, last in [
            (0x20, 0x7E),
            (0xA0, 0x17F),
            (0x384, 0x3CE),
            (0x400, 0x45F),
            (0x490, 0x491),
        ]
        for code in range(first, last + 1)
    )
    + "ȘșȚț–—‖‘’‚“”„•…‹›€←↑→↓■□★♥♪✉\ufffd"
)
_ASCII = _BUILT_IN[: _BUILT_IN.index("~") + 1]
# Two signs that the 5x8 font lacks, and three that are hard to make out in it.
_OWN_TINY = {
    "★": bytes.fromhex("243c1f3c24"),
    "✉": bytes.fromhex("3e262a263e"),
    "*": bytes.fromhex("14083e0814"),
    "#": bytes.fromhex("143e143e14"),
    ".": bytes.fromhex("0060600000"),
}


@dataclass(frozen=True)
class Face:
    width: int
    height: int
    glyphs: Mapping[str, bytes]
    """Each as the display holds it: a byte for each column of each band of eight rows."""

    def packed(self, wanted: Iterable[str]) -> bytes:
        characters = sorted(set(wanted) & self.glyphs.keys())
        codes = [ord(each) for each in characters]
        runs = [(at, code) for at, code in enumerate(codes) if not at or codes[at - 1] != code - 1]
        index = b"".join(struct.pack("<HH", *run) for run in runs) + struct.pack("<H", len(codes))
        head = struct.pack("<BBH", self.width, self.height, len(runs))
        return head + index + b"".join(self.glyphs[each] for each in characters)


@functools.cache
def _load(name: str, width: int, height: int) -> Face:
    rows = gzip.decompress((FOLDER / f"{name}.hex.gz").read_bytes()).decode().split()
    pairs = (row.split(":") for row in rows)
    return Face(width, height, {chr(int(code, 16)): bytes.fromhex(bits) for code, bits in pairs})


def body() -> Face:
    return _load("6x12", 6, 12)


def wide() -> Face:
    return _load("b12", 12, 12)


@functools.cache
def tiny() -> Face:
    """For a device's `tiny`, whose author counts on five pixels a letter."""
    return Face(5, 8, {**_load("5x8", 5, 8).glyphs, **_OWN_TINY})


@functools.cache
def book() -> Face:
    """The proportional one. Its glyphs stand at the left of their cells."""
    glyphs = {each: raised(_rows(pixels, 6, 12)) for each, (pixels, _) in _narrowed().items()}
    return Face(6, 12, {each: _pixels(rows, 6) for each, rows in glyphs.items()})


@functools.cache
def small() -> Face:
    """For headers, legends and notes: the letters of the prose, with the 5x8 font's signs."""
    return Face(5, 8, {each: _pixels(_small_rows(each), 5) for each in _narrowed()})


def _small_rows(character: str) -> Rows:
    pixels, step = _narrowed()[character]
    if not character.isalpha() and character not in "0:¡¿":
        rows = _rows(tiny().glyphs[character], 5, 8)
        while any(rows) and not any(row & 1 for row in rows) and not character.isdigit():
            rows = [row >> 1 for row in rows]
        # Beyond ASCII the two faces share their widths, which spares the box's heap.
        if character in _ASCII or max(rows).bit_length() < step:
            return rows
    return for_labels(character, _rows(pixels, 6, 12))


def _small_step(character: str) -> int:
    """Digits are all alike, so that a running clock stands still."""
    width = 4 if character.isdigit() else max(_small_rows(character)).bit_length()
    return width + 1 if width else 3


def _rows(pixels: bytes, width: int, height: int) -> Rows:
    return [
        sum((pixels[y // 8 * width + x] >> y % 8 & 1) << x for x in range(width))
        for y in range(height)
    ]


def _pixels(rows: Rows, width: int) -> bytes:
    return bytes(
        sum((row >> x & 1) << y for y, row in enumerate(rows[top : top + 8]))
        for top in range(0, len(rows), 8)
        for x in range(width)
    )


@functools.cache
def _narrowed() -> dict[str, tuple[bytes, int]]:
    return narrowed(
        {each: body().glyphs[each] for each in sorted(_BUILT_IN) if each in body().glyphs}
    )


def columns(text: str) -> int:
    narrow = body().glyphs
    return len(text) + sum(c > "~" and c not in narrow and c in wide().glyphs for c in text)


def can_draw(character: str) -> bool:
    return character in body().glyphs or character in wide().glyphs


@functools.cache
def font_file() -> bytes:
    faces = [face.packed(_BUILT_IN) for face in (body(), small(), book())]
    widths = bytes(map(_small_step, _ASCII)) + bytes(step for _, step in _narrowed().values())
    return bytes([len(faces)]) + b"".join(faces) + widths + b"\x01" + tiny().packed(_BUILT_IN)


def extra_glyphs(used: Iterable[str]) -> bytes:
    """The faces that a table lends the box."""
    extra = {each for each in set(used).difference(_BUILT_IN) if each > "~"}
    narrow = extra & body().glyphs.keys()
    faces = [body().packed(narrow)] if narrow else []
    if any(each in wide().glyphs for each in extra - narrow):
        faces.append(wide().packed(extra - narrow))
    return bytes([len(faces)]) + b"".join(faces)
