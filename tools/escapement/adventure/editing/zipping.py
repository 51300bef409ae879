"""Packs an adventure's source, with all the files that it names, into a zip to pass on."""

import io
import os
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import fields, is_dataclass
from pathlib import Path

from escapement.adventure.model import Adventure, Art
from escapement.adventure.notation.archive import refuse_too_large
from escapement.adventure.notation.catalogs import read_catalog
from escapement.adventure.notation.files import lies_inside
from escapement.adventure.notation.phrases import belongs_to_another, catalog_files
from escapement.adventure.pictures.art import linked_files
from escapement.adventure.pictures.bitmaps import BadArt
from escapement.adventure.pictures.sharing import without_location
from escapement.files import note_input
from escapement.findings import AdventureFault, Fault, Finding


def pack_source(adventure: Adventure, *variants: Adventure) -> bytes:
    """The same source always gives the same bytes. A deck that `check` refuses is packed too.

    Its other `variants` may name other pictures.
    """
    folder = adventure.file.parent
    contents = {adventure.file.name: adventure.file.read_bytes()}
    for path, content in [*_pictures(adventure, variants), *_other_files(adventure)]:
        if not lies_inside(path, folder):
            raise Fault(f"{path} is a link to a file outside its folder. Copy the file there.")
        note_input(path)
        contents[_name(path, folder)] = content
    refuse_too_large(adventure.file, {name: len(each) for name, each in contents.items()})
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in contents.items():
            # The folder's name keeps the adventure's id, whatever the zip is called.
            member = zipfile.ZipInfo(f"{adventure.id}/{name}")
            member.external_attr = 0o100644 << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _name(path: Path, folder: Path) -> str:
    """By which the source knows it, even if that is a link."""
    if not path.is_relative_to(folder):
        path, folder = path.resolve(), folder.resolve()
    return Path(os.path.normpath(path.relative_to(folder))).as_posix()


def _pictures(adventure: Adventure, variants: Sequence[Adventure]) -> Iterator[tuple[Path, bytes]]:
    seen: set[Path] = set()
    for art in _named_in([adventure, *variants]):
        try:
            named = [] if art.path in seen else [art.path]
            named += linked_files(art.path, adventure.file.parent) if named else []
            for path in named:
                if path not in seen:
                    seen.add(path)
                    yield path, without_location(path)
        except BadArt as error:
            message = f"{art.path.name} {error}."
            found = Finding("error", "art", adventure.file, art.line, message)
            raise AdventureFault([found]) from error


def _named_in(part: object) -> Iterator[Art]:
    """Through the whole model, so that no new key or kind of machine can be forgotten."""
    if isinstance(part, Art):
        yield part
    elif is_dataclass(part):
        yield from _named_in([getattr(part, field.name) for field in fields(part)])
    elif isinstance(part, dict | list | tuple):
        for each in part.values() if isinstance(part, dict) else part:
            yield from _named_in(each)


def _other_files(adventure: Adventure) -> Iterator[tuple[Path, bytes]]:
    """Its translations, and its fonts with their licences."""
    folder = adventure.file.parent
    for file in catalog_files(folder):
        if not belongs_to_another(read_catalog(file, folder), adventure.file):
            yield file, file.read_bytes()
    for file in sorted(folder.glob("fonts/**/[!.]*")):
        if file.is_file():
            yield file, file.read_bytes()
