"""What a darkroom is asked for, and what it gives back."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from escapement.adventure.face_model import Crop

Size = tuple[int, int]

WINDOW = (1300, 1560)
"""The picture's window at 600 dpi."""
MOST_BYTES = 900_000
"""That one bitmap adds to a PDF."""


class BadArt(Exception):
    """Its text completes a sentence that begins with the file's name."""


class TooLarge(BadArt):
    """It has too many pixels to be decoded."""


@dataclass(frozen=True)
class Bitmap:
    content: bytes
    format: str
    natural: Size
    """Its size in pixels when upright, before it was cropped or scaled."""


class Pixels(NamedTuple):
    """In reading order, with as many bytes for each pixel."""

    width: int
    height: int
    values: bytes

    @property
    def depth(self) -> int:
        return len(self.values) // (self.width * self.height)

    def part(self, left: int, top: int, width: int, height: int) -> "Pixels":
        depth = self.depth
        starts = ((y * self.width + left) * depth for y in range(top, top + height))
        rows = (self.values[start : start + width * depth] for start in starts)
        return Pixels(width, height, b"".join(rows))


class Darkroom(Protocol):
    """Decodes, scales and encodes photos. Each method raises BadArt."""

    def samples(self, content: bytes, most: int) -> Pixels:
        """Of a PNG with at most so many pixels, as they are stored."""

    def greys(self, content: bytes, most: int) -> tuple[Pixels, bytes]:
        """How light and how opaque each pixel of a PNG or a JPEG is, when it is upright."""

    def prepared(self, content: bytes, crop: Crop | None, most: Size) -> Bitmap:
        """For print: upright, cropped, no larger than needed, and with no metadata."""

    def afresh(self, content: bytes, most_bytes: int) -> tuple[bytes, str]:
        """Whole, but with no record of the place; and its format."""
