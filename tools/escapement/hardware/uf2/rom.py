"""The firmware as a ROMFS image, from which our own MicroPython runs it in place.

The image is a head, then the firmware's files end to end. The head is itself one of those
files, so that a box can put the image together: see firmware/rom.py. It holds two comments (a
line with a digest and the files' names, and the list of names.py) and then the folders, which
point into what follows.
"""

import hashlib
from collections.abc import Iterator, Mapping

from escapement.hardware.uf2 import names

HEAD = "rom.head"
SIZE = 320 * 1024
"""What boards/runtime sets aside for it, just below the filesystem."""

_FILESYSTEM = b"\xd2\xcd\x31"
_COMMENT, _POINTER, _FOLDER, _FILE = b"\1", b"\3", b"\4", b"\5"
_RECORD_START = 4  # a kind and a length
_RECORDS_AT = 6  # after the filesystem's mark and size; its pointers count from here
_LINE_AT = _RECORDS_AT + _RECORD_START

Spans = dict[str, tuple[int, int]]
"""The offset and size of each file, by its path."""


def head(files: Mapping[str, bytes]) -> bytes:
    """Of the image that these files make, packs being opened into their modules."""
    body = b"".join(files.values())
    spans = dict(_spans(files))
    digest = hashlib.sha256(repr(spans).encode() + body).hexdigest()[:16]
    line = " ".join([digest, *files]).encode() + b"\n"
    line += b"\n" * (-(_LINE_AT + len(line)) % 4)  # the list of names is read by whole words
    list_at = _LINE_AT + len(line) + _RECORD_START
    in_modules = {
        name: offset + place
        for path, (offset, size) in spans.items()
        if path.endswith(".mpy")
        for name, place in names.of_module(body[offset : offset + size])
    }
    # `import` makes a name of each module's path, and of its dotted name.
    modules = [path.removesuffix(".mpy") for path in spans if path.endswith(".mpy")]
    dotted = {module.removesuffix("/__init__").replace("/", ".") for module in modules}
    others = [name.encode() for name in (*sorted(dotted), *map("/rom/{}.mpy".format, modules))]

    def records(size: int) -> bytes:
        body_at = _RECORDS_AT + size
        offsets = {name: body_at + offset for name, offset in in_modules.items()}
        listing = names.listing(offsets, others, list_at)
        folders = _folder(spans, size)
        listing += bytes((len(listing) + len(folders) + len(body)) % 2)  # the size must be even
        comments = _record(_COMMENT, line) + _record(_COMMENT, listing)
        return comments + folders + _COMMENT + _number(len(body))

    size = len(records(0))
    return _FILESYSTEM + _number(size + len(body)) + records(size)


def image(firmware: Mapping[str, bytes]) -> bytes:
    line = firmware[HEAD][_LINE_AT:].partition(b"\n")[0]
    _digest, *parts = line.decode().split()
    return b"".join(firmware[name] for name in (HEAD, *parts))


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
