"""Lines that are only ever added to, in files such as `results.51`, which begins with game 51.

Each line ends with its own checksum, so damage costs only that line. No file is held whole.
"""

import os
from binascii import crc32

from gamebox.storage import files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

_PIECE = 512
_SEAL = 9  # a space and eight digits


def firsts(series: str) -> list[int]:
    """The first game of each volume, ascending."""
    try:
        names = [name.partition(".") for name in os.listdir(files.FOLDER)]
    except OSError:
        return []
    return sorted([int(first) for name, _dot, first in names if name == series and first.isdigit()])


def name_of(series: str, first: int) -> str:
    return "%s.%d" % (series, first)


def sealed(line: bytes) -> bytes:
    return b"\n" + line + _seal(crc32(line))


def unsealed(line: bytes) -> bytes:
    """Empty if it is damaged."""
    content = line[:-_SEAL]
    return content if line[-_SEAL:] == _seal(crc32(content)) else b""


def append(name: str, lines: "Iterable[Iterable[str]]") -> bool:
    """Each line comes in pieces. A power cut keeps all of them or none. False if it is full."""
    try:
        if not files.exists(name):
            files.overwrite(name, 0, b"")
        with files.change, open(files.path_of(name), "r+b") as file:
            file.seek(0, 2)
            for pieces in lines:
                checksum, length = 0, 0
                file.write(b"\n")
                try:
                    for piece in pieces:
                        encoded = piece.encode()
                        length += file.write(encoded)
                        checksum = crc32(encoded, checksum)
                except MemoryError:  # a file cannot be cut short, and half a line would be damage
                    file.seek(-length, 2)
                    for _ in range(length):
                        file.write(b"\n")
                    raise
                file.write(_seal(checksum))
    except OSError:
        return False
    return True


def short_lines(name: str) -> "Iterator[bytes]":
    """Those that are whole."""
    rest = b""
    try:
        with open(files.path_of(name), "rb") as file:
            while piece := file.read(_PIECE):
                *lines, rest = (rest[-_PIECE:] + piece).split(b"\n")
                yield from filter(None, map(unsealed, lines))
    except OSError:
        pass
    yield from filter(None, [unsealed(rest)])


def holds(name: str, text: str) -> bool:
    wanted, held = text.encode(), b""
    try:
        with open(files.path_of(name), "rb") as file:
            while piece := file.read(_PIECE):
                held = held[-len(wanted) :] + piece
                if wanted in held:
                    return True
    except OSError:
        pass
    return False


def _seal(checksum: int) -> bytes:
    return (" %08x" % checksum).encode()
