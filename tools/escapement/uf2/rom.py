"""The firmware as a ROMFS image, from which our own MicroPython runs it in place.

The image is a head, then the firmware's files end to end. The head is itself one of those
files, so that a box can put the image together: see firmware/rom.py. It holds a comment, which
is one line of a digest and the files' names, and the folders, which point into what follows.
"""

import hashlib
from collections.abc import Iterator, Mapping

HEAD = "rom.head"
SIZE = 320 * 1024
"""What boards/runtime sets aside for it, just below the filesystem."""

_FILESYSTEM = b"\xd2\xcd\x31"
_COMMENT, _POINTER, _FOLDER, _FILE = b"\1", b"\3", b"\4", b"\5"
_RECORD_START = 4  # a kind and a length

Spans = dict[str, tuple[int, int]]
"""The offset and size of each file, by its path."""


def head(files: Mapping[str, bytes]) -> bytes:
    """Of the image that these files make, packs being opened into their modules."""
    body = b"".join(files.values())
    spans = dict(_spans(files))
    digest = hashlib.sha256(repr(spans).encode() + body).hexdigest()[:16]
    line = " ".join([digest, *files]).encode() + b"\n"
    size = 2 * _RECORD_START + len(line) + len(_folder(spans, 0))
    line += b"\n" * ((size + len(body)) % 2)  # an image's size must be even
    size += (size + len(body)) % 2
    records = _record(_COMMENT, line) + _folder(spans, size) + _COMMENT + _number(len(body))
    return _FILESYSTEM + _number(size + len(body)) + records


def image(firmware: Mapping[str, bytes]) -> bytes:
    line = firmware[HEAD][len(_FILESYSTEM) + 3 + _RECORD_START :].partition(b"\n")[0]
    _digest, *names = line.decode().split()
    return b"".join(firmware[name] for name in (HEAD, *names))


def _spans(files: Mapping[str, bytes]) -> Iterator[tuple[str, tuple[int, int]]]:
    start = 0
    for name, content in files.items():
        if name.endswith(".pack"):
            folder = name.removesuffix(".pack").replace(".", "/")
            index = content.partition(b"\n")[0].decode()
            for module, offset, size in map(str.split, index.split("/")[1:]):
                yield f"{folder}/{module}.mpy", (start + len(index) + 1 + int(offset), int(size))
        else:
            yield name, (start, len(content))
        start += len(content)


def _folder(spans: Spans, body: int) -> bytes:
    """`body` is where the files begin."""
    records = b""
    folders: dict[str, Spans] = {}
    for path, (offset, size) in spans.items():
        name, _, rest = path.partition("/")
        if rest:
            folders.setdefault(name, {})[rest] = (offset, size)
        else:
            pointer = _record(_POINTER, _number(size) + _number(body + offset))
            records += _record(_FILE, _name(name) + pointer)
    # Folders first: every import passes through them.
    inner = (_record(_FOLDER, _name(name) + _folder(held, body)) for name, held in folders.items())
    return b"".join(inner) + records


def _record(kind: bytes, payload: bytes) -> bytes:
    return kind + _number(len(payload)) + payload


def _name(name: str) -> bytes:
    return bytes([len(name)]) + name.encode()


def _number(value: int) -> bytes:
    """Always three bytes, so that the head's size does not depend on the offsets in it."""
    return bytes([0x80 | value >> 14, 0x80 | value >> 7 & 0x7F, value & 0x7F])
