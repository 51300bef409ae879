"""Pictures and tunes, as the box holds them."""

import math
import struct
from pathlib import Path

from escapement.adventure.notation.tunes import parse_tune
from escapement.adventure.pictures.bitmaps import Pixels
from escapement.table import monochrome
from gamebox.ui.wrap import GLUE

PICTURE_SIZE = (128, 48)
SYMBOL_SIZE = (24, 24)
_NOTE_NAMES = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"]


def picture(path: Path, room: tuple[int, int]) -> bytes:
    """Its width, its height and its pixels. Raises ValueError with a remedy."""
    width, height, pixels = sprite(path, (1, 1), room)
    return bytes([width, height]) + pixels


def sprite(path: Path, frames: tuple[int, int], room: tuple[int, int]) -> tuple[int, int, bytes]:
    """The width and height of a frame, and all frames' pixels. Raises ValueError with a remedy.

    A frame that is too large is scaled down to fit the room.
    """
    shades = monochrome.shades_of(path)
    columns, rows = frames
    width, height = shades.width // columns, shades.height // rows
    if not width or not height:
        raise ValueError(f"{path.name} has fewer pixels than frames. Check `frames`.")
    sheet = shades.part(0, 0, width * columns, height * rows)
    scale = min(1, room[0] / width, room[1] / height)
    width, height = max(1, round(width * scale)), max(1, round(height * scale))
    lit = monochrome.lit_pixels(sheet, (width * columns, height * rows))
    corners = [(x * width, y * height) for y in range(rows) for x in range(columns)]
    cut = (lit.part(x, y, width, height) for x, y in corners)
    return width, height, b"".join(map(_bands, cut))


def _bands(lit: Pixels) -> bytes:
    bands = bytearray(lit.width * math.ceil(lit.height / 8))
    width = lit.width
    for place, pixel in enumerate(lit.values):
        if pixel:
            y, x = divmod(place, width)
            bands[y // 8 * width + x] |= 1 << y % 8
    return bytes(bands)


def tune(text: str) -> tuple[str, bytes]:
    """Its written form, and its notes."""
    parsed = parse_tune(text)
    notes = b"".join(struct.pack("<HH", hertz, min(ms, 0xFFFF)) for hertz, ms in parsed.notes)
    if parsed.morse:
        return parsed.morse.replace("   ", " / ").replace(" ", "  "), notes
    usual = min(ms for _, ms in parsed.notes)
    written = " ".join(_written(hertz, ms, usual) for hertz, ms in parsed.notes)
    return written.replace(" ·", GLUE + "·"), notes  # a rest ends a line, and never begins one


def _written(hertz: int, ms: int, shortest: int) -> str:
    """A note's name, with a dash for each doubling of the shortest length."""
    held = "-" * min(3, math.ceil(math.log2(ms / shortest) - 0.1))
    if not hertz:
        return "·" + held
    semitones = round(12 * math.log2(hertz / 440)) + 57
    return f"{_NOTE_NAMES[semitones % 12]}{semitones // 12}{held}"
