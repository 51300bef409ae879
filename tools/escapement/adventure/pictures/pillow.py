"""The darkroom on a computer.

Each photo is written afresh from its pixels, so a phone's record of the place cannot come along.
"""

import io
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import Image, ImageCms, ImageOps

from escapement.adventure.face_model import Crop
from escapement.adventure.pictures.bitmaps import (
    MOST_BYTES,
    WINDOW,
    BadArt,
    Bitmap,
    Pixels,
    Size,
    TooLarge,
    crop_box,
)

if sys.version_info < (3, 15):
    import pi_heif as heif
else:
    import pillow_heif as heif

MAX_PIXELS = 64_000_000
_FORMATS = ["PNG", "JPEG", "WEBP", "AVIF", "HEIF", "GIF"]
_HARMLESS = {"dpi", "gamma", "srgb", "chromaticity", "transparency", "aspect", "icc_profile"}
_TOO_LARGE = f"has more than {MAX_PIXELS // 1_000_000} million pixels. 1300 x 1560 is plenty"

heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


def samples(content: bytes, most: int) -> Pixels:
    with _opened(content, None, most, ["PNG"]) as (image, _):
        return Pixels(*image.size, (image.convert("L") if image.mode == "1" else image).tobytes())


def greys(content: bytes, most: int) -> tuple[Pixels, bytes]:
    with _opened(content, None, most, ["PNG", "JPEG"]) as (image, _):
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode.startswith("I"):  # 16 bits of grey, which a plain conversion would clip
            clear = image.info.get("transparency")
            image = image.convert("I").point(lambda grey: grey / 256).convert("L")
            image.info = {} if clear is None else {"transparency": clear // 256}
        image = image.convert("RGBA")
        return Pixels(*image.size, image.convert("L").tobytes()), image.getchannel("A").tobytes()


def prepared(content: bytes, crop: Crop | None, most: Size) -> Bitmap:
    with _opened(content, round(max(most) * (crop.zoom if crop else 1))) as (image, stored):
        drawn = image.format in ("PNG", "GIF")
        lying = image.size
        ImageOps.exif_transpose(image, in_place=True)
        natural = stored if image.size == lying else (stored[1], stored[0])
        image = _scaled(image, crop, most)
    return Bitmap(*_encoded(image, drawn), natural)


def afresh(content: bytes, most_bytes: int) -> tuple[bytes, str]:
    """From its pixels alone: a phone may note the place in a film that it appends, too."""
    with _opened(content, 4000) as (image, _):
        image.load()
        kind = image.format.lower() if image.format in ("PNG", "GIF", "WEBP") else "jpeg"
        if kind == "png" and _HARMLESS.issuperset(image.info):
            return content, kind
        ImageOps.exif_transpose(image, in_place=True)
        image.info = {key: value for key, value in image.info.items() if key in _HARMLESS}
        if image.mode == "CMYK":  # which few browsers show in its true colours
            image = _scaled(image, None, image.size)
        if kind == "jpeg" and image.has_transparency_data:
            kind = "png"
        for quality in (92, 80, 50):
            saved = io.BytesIO()
            image.save(saved, kind, quality=quality, icc_profile=image.info.get("icc_profile"))
            if saved.tell() <= most_bytes:
                break
        return saved.getvalue(), kind


@contextmanager
def _opened(
    content: bytes, needed: int | None, most: int = MAX_PIXELS, formats: list[str] = _FORMATS
) -> Iterator[tuple[Image.Image, Size]]:
    """It, and its size in the file: a large JPEG is decoded with sides no longer than needed."""
    try:
        with warnings.catch_warnings(action="ignore"):  # of a large size, or of odd metadata
            image = Image.open(io.BytesIO(content), formats=formats)
            stored = image.size
            image.draft(None, (needed, needed) if needed else None)
            if image.width * image.height > most:
                raise TooLarge(_TOO_LARGE)
            yield image, stored
    except Image.DecompressionBombError as error:
        raise TooLarge(_TOO_LARGE) from error
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError) as error:
        raise BadArt(
            "is damaged, or is not a JPEG, HEIC, AVIF, WebP, GIF, PNG or SVG picture"
        ) from error


def _scaled(image: Image.Image, crop: Crop | None, most: Size) -> Image.Image:
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):  # 16 bits of grey, which a plain conversion would clip
        image = image.point(lambda grey: grey / 257).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if (
        profile and image.mode in ("CMYK", "L") and mode == "RGB"
    ):  # the profile says what its inks look like
        image, profile = _in_srgb(image, profile, mode), None
    if image.mode != mode:
        image = image.convert(mode)
    if crop:
        box = crop_box(image.size, crop)
        unit = max(1, round(min(box[2] - box[0], WINDOW[0]) / 5))
        image = image.resize((5 * unit, 6 * unit), Image.Resampling.LANCZOS, box, reducing_gap=2)
    else:
        image.thumbnail(most, Image.Resampling.LANCZOS)
    if profile:  # phones use wider colours than a PDF assumes
        image = _in_srgb(image, profile, mode)
    image.info = {}
    return image


def _in_srgb(image: Image.Image, profile: bytes, mode: str) -> Image.Image:
    """As it is, if the profile is damaged or is for another kind of picture."""
    try:
        converted = ImageCms.profileToProfile(
            image, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode=mode
        )
    except ImageCms.PyCMSError:
        return image
    return converted or image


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
