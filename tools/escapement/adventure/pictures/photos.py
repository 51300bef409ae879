"""The one way to a bitmap's pixels. A drawing needs Python alone, and a photo a darkroom.

Python is slow at decoding, so a large PNG goes to the darkroom too, where there is one.
"""

import io
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from png import Writer

from escapement.adventure.face_model import Crop
from escapement.adventure.pictures.bitmaps import (
    MOST_BYTES,
    WINDOW,
    BadArt,
    Bitmap,
    Darkroom,
    Pixels,
    Size,
)
from escapement.adventure.pictures.plain_png import PlainPng

T = TypeVar("T")

MOST_PIXELS = 50_000_000
_SMALL = 40_000
"""So many pixels are decoded in about the time that it takes to load Pillow."""

installed: Darkroom | None = None
"""Where there is no Pillow, as in a browser, the program puts its own darkroom here."""


class NoDarkroom(BadArt):
    """Nothing here can decode a photo."""


def darkroom() -> Darkroom:
    if installed:
        return installed
    try:
        from escapement.adventure.pictures import pillow
    except ImportError as error:
        raise NoDarkroom("is a photo or is damaged, and Pillow is not installed") from error
    return pillow


def samples(content: bytes) -> Pixels:
    return _decoded(
        content,
        lambda png: png.samples(MOST_PIXELS),
        lambda room: room.samples(content, MOST_PIXELS),
    )


def greys(content: bytes) -> tuple[Pixels, bytes]:
    return _decoded(
        content, lambda png: png.greys(MOST_PIXELS), lambda room: room.greys(content, MOST_PIXELS)
    )


def prepared(content: bytes, crop: Crop | None = None, most: Size = WINDOW) -> Bitmap:
    def as_it_is(png: PlainPng) -> Bitmap:
        (width, height), stripped = png.size, png.stripped()
        fits = width <= most[0] and height <= most[1] and len(stripped) <= MOST_BYTES
        if crop or png.bits > 8 or not fits:
            return darkroom().prepared(content, crop, most)
        png.samples(MOST_PIXELS)  # to find any damage
        return Bitmap(stripped, "png", png.size)

    return _decoded(content, as_it_is, lambda room: room.prepared(content, crop, most))


def for_a_print_shop(drawn: bytes, dpi: int) -> bytes:
    """One of Typst's PNGs without its alpha, and with the resolution that gives the card's size."""
    width, height, values = samples(drawn)
    colours, dots, file = bytearray(values), round(dpi / 0.0254), io.BytesIO()
    del colours[3::4]
    resolution = {"x_pixels_per_unit": dots, "y_pixels_per_unit": dots, "unit_is_meter": True}
    rows = (colours[start : start + 3 * width] for start in range(0, len(colours), 3 * width))
    Writer(width, height, greyscale=False, compression=3, **resolution).write_packed(file, rows)
    return file.getvalue()


def _decoded(
    content: bytes, plainly: Callable[[PlainPng], T], otherwise: Callable[[Darkroom], T]
) -> T:
    """The darkroom has the last word on damage: it forgives more than pypng does."""
    png = None
    with suppress(BadArt):
        png = PlainPng(content)
        if png.size[0] * png.size[1] <= _SMALL and not png.has_profile:
            return plainly(png)
    try:
        return otherwise(darkroom())
    except NoDarkroom:
        if png is None:
            raise
        return plainly(png)
