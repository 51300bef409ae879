"""An author's picture files as they may be passed on: whole, but with no record of the place."""

import base64
import html
import re
from pathlib import Path
from urllib.parse import unquote

from escapement.adventure.pictures.art import EMBEDDED, MAX_BYTES, read_file
from escapement.adventure.pictures.bitmaps import BadArt
from escapement.adventure.pictures.photos import darkroom

_HELD = re.compile(EMBEDDED.pattern.encode() + rb"""([^"')]*)""", re.IGNORECASE)


def without_location(path: Path) -> bytes:
    """To be stored under the same name. Raises BadArt.

    A HEIC comes back as a JPEG, for want of an encoder. Pictures are read by their content.
    """
    content = read_file(path)
    if path.suffix.lower() == ".svg":
        return _HELD.sub(_held_afresh, content)
    return darkroom().afresh(content, MAX_BYTES)[0]


def _held_afresh(link: re.Match[bytes]) -> bytes:
    try:
        held = base64.b64decode(unquote(html.unescape(link[1].decode())))
    except ValueError as error:
        raise BadArt("holds a picture that is damaged. Insert it again") from error
    content, kind = darkroom().afresh(held, MAX_BYTES)
    return f"data:image/{kind};base64,".encode() + base64.b64encode(content)
