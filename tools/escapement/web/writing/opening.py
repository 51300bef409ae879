"""Turns what an author brings into a project's files. Every photo loses its place on the way."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import Any

from escapement.adventure.notation import limits
from escapement.adventure.notation.files import YAML_SUFFIXES, locate, owns_its_folder, read_text
from escapement.adventure.notation.names import slug, title_from
from escapement.adventure.notation.phrases import catalog_files
from escapement.adventure.pictures.bitmaps import BadArt
from escapement.adventure.pictures.sharing import without_location
from escapement.adventure.source.faces import ART_SUFFIXES
from escapement.findings import Fault
from escapement.web.writing.outline import outline_of

_SHEETS = (".csv", ".tsv", ".txt", ".xlsx")


def opened(name: str, content: bytes) -> tuple[dict[str, Any], list[str]]:
    """The project in a zip, a YAML file or a spreadsheet, and what was doubtful in the last."""
    with _on_disk(name, content) as file:
        folder, files, warnings = slug(file.stem), {}, list[str]()
        if file.suffix.lower() in _SHEETS:
            text, warnings = _imported(file)
        elif file.suffix.lower() in (".zip", *YAML_SUFFIXES):
            source = locate(file)
            text, files = read_text(source, limits.FILE_BYTES), dict(_beside(source))
            if source != file:
                folder = slug(source.parent.name if owns_its_folder(source) else source.stem)
        else:
            raise Fault(f"{name} is no zip, YAML file or spreadsheet (.xlsx or .csv).")
    state = {"folder": folder, "text": text, "outline": outline_of(text), "files": files}
    return state, warnings


def picture(name: str, content: bytes, taken: list[str]) -> tuple[str, bytes]:
    """The name that it gets in the project, and its content."""
    with _on_disk(name, content) as file:
        clean = _clean(file)
    suffix = ".png" if clean.startswith(b"\x89PNG") else file.suffix.lower()
    suffix = ".jpg" if clean.startswith(b"\xff\xd8") else suffix
    if suffix not in ART_SUFFIXES:
        raise Fault(f"{name} is not a JPEG, HEIC, AVIF, WebP, GIF, PNG or SVG picture.")
    endings = ("", *(f"-{count}" for count in range(2, len(taken) + 2)))
    names = (f"art/{slug(file.stem)}{ending}{suffix}" for ending in endings)
    return next(each for each in names if each not in map(str.lower, taken)), clean


def _beside(source: Path) -> Iterator[tuple[str, bytes]]:
    """All that an adventure can use, and nothing else."""
    folder = source.parent
    catalogs = catalog_files(folder)
    for file in sorted(folder.rglob("[!.]*")):
        name = file.relative_to(folder).as_posix()
        if file.is_file() and file.suffix.lower() in ART_SUFFIXES:
            yield name, _clean(file)
        elif file.is_file() and (file in catalogs or name.startswith("fonts/")):
            yield name, file.read_bytes()


def _clean(file: Path) -> bytes:
    try:
        return without_location(file)
    except BadArt as error:
        raise Fault(f"{file.name} {error}.") from error


def _imported(file: Path) -> tuple[str, list[str]]:
    from escapement.adventure.importing.sheets import read_sheet  # with it comes openpyxl
    from escapement.adventure.importing.writing import imported

    made = imported(file, read_sheet(file), title_from(file.stem))
    return made.source.decode(), [f"{each.line}: {each.message}" for each in made.warnings]


@contextmanager
def _on_disk(name: str, content: bytes) -> Iterator[Path]:
    """A fault names the file as its author knows it."""
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, PurePosixPath(name.replace("\\", "/")).name.lstrip(".") or "file")
        file.write_bytes(content)
        try:
            yield file
        except Fault as fault:
            raise Fault(str(fault).replace(str(file), file.name)) from fault
