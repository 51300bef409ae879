"""The adventures that are on a box."""

import io
from dataclasses import dataclass
from typing import IO, cast

from escapement.hardware.usb.contents import ADVENTURES
from escapement.hardware.usb.link import Link
from escapement.hardware.usb.requests import call
from escapement.hardware.usb.survey import Survey
from gamebox.table.header import SUFFIX, Header, read_header
from gamebox.table.records import DAMAGED, BadTable
from gamebox.ui.wrap import BREAK, GLUE


@dataclass(frozen=True)
class Entry:
    id: str
    size: int
    header: Header | None
    trouble: str = ""
    """Why there is no header: "damaged" or "too new"."""


class _FileOnBox:
    """As much of a file as `read_header` needs."""

    def __init__(self, link: Link, path: str, size: int) -> None:
        self._link, self._path, self._size = link, path, size
        self._at = 0

    def read(self, count: int) -> bytes:
        # No real header is longer, and the box has little memory.
        content = self._link.read(self._path, self._at, min(count, 16384)) or b""
        self._at += len(content)
        return content

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._at = offset + (0, self._at, self._size)[whence]
        return self._at


def paths(box: Survey) -> dict[str, str]:
    """Each table's path, by the adventure's id."""
    tables = sorted(path for path in box.under(ADVENTURES) if path.endswith(SUFFIX))
    return {path.removeprefix(f"{ADVENTURES}/").removesuffix(SUFFIX): path for path in tables}


def header(link: Link, path: str, size: int) -> Header:
    """Raises BadTable."""
    return read_header(cast("IO[bytes]", _FileOnBox(link, path, size)))


def titles(head: Header) -> dict[str, str]:
    """By language, without the marks that tell the box where to break them."""
    plain = str.maketrans({BREAK: "", GLUE: " "})
    return {language: head.titles[language].translate(plain) for language in head.languages}


def entries(link: Link, box: Survey) -> list[Entry]:
    found = []
    for name, path in paths(box).items():
        size = box.sizes[path]
        try:
            head = box.headers[path] = header(link, path, size)
            if link.ask(call("checksum", path, head.body)) != head.checksum:
                raise BadTable(DAMAGED)
            found.append(Entry(name, size, head))
        except BadTable as bad:
            found.append(Entry(name, size, None, str(bad)))
    return found
