"""Bitmaps made ready for print: upright, cropped, no larger than needed, and with no metadata.

Each is written afresh from its pixels, so a phone's record of the place cannot come along.
"""

import io
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from PIL import Image, ImageCms, ImageOps

from escapement.adventure.face_model import Crop

if sys.version_info < (3, 15):
    import pi_heif as heif
else:
    import pillow_heif as heif

MAX_PIXELS = 64_000_000
WINDOW = (1300, 1560)
"""The picture's window at 600 dpi."""
MOST_BYTES = 900_000
"""That one bitmap adds to a PDF."""

_TOO_LARGE = f"has more than {MAX_PIXELS // 1_000_000} million pixels. 1300 x 1560 is plenty"

heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


class BadArt(Exception):
    """Its text completes a sentence that begins with the file's name."""


@dataclass(frozen=True)
class Bitmap:
    content: bytes
    format: str
    natural: tuple[int, int]
    """Its size in pixels when upright, before it was cropped or scaled."""


def prepared(content: bytes, crop: Crop | None = None, most: tuple[int, int] = WINDOW) -> Bitmap:
    with opened(content, round(max(most) * (crop.zoom if crop else 1))) as (image, stored):
        drawn = image.format in ("PNG", "GIF")
        lying = image.size
        ImageOps.exif_transpose(image, in_place=True)
        natural = stored if image.size == lying else (stored[1], stored[0])
        image = _scaled(image, crop, most)
    return Bitmap(*_encoded(image, drawn), natural)


@contextmanager
def opened(content: bytes, needed: int) -> Iterator[tuple[Image.Image, tuple[int, int]]]:
    """It, and its size in the file: a large JPEG is decoded with sides no longer than needed."""
    try:
        with warnings.catch_warnings(action="ignore"):  # of a large size, or of odd metadata
            image = Image.open(io.BytesIO(content), formats=["PNG", "JPEG", "WEBP", "HEIF", "GIF"])
            stored = image.size
            image.draft(None, (needed, needed))
            if image.width * image.height > MAX_PIXELS:
                raise BadArt(_TOO_LARGE)
            yield image, stored
    except Image.DecompressionBombError as error:
        raise BadArt(_TOO_LARGE) from error
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError) as error:
        raise BadArt("is damaged, or is not a JPEG, HEIC, WebP, PNG or SVG picture") from error


def crop_box(size: tuple[float, float], crop: Crop) -> tuple[float, float, float, float]:
    """The part of a picture that fills the window. It never reaches past an edge."""
    scale = min(size[0] / WINDOW[0], size[1] / WINDOW[1]) / crop.zoom
    width, height = WINDOW[0] * scale, WINDOW[1] * scale
    left = max(0, min(size[0] * crop.x / 100 - width / 2, size[0] - width))
    top = max(0, min(size[1] * crop.y / 100 - height / 2, size[1] - height))
    return left, top, min(left + width, size[0]), min(top + height, size[1])


def _scaled(image: Image.Image, crop: Crop | None, most: tuple[int, int]) -> Image.Image:
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):  # 16 bits of grey, which a plain conversion would clip
        image = image.point(lambda grey: grey / 257).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if image.mode != mode:
        image, profile = image.convert(mode), None
    if crop:
        box = crop_box(image.size, crop)
        unit = max(1, round(min(box[2] - box[0], WINDOW[0]) / 5))
        image = image.resize((5 * unit, 6 * unit), Image.Resampling.LANCZOS, box, reducing_gap=2)
    else:
        image.thumbnail(most, Image.Resampling.LANCZOS)
    if profile:  # phones use wider colours than a PDF assumes
        try:
            srgb = ImageCms.createProfile("sRGB")
            ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, inPlace=True)
        except ImageCms.PyCMSError:
            pass
    image.info = {}
    return image


def _encoded(image: Image.Image, drawn: bool) -> tuple[bytes, str]:
    """A drawing stays lossless if it is small enough so, and what is transparent stays so."""
    clear = image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255)
    if not clear:
        image = image.convert("RGB")
    lossless = drawn or clear
    while True:
        saved = io.BytesIO()
        image.save(saved, "PNG" if lossless else "JPEG", quality=82)
        if saved.tell() <= MOST_BYTES:
            return saved.getvalue(), "png" if lossless else "jpeg"
        if lossless and not clear:
            lossless = False
        else:
            image = ImageOps.scale(image, 0.95 * (MOST_BYTES / saved.tell()) ** 0.5)
