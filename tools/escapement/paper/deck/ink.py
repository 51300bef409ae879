"""Which ink can be found on what lies under a number."""

import functools
from collections.abc import Iterable, Sequence
from math import cbrt, hypot
from statistics import fmean, median

from escapement.adventure.pictures.photos import samples
from escapement.paper.deck.paint import channels, mix, written

Pixel = tuple[float, ...]
Pixels = Sequence[Pixel]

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
        self._face = samples(png)
        self._frame = frame
        self._zoom = zoom

    def around(self, x: float, y: float, size: float, figures: int) -> Pixels:
        """What a mark covers, as rows of red, green and blue."""
        frame, zoom, dots = self._frame, self._zoom, DPI / 25.4

        def span(start: float, whole: float, centre: float, length: float) -> tuple[int, int]:
            middle, half = start + zoom * whole * centre / 100, zoom * length / 2
            return max(0, int((middle - half) * dots)), int((middle + half) * dots) + 1

        top, bottom = span(frame["top"], frame["height"], y, size)
        left, right = span(frame["left"], frame["width"], x, 0.75 * size * figures)
        right, bottom = min(right, self._face.width), min(bottom, self._face.height)
        covered = self._face.part(left, top, right - left, bottom - top).values
        return list(zip(*(covered[each :: self._face.depth] for each in range(3)), strict=True))


def choose_ink(ground: Pixels) -> tuple[str, str | None]:
    """A shade of the ground's own colour and, if the ground is too busy for any, a rim for it."""
    usual = written([median(channel) for channel in zip(*ground, strict=True)])
    ink = _shade(usual, WANTED)
    lights, inks = list(map(_lightness, ground)), _lightness(_pixel(ink))
    mean = fmean(lights)
    spread = fmean((light - mean) ** 2 for light in lights) ** 0.5
    if _percentile((abs(light - inks) for light in lights), 5) >= WANTED / 2 and spread < BUSY:
        return ink, None
    return _shade(usual, WANTED_IN_A_RIM), usual


def can_be_found(ink: str, ground: Pixels) -> bool:
    """Hue counts for little: small figures are told by their lightness."""
    inked = _pixel(ink)

    def apart(pixel: Pixel) -> float:
        tint = [under - over for under, over in zip(pixel, inked, strict=True)]
        return hypot(_lightness(pixel) - _lightness(inked), (max(tint) - min(tint)) / 12)

    return _percentile(map(apart, ground), 35) >= FAINTEST


def _shade(colour: str, apart: float) -> str:
    lightness = _lightness(_pixel(colour))
    towards = "#000000" if lightness > 52 else "#ffffff"
    shades = (mix(colour, towards, step / 20) for step in range(21))
    return next(each for each in shades if abs(_lightness(_pixel(each)) - lightness) >= apart)


def _pixel(colour: str) -> Pixel:
    return tuple(channels(colour))


def _percentile(values: Iterable[float], share: int) -> float:
    ordered = sorted(values)
    return ordered[len(ordered) * share // 100]


@functools.lru_cache(maxsize=4096)
def _lightness(pixel: Pixel) -> float:
    """CIE L*, which runs from 0 to 100 in steps that look even."""
    shares = (channel / 255 for channel in pixel)
    red, green, blue = (
        ((share + 0.055) / 1.055) ** 2.4 if share > 0.04045 else share / 12.92 for share in shares
    )
    light = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    return 116 * cbrt(light) - 16 if light > 0.008856 else 903.3 * light
