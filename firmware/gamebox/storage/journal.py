"""A log of fixed-size entries that survives a power cut at any moment.

Appending to a file costs littlefs an erase, and rewriting a small one hardly ever does. So the
newest entries live in a small file, the tail, and move to the long file in batches. The tail says
how much of the long file counts, which makes the tail's write the only moment of commitment.
"""

import struct
from binascii import crc32

from gamebox.storage import files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

ENTRY_SIZE = 16
_BATCH = 16 * ENTRY_SIZE
_EARLY_BATCH = 10 * ENTRY_SIZE  # a tail this long is still one page of flash
_HEAD = "<IIB"  # bytes that count in the long file, their checksum, the length of the label
_HEAD_SIZE = 9


class Journal:
    def __init__(self, name: str, label: bytes) -> None:
        """An empty journal, not yet written. The label says what it is a journal of."""
        self.name = name
        self.label = label
        self._moved = 0
        self._checksum = 0
        self._tail = b""

    def __len__(self) -> int:
        return (self._moved + len(self._tail)) // ENTRY_SIZE

    def append(self, entry: bytes) -> bool:
        """False if it is only in memory; each later write tries again."""
        self.hold(entry)
        return self.write()

    def hold(self, entry: bytes) -> None:
        """In memory, until the next write."""
        self._tail += entry

    def write(self) -> bool:
        if len(self._tail) > _BATCH and not self._move() and len(self._tail) > 2 * _BATCH:
            return False  # it would need a block too, and there is none
        head = struct.pack(_HEAD, self._moved, self._checksum, len(self.label))
        return files.write(self.name, head + self.label + self._tail, files.NEWEST)

    def tidy(self) -> None:
        """For when nobody is waiting: it moves a batch early, so that no `append` has to."""
        if len(self._tail) >= _EARLY_BATCH:
            self._move()

    def entry(self, index: int) -> bytes:
        at = index * ENTRY_SIZE
        if at >= self._moved:
            return self._tail[at - self._moved : at - self._moved + ENTRY_SIZE]
        with open(files.path_of(self.name + ".log"), "rb") as file:
            file.seek(at)
            entry: bytes = file.read(ENTRY_SIZE)
        return entry

    def pieces(self) -> "Iterator[bytes]":
        """All the entries, oldest first, several at a time."""
        if self._moved:
            with open(files.path_of(self.name + ".log"), "rb") as file:
                for at in range(0, self._moved, 2 * _BATCH):
                    yield file.read(min(2 * _BATCH, self._moved - at))
        yield self._tail

    def _move(self) -> bool:
        try:
            files.overwrite(self.name + ".log", self._moved, self._tail)
        except OSError:
            return False
        self._moved += len(self._tail)
        self._checksum = crc32(self._tail, self._checksum)
        self._tail = b""
        return True

    def _restore(self, moved: int, checksum: int, tail: bytes) -> None:
        self._moved = moved
        try:
            if moved and files.size(self.name + ".log") < moved:
                raise files.Damaged
            for piece in self.pieces():
                self._checksum = crc32(piece, self._checksum)
        except OSError:
            raise files.Damaged
        if self._checksum != checksum or (moved | len(tail)) % ENTRY_SIZE:
            raise files.Damaged
        self._tail = tail


def load(name: str) -> "Journal | None":
    """Raises files.Damaged."""
    content = files.read(name)
    if content is None:
        return None
    if len(content) < _HEAD_SIZE:
        raise files.Damaged
    moved, checksum, length = struct.unpack_from(_HEAD, content)
    journal = Journal(name, content[_HEAD_SIZE : _HEAD_SIZE + length])
    journal._restore(moved, checksum, content[_HEAD_SIZE + length :])
    return journal


def discard(name: str) -> None:
    files.remove(name)
    files.remove(name + ".log")
