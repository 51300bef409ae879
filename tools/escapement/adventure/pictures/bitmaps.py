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


def crop_box(size: tuple[float, float], crop: Crop) -> tuple[float, float, float, float]:
    """The part of a picture that fills the window. It never reaches past an edge."""
    scale = min(size[0] / WINDOW[0], size[1] / WINDOW[1]) / crop.zoom
    width, height = WINDOW[0] * scale, WINDOW[1] * scale
    left = max(0, min(size[0] * crop.x / 100 - width / 2, size[0] - width))
    top = max(0, min(size[1] * crop.y / 100 - height / 2, size[1] - height))
    return left, top, min(left + width, size[0]), min(top + height, size[1])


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
