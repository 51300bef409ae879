"""An open table. It holds one language's directory, one variant's patches and one block."""

import struct
from binascii import crc32
from io import BytesIO

import deflate

from gamebox.rules.adventure import TERMS, VARIANT, Adventure, Terms
from gamebox.table.blocks import (
    LARGEST_BLOCK,
    LAST_KEY,
    ROW,
    ROW_SIZE,
    WINDOW_BITS,
    key_of,
    last_row_up_to,
)
from gamebox.table.header import best_language, read_header
from gamebox.table.records import DAMAGED, BadTable, decode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Any


class Table(Adventure):
    def __init__(self, file: "IO[bytes]", language: str) -> None:
        self.file = file
        self.header = read_header(file)
        self._verify()
        self.shape = self.header.shape
        self.variant = 0  # until one is chosen, the records are those of the first that it holds
        self.language = ""
        self.speak(language)

    def speak(self, language: str) -> None:
        language = best_language(self.header.languages, language)
        if language != self.language:
            self.language = language
            self.vary(self.variant)

    def vary(self, variant: int) -> None:
        self.variant = variant
        self._index = self._records = self._patches = b""
        self._block_row = -1
        try:
            offset, length = self.header.directories[self.language]
            self._directory = directory = self._read(offset, length)
            if variant:
                shape, self._patches = self.find(VARIANT, variant)
                self.shape = int.from_bytes(shape, "little")
                others = last_row_up_to(directory, 0, length // ROW_SIZE, key_of(VARIANT, 0) - 1)
                self._directory = directory[: others + 2 * ROW_SIZE]
            self.terms = Terms(self.find(TERMS, 0))
        except (IndexError, TypeError, ValueError):
            raise BadTable(DAMAGED)

    def find(self, kind: int, subject: int) -> "Any":
        key = key_of(kind, subject)
        patch = self._patch(key) if self._patches else None
        if isinstance(patch, int):  # this variant has another record, or none
            if not patch:
                return None
            key, patch = patch - 1, None
        row = last_row_up_to(self._directory, 0, len(self._directory) // ROW_SIZE - 1, key)
        if row != self._block_row:
            self._hold(row, key)
        index = self._index
        found, at = struct.unpack_from(ROW, index, last_row_up_to(index, 1, index[0], key))
        if found != key:
            return None
        at -= len(index)
        if at < 0:
            raise BadTable(DAMAGED)
        if at >= len(self._records):
            self._hold(row, LAST_KEY)
        return decode(_patched(self._records, at, patch)) if patch else decode(self._records, at)

    def subjects(self, kind: int) -> list[int]:
        """All that have a record of this kind, ascending."""
        found = []
        for row in range(0, len(self._directory) - ROW_SIZE, ROW_SIZE):
            first, _start, following = struct.unpack_from("<III", self._directory, row)
            if first >> 16 <= kind <= following >> 16:
                self._hold(row, first)
                for at in range(1, len(self._index), ROW_SIZE):
                    key = struct.unpack_from(ROW, self._index, at)[0]
                    if key >> 16 == kind:
                        found.append(key & 0xFFFF)
        return found

    def _patch(self, key: int) -> "Any":
        patches = self._patches
        count = int.from_bytes(patches[4:ROW_SIZE], "little") // ROW_SIZE
        if not 0 < count * ROW_SIZE < len(patches):
            raise BadTable(DAMAGED)
        found, at = struct.unpack_from(ROW, patches, last_row_up_to(patches, 0, count, key))
        return decode(patches, at) if found == key else None

    def _hold(self, row: int, last_key: int) -> None:
        self._block_row = -1
        self._records = b""  # let the old ones go before the new ones are made
        self._index, self._records = self._inflate(row, last_key)
        self._block_row = row

    def _verify(self) -> None:
        self.file.seek(self.header.body)
        checksum = 0
        while piece := self.file.read(1024):
            checksum = crc32(piece, checksum)
        if checksum != self.header.checksum:
            raise BadTable(DAMAGED)

    def _read(self, offset: int, length: int) -> bytes:
        if offset < 0 or not 0 < length <= min(LARGEST_BLOCK, self.header.size - offset):
            raise BadTable(DAMAGED)
        self.file.seek(offset)
        return self.file.read(length)

    def _inflate(self, row: int, last_key: int) -> tuple[bytes, bytes]:
        """A block's index, and its records as far as that one: half the time, on average."""
        if len(self._directory) < row + 2 * ROW_SIZE:
            raise BadTable(DAMAGED)
        _key, start, _next_key, end = struct.unpack_from("<IIII", self._directory, row)
        packed = BytesIO(self._read(self.header.body + start, end - start))
        size = int.from_bytes(packed.read(2), "little")
        if not ROW_SIZE < size <= LARGEST_BLOCK:
            raise BadTable(DAMAGED)
        bits = WINDOW_BITS
        while bits > 9 and size <= 1 << bits - 1:  # no window need be larger than its block
            bits -= 1
        try:
            stream = deflate.DeflateIO(packed, deflate.RAW, bits)
            first: bytes = stream.read(1)
            count = first[0]
            index: bytes = first + stream.read(count * ROW_SIZE)
            if not count or len(index) <= count * ROW_SIZE:
                raise BadTable(DAMAGED)
            following = last_row_up_to(index, 1, count, last_key) + ROW_SIZE
            if following < len(index):
                size = min(size, struct.unpack_from(ROW, index, following)[1])
            if size <= len(index):
                raise BadTable(DAMAGED)
            records: bytes = stream.read(size - len(index))
        except (OSError, EOFError, IndexError):
            raise BadTable(DAMAGED)
        if len(index) + len(records) != size:
            raise BadTable(DAMAGED)
        return index, records


def _patched(records: bytes, at: int, patch: "list[Any]") -> bytes:
    pieces = []
    try:
        for place in range(0, len(patch), 3):
            end = at + patch[place]
            pieces.append(records[at:end])
            pieces.append(patch[place + 2])
            at = end + patch[place + 1]
        return b"".join(pieces)
    except (IndexError, TypeError):
        raise BadTable(DAMAGED)
