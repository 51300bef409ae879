"""Which ink can be found on what lies under a number."""

import io

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from escapement.deck.paint import channels, mix, written

Pixels = NDArray[np.float64]

DPI = 127
WANTED = 32
"""The difference in lightness, of 100, that we give a hidden number: quiet, but there."""
WANTED_IN_A_RIM = 45
BUSY = 12
"""A ground whose lightness varies by more than this would break up the figures."""
FAINTEST = 10
"""A chosen ink must differ from most of its ground by this much, or clearly in hue."""


class Underlay:
    """A face without its bare numbers, as a PNG at DPI."""

    def __init__(self, png: bytes, frame: dict[str, float], zoom: float) -> None:
        self._pixels = np.asarray(Image.open(io.BytesIO(png)).convert("RGB"), dtype=np.float64)
        self._frame = frame
        self._zoom = zoom

    def around(self, x: float, y: float, size: float, figures: int) -> Pixels:
        """What a mark covers, as rows of red, green and blue."""
        frame, zoom, dots = self._frame, self._zoom, DPI / 25.4

        def span(start: float, whole: float, centre: float, length: float) -> slice:
            middle, half = start + zoom * whole * centre / 100, zoom * length / 2
            return slice(max(0, int((middle - half) * dots)), int((middle + half) * dots) + 1)

        rows = span(frame["top"], frame["height"], y, size)
        columns = span(frame["left"], frame["width"], x, 0.75 * size * figures)
        return self._pixels[rows, columns].reshape(-1, 3)


def choose_ink(ground: Pixels) -> tuple[str, str | None]:
    """A shade of the ground's own colour and, if the ground is too busy for any, a rim for it."""
    usual = written(np.median(ground, axis=0))
    ink = _shade(usual, WANTED)
    apart = abs(_lightness(ground) - _lightness(_pixels(ink)))
    if np.percentile(apart, 5) >= WANTED / 2 and np.std(_lightness(ground)) < BUSY:
        return ink, None
    return _shade(usual, WANTED_IN_A_RIM), usual


def can_be_found(ink: str, ground: Pixels) -> bool:
    """Hue counts for little: small figures are told by their lightness."""
    apart = abs(_lightness(ground) - _lightness(_pixels(ink)))
    tint = ground - _pixels(ink)
    hue = (tint.max(axis=1) - tint.min(axis=1)) / 12
    return bool(np.percentile(np.hypot(apart, hue), 35) >= FAINTEST)


def _shade(colour: str, apart: float) -> str:
    lightness = _lightness(_pixels(colour))[0]
    towards = "#000000" if lightness > 52 else "#ffffff"
    shades = (mix(colour, towards, step / 20) for step in range(21))
    return next(each for each in shades if abs(_lightness(_pixels(each))[0] - lightness) >= apart)


def _pixels(colour: str) -> Pixels:
    return np.array([channels(colour)], dtype=np.float64)


def _lightness(pixels: Pixels) -> Pixels:
    """CIE L*, which runs from 0 to 100 in steps that look even."""
    shares = pixels / 255
    linear = np.where(shares > 0.04045, ((shares + 0.055) / 1.055) ** 2.4, shares / 12.92)
    light = linear @ np.array([0.2126, 0.7152, 0.0722])
    lightness: Pixels = np.where(light > 0.008856, 116 * np.cbrt(light) - 16, 903.3 * light)
    return lightness
