"""A file of results is a box's own lines, between a heading and an end."""

import io

from gamebox.storage import files, results, stories, volumes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Mapping

VERSION = 2
HEADING = b"escapement results 2"
END = b"end"


def is_volume(name: str) -> bool:
    series, _dot, first = name.partition(".")
    return series in (results.NAME, stories.NAME) and first.isdigit()


def lines_of(held: "Mapping[str, bytes]") -> "Iterator[bytes]":
    """Of the files in a box's /save, oldest first. One that is damaged is empty."""
    try:
        former = files.unsealed(io.BytesIO(held.get(results.NAME, b""))) or b""
        yield from filter(None, former.split(b"\n"))
    except files.Damaged:
        yield b""
    for name in sorted(filter(is_volume, held), key=lambda name: (len(name), name)):
        yield from map(volumes.unsealed, filter(None, held[name].split(b"\n")))


def file_of(lines: "Iterable[bytes]") -> bytes:
    return (
        HEADING + b"".join([volumes.sealed(line) for line in lines if line]) + b"\n" + END + b"\n"
    )
