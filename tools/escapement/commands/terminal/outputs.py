"""Writes what a command has made, but never over what someone wrote: a slip in `-o` is easy."""

import os
import re
import zipfile
from contextlib import suppress
from pathlib import Path

from escapement.adventure.notation.files import YAML_SUFFIXES, font_files, yaml_files
from escapement.files import is_input, write_whole
from escapement.findings import Fault

# No command that writes through here makes one of these.
_SOURCES = {*YAML_SUFFIXES, ".po", ".toml", ".csv", ".xlsx", ".jpg", ".jpeg", ".heic", ".webp"}
_SOURCES |= {".heif", ".avif", ".gif"}
_ADVENTURE = re.compile(rb"^(cards|puzzles) *:", re.MULTILINE)
_DRAWING = re.compile(rb"art *: *[\"']?([^\"'\n]{1,255}?\.svg)", re.IGNORECASE)
_MOST_READ = 20_000_000  # bytes of one file


def write_output(path: Path, content: bytes | Path, zip_of: str = "") -> None:
    """`zip_of` is the id of the adventure that `content` packs. It replaces its earlier zip."""
    file = path.resolve()
    if file.is_file() and file.stat().st_size and not is_input(path) and _is_source(file, zip_of):
        raise Fault(f"{path} is, or belongs to, a source, and is left alone. Name another output.")
    write_whole(path, content)


def _is_source(file: Path, zip_of: str) -> bool:
    suffix = file.suffix.lower()
    if suffix == ".zip":
        return not _packs(file, zip_of)
    if suffix in (".png", ".svg", ".gif"):
        return _is_art(file)
    if suffix in (".pdf", ".esc", ".uf2", ".html", ".htm", ".md", ".script"):
        return False
    return suffix in _SOURCES or bool(font_files(file) or _ADVENTURE.search(_read(file)))


def _packs(file: Path, adventure_id: str) -> bool:
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(file) as packed:
        return all(name.startswith(f"{adventure_id}/") for name in packed.namelist())
    return False


def _is_art(picture: Path) -> bool:
    """Whether an adventure in a folder above names it, or a drawing that such a one names does."""
    for folder in picture.parents:
        for text in filter(_ADVENTURE.search, map(_read, yaml_files(folder))):
            drawings = {folder / os.fsdecode(name) for name in _DRAWING.findall(text)}
            if _names(text, picture, folder) or any(
                _names(_read(drawing), picture, drawing.parent) for drawing in drawings
            ):
                return True
    return False


def _names(text: bytes, picture: Path, folder: Path) -> bool:
    path = os.fsencode(Path(os.path.relpath(picture, folder)).as_posix())
    return bool(re.search(rb"(?<![\w./-])(\./)?" + re.escape(path), text, re.IGNORECASE))


def _read(file: Path) -> bytes:
    with suppress(OSError, ValueError):
        if file.is_file():
            with file.open("rb") as opened:
                return opened.read(_MOST_READ)
    return b""
