"""An author's picture files as they may be passed on: whole, but with no record of the place."""

import base64
import html
import io
import re
from pathlib import Path
from urllib.parse import unquote

from PIL import Image, ImageOps

from escapement.paper.deck.art import EMBEDDED, MAX_BYTES, read_file
from escapement.paper.deck.photos import BadArt, opened

_HELD = re.compile(EMBEDDED.pattern.encode() + rb"""([^"')]*)""", re.IGNORECASE)
_HARMLESS = {"dpi", "gamma", "srgb", "chromaticity", "transparency", "aspect", "icc_profile"}


def without_location(path: Path) -> bytes:
    """To be stored under the same name. Raises BadArt.

    A HEIC comes back as a JPEG, for want of an encoder. Pictures are read by their content.
    """
    content = read_file(path)
    if path.suffix.lower() == ".svg":
        return _HELD.sub(_held_afresh, content)
    return _afresh(content)[0]


def _held_afresh(link: re.Match[bytes]) -> bytes:
    try:
        held = base64.b64decode(unquote(html.unescape(link[1].decode())))
    except ValueError as error:
        raise BadArt("holds a picture that is damaged. Insert it again") from error
    content, kind = _afresh(held)
    return f"data:image/{kind};base64,".encode() + base64.b64encode(content)


def _afresh(content: bytes) -> tuple[bytes, str]:
    """From its pixels alone: a phone may note the place in a film that it appends, too."""
    with opened(content, 4000) as (image, _):
        image.load()
        kind = image.format.lower() if image.format in ("PNG", "GIF", "WEBP") else "jpeg"
        if kind == "png" and _HARMLESS.issuperset(image.info):
            return content, kind
        ImageOps.exif_transpose(image, in_place=True)
        image.info = {key: value for key, value in image.info.items() if key in _HARMLESS}
        if kind == "jpeg" and image.has_transparency_data:
            kind = "png"
        return _saved(image, kind), kind


def _saved(image: Image.Image, kind: str) -> bytes:
    for quality in (92, 80, 50):
        saved = io.BytesIO()
        image.save(saved, kind, quality=quality, icc_profile=image.info.get("icc_profile"))
        if saved.tell() <= MAX_BYTES:
            break
    return saved.getvalue()
