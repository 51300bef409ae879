"""Turns any picture into pixels that are lit or dark.

Every sum rounds as it does in Pillow 13, so that a source goes on giving the same table.
"""

from pathlib import Path

from escapement.adventure.pictures.bitmaps import BadArt, Pixels, Size, TooLarge
from escapement.adventure.pictures.photos import MOST_PIXELS, greys

_HALF = 128
_INK = 48  # a shade this near to black or white is one of the two
_MOSTLY = 0.9
_TWO_TONES = bytes(255 * (shade >= _HALF) for shade in range(256))
_CRISP = bytes(min(255, max(0, _HALF + 3 * (shade - _HALF))) for shade in range(256))


def shades_of(path: Path) -> Pixels:
    """What is light is lit. In dark ink on a transparent ground, the ink is.

    Raises ValueError with a remedy.
    """
    try:
        shades, opaque = greys(path.read_bytes())
    except TooLarge as error:
        message = f"The limit is {MOST_PIXELS // 10**6} million pixels. Make it smaller."
        raise ValueError(f"{path.name} is too large. {message}") from error
    except (OSError, BadArt) as error:
        raise ValueError(f"The box cannot read {path.name}. Save it as a small PNG.") from error
    solid = opaque.translate(_TWO_TONES)
    if 0 not in solid:
        return shades
    light = (int.from_bytes(shades.values) & int.from_bytes(solid)).to_bytes(len(solid))
    return shades._replace(values=light if 255 in light.translate(_TWO_TONES) else solid)


def lit_pixels(shades: Pixels, size: Size) -> Pixels:
    """At its own size each pixel is as it was drawn. Scaled, its greys are dithered."""
    if (shades.width, shades.height) == size:
        return Pixels(*size, shades.values.translate(_TWO_TONES))
    inked = shades.values.translate(None, bytes(range(_INK, 256 - _INK)))
    scaled = _stretched(_scaled(shades, *size).values)
    if len(inked) >= _MOSTLY * len(shades.values):
        # A drawing's edges stay crisp, and only what is finer than a pixel is dithered.
        scaled = scaled.translate(_CRISP)
    return Pixels(*size, _dithered(scaled, size[0]))


def _scaled(shades: Pixels, width: int, height: int) -> Pixels:
    if shades.height - height > 2 * (shades.width - width):
        return _narrowed(_mirrored(_narrowed(_mirrored(shades), height)), width)
    return _mirrored(_narrowed(_mirrored(_narrowed(shades, width)), height))


def _mirrored(shades: Pixels) -> Pixels:
    """Its rows become columns."""
    width, height, values = shades
    return Pixels(height, width, b"".join(values[x::width] for x in range(width)))


def _narrowed(shades: Pixels, width: int) -> Pixels:
    """Each pixel is the mean of those that it covers."""
    scale, values, spans = shades.width / width, shades.values, []
    for centre in ((x + 0.5) * scale for x in range(width)):
        near = range(int(centre - scale / 2 + 0.5), int(centre + scale / 2 + 0.5))
        covered = [x for x in near if -0.5 < (x - centre + 0.5) * (1 / scale) <= 0.5]
        spans.append((covered[0], covered[-1] + 1, int(2**22 / len(covered) + 0.5)))
    means = (
        (sum(values[row + start : row + end]) * weight + 2**21) >> 22
        for row in range(0, len(values), shades.width)
        for start, end, weight in spans
    )
    return Pixels(width, shades.height, bytes(min(255, mean) for mean in means))


def _stretched(shades: bytes) -> bytes:
    """From black to white."""
    darkest, lightest = min(shades), max(shades)
    if darkest == lightest:
        return shades
    scale = 255 / (lightest - darkest)
    return bytes(int(shade * scale - darkest * scale) for shade in shades)


def _dithered(shades: bytes, width: int) -> bytes:
    """Floyd and Steinberg's way. What a pixel is owed is counted in sixteenths."""
    lit, below = bytearray(), [0] * (width + 2)
    for start in range(0, len(shades), width):
        owed, below = below, [0] * (width + 2)
        for x, shade in enumerate(shades[start : start + width], 1):
            shade = min(255, max(0, shade + int(owed[x] / 16)))
            lit.append(255 * (shade > _HALF))
            error = shade - lit[-1]
            owed[x + 1] += 7 * error
            below[x - 1] += 3 * error
            below[x] += 5 * error
            below[x + 1] += error
    return bytes(lit)
