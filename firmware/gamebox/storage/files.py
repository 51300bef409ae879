"""Small files with a version and a checksum, each replaced whole or not at all."""

import os
import struct
from binascii import crc32

try:
    from micropython import kbd_intr
except ImportError:  # on a computer

    def kbd_intr(_character: int) -> None:  # type: ignore[misc]
        pass


TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import IO

FOLDER = "/save"
VERSION = 1
NEWEST = 2  # of the saved game's files; the others have not changed
_HEAD = "<BHI"  # version, length and checksum of what follows
_HEAD_SIZE = 7
# littlefs keeps a file up to this size inside its directory, where a write rarely erases.
_INLINE = 512


class Damaged(Exception):
    pass


class _Change:
    """Surrounds every change to the flash.

    Ctrl-C can break into littlefs, and a file left half open is committed as it stands at the
    next soft reset. So it is ignored for these few milliseconds: `escapement` sends it again.
    """

    def __init__(self) -> None:
        # Told when a change, which may stop the processor, begins and ends.
        self.announce: Callable[[bool], None] = lambda _begins: None

    def __enter__(self) -> None:
        self.announce(True)
        kbd_intr(-1)

    def __exit__(self, *_exception: object) -> None:
        kbd_intr(3)
        self.announce(False)


change = _Change()


def path_of(name: str) -> str:
    return FOLDER + "/" + name


def size(name: str) -> int:
    return os.stat(path_of(name))[6]


def exists(name: str) -> bool:
    try:
        size(name)
    except OSError:
        return False
    return True


def read(name: str) -> "bytes | None":
    """None if there is no such file. Raises Damaged."""
    try:
        with open(path_of(name), "rb") as file:
            return unsealed(file)
    except OSError:
        return None


def unsealed(file: "IO[bytes]") -> "bytes | None":
    """Raises Damaged."""
    head = file.read(_HEAD_SIZE)
    if not head:
        return None  # the power went between its creation and its first write
    if len(head) < _HEAD_SIZE:
        raise Damaged
    version, length, checksum = struct.unpack(_HEAD, head)
    content = file.read(length)
    if not VERSION <= version <= NEWEST or len(content) != length or crc32(content) != checksum:
        raise Damaged
    return content


def read_or(name: str, otherwise: bytes) -> bytes:
    try:
        return read(name) or otherwise
    except Damaged:
        return otherwise


def sealed(content: bytes, version: int = VERSION) -> bytes:
    return struct.pack(_HEAD, version, len(content), crc32(content)) + content


def write(name: str, content: bytes, version: int = VERSION) -> bool:
    """False if the flash would not take it; the old content then stands."""
    if len(content) > 0xFFFF:
        return False
    whole = sealed(content, version)
    try:
        if len(whole) <= _INLINE:
            overwrite(name, 0, whole)
        else:
            replace(name, whole)
    except OSError:
        return False
    return True


def overwrite(name: str, offset: int, content: bytes) -> None:
    """Does not truncate, so a failure before the write leaves the old content."""
    with change:
        try:
            file = open(path_of(name), "r+b")
        except OSError:
            _make_folder()
            file = open(path_of(name), "wb")
        with file:
            file.seek(offset)
            file.write(content)


def replace(name: str, content: bytes) -> None:
    replace_at(path_of(name), content)


def replace_at(path: str, content: bytes) -> None:
    draft = path_of("draft")
    with change:
        _make_folder()
        with open(draft, "wb") as file:
            file.write(content)
        os.rename(draft, path)


def remove(name: str) -> None:
    with change:
        try:
            os.remove(path_of(name))
        except OSError:
            pass


def _make_folder() -> None:
    try:
        os.mkdir(FOLDER)
    except OSError:
        pass
