"""The Worker's end of the editor: a copy of the project's files, and a darkroom on a canvas."""

import hashlib
import pkgutil
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any

from escapement.adventure.face_model import Crop
from escapement.adventure.notation.files import SOURCE_NAME, lies_inside
from escapement.adventure.notation.names import slug
from escapement.adventure.pictures import photos
from escapement.adventure.pictures.bitmaps import MOST_BYTES, WINDOW, BadArt, Bitmap, Pixels, Size
from escapement.adventure.pictures.plain_png import PlainPng

_TOP = Path("/projects")
_KEPT = (4000, 4000)
"""The most pixels of a photo that a project keeps."""


class Undeveloped(BaseException):
    """A canvas answers later, and not every browser lets Python wait. So the call is made again."""


class Canvas:
    """A `Darkroom`. PNGs for the box are left to Python, so that tables are the command's."""

    def __init__(self) -> None:
        self.developed: dict[str, dict[str, Any]] = {}

    def samples(self, content: bytes, most: int) -> Pixels:
        raise photos.NoDarkroom("is damaged, or is not a PNG that is stored upright")

    def greys(self, content: bytes, most: int) -> tuple[Pixels, bytes]:
        return self.samples(content, most), b""

    def prepared(self, content: bytes, crop: Crop | None, most: Size) -> Bitmap:
        window = crop and vars(crop) | {"shape": WINDOW[0] / WINDOW[1]}
        made = self._develop(content, most=WINDOW if crop else most, crop=window, bytes=MOST_BYTES)
        return Bitmap(made["content"], made["format"], (made["width"], made["height"]))

    def afresh(self, content: bytes, most_bytes: int) -> tuple[bytes, str]:
        with suppress(BadArt):
            if not (png := PlainPng(content)).has_profile:
                return png.stripped(), "png"
        made = self._develop(content, most=_KEPT, crop=None, bytes=most_bytes)
        return made["content"], made["format"]

    def _develop(self, content: bytes, **job: Any) -> dict[str, Any]:
        key = f"{hashlib.sha256(content).hexdigest()} {job}"
        if key not in self.developed:
            raise Undeveloped({"key": key, "content": content, **job})
        if not self.developed[key]:
            raise BadArt("is damaged, or is of a kind that this browser cannot read. Use a JPEG")
        return self.developed[key]


_canvas = Canvas()
_hands: dict[str, Any] = {}


def begin(folder: str) -> None:
    """Another project."""
    photos.installed = _canvas
    shutil.rmtree(_TOP, ignore_errors=True)
    (_TOP / slug(folder)).mkdir(parents=True)
    _hands.clear()


def put(files: list[tuple[str, str | bytes | None]]) -> None:
    (folder,) = _TOP.iterdir()
    for name, content in files:
        if content is None:
            (folder / name).unlink(missing_ok=True)
        elif lies_inside(folder / name, folder):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)


def ask(hand: str, name: str, values: list[Any]) -> dict[str, Any]:
    """`hand` is `desk` or `easel`."""
    if hand not in _hands:
        (folder,) = _TOP.iterdir()
        kind = pkgutil.resolve_name(f"{__package__}.{hand}:{hand.title()}")
        _hands[hand] = kind(folder / SOURCE_NAME)
    try:
        return {"answer": getattr(_hands[hand], name)(*values)}
    except Undeveloped as wanted:
        return {"develop": wanted.args[0]}


def developed(key: str, made: dict[str, Any]) -> None:
    """Empty, if the canvas could not read it."""
    _canvas.developed[key] = made
