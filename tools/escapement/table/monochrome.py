"""Turns any picture into pixels that are lit or dark."""

import warnings
from pathlib import Path

from PIL import Image, ImageChops, ImageOps

MOST_PIXELS = 50_000_000
_HALF = 128
_INK = 48  # a shade this near to black or white is one of the two
_MOSTLY = 0.9


def shades_of(path: Path) -> Image.Image:
    """How lit each pixel is. Raises ValueError with a remedy."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(path, formats=["PNG", "JPEG"])
        with image:
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            return _shades(_in_eight_bits(ImageOps.exif_transpose(image) or image))
    except Image.DecompressionBombError as error:
        message = f"The limit is {MOST_PIXELS // 10**6} million pixels. Make it smaller."
        raise ValueError(f"{path.name} is too large. {message}") from error
    except (OSError, SyntaxError) as error:
        raise ValueError(f"The box cannot read {path.name}. Save it as a small PNG.") from error


def lit_pixels(shades: Image.Image, size: tuple[int, int]) -> Image.Image:
    """At its own size each pixel is as it was drawn. Scaled, its greys are dithered."""
    if shades.size == size:
        return _two_tones(shades)
    counts = shades.histogram()
    is_a_drawing = sum(counts[:_INK] + counts[-_INK:]) >= _MOSTLY * sum(counts)
    scaled = ImageOps.autocontrast(shades.resize(size, Image.Resampling.BOX))
    if is_a_drawing:  # its edges stay crisp, and only what is finer than a pixel is dithered
        scaled = scaled.point(lambda grey: min(255, max(0, _HALF + 3 * (grey - _HALF))))
    return scaled.convert("1").convert("L")


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """Pillow would cut 16-bit greys off at 255, where they need dividing."""
    if image.mode.startswith("I"):
        clear = image.info.get("transparency")
        image = image.convert("I").point(lambda grey: grey / 256).convert("L")
        image.info = {} if clear is None else {"transparency": clear // 256}
    return image.convert("RGBA")


def _shades(image: Image.Image) -> Image.Image:
    """What is light is lit. In dark ink on a transparent ground, the ink is."""
    solid = _two_tones(image.getchannel("A"))
    light = ImageChops.darker(image.convert("L"), solid)
    return light if _two_tones(light).getbbox() or not solid.histogram()[0] else solid


def _two_tones(image: Image.Image) -> Image.Image:
    return image.point(lambda shade: 255 * (shade >= _HALF))
