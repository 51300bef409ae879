"""Reading and writing the blocks of a UF2 file."""

import struct
from dataclasses import dataclass, field

FLASH_START = 0x10000000
PAGE = 256
SECTOR = 4096

_BLOCK = struct.Struct("<8I476sI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_NOT_FOR_FLASH = 0x1
_HAS_FAMILY = 0x2000
_ABSOLUTE = 0xE48BFF57


@dataclass
class Uf2:
    family: int
    pages: dict[int, bytes] = field(default_factory=dict)
    """256 bytes each, by address."""
    preamble: bytes = b""
    """The block that opens a file for the RP2350 (erratum E10). It is numbered by itself."""

    @classmethod
    def from_bytes(cls, content: bytes) -> "Uf2":
        """Raises ValueError, whose text completes "The file ..."."""
        if not content.startswith(b"UF2\n"):
            raise ValueError("is not a UF2 file")
        if len(content) % _BLOCK.size:
            raise ValueError("is cut short")
        read = cls(0)
        total = 0
        for index, block in enumerate(_BLOCK.iter_unpack(content)):
            first, second, flags, address, size, _, count, family, data, last = block
            if (first, second, last) != _MAGIC:
                raise ValueError("is damaged")
            if index == 0 and family == _ABSOLUTE:
                read.preamble = content[: _BLOCK.size]
            elif not flags & _NOT_FOR_FLASH:
                if size != PAGE or address % PAGE or read.family not in (0, family):
                    raise ValueError("is not for a Pico")
                read.family, total = family, count
                read.pages[address] = data[:PAGE]
        if not read.pages or len(read.pages) < total:
            raise ValueError("is cut short")
        return read

    def place(self, address: int, content: bytes) -> None:
        for offset in range(0, len(content), PAGE):
            self.pages[address + offset] = content[offset : offset + PAGE].ljust(PAGE, b"\xff")

    def to_bytes(self) -> bytes:
        # The RP2040's boot ROM tracks its erases by block number, not by address (erratum E14),
        # so every sector that is touched must be sixteen blocks in a row.
        sectors = sorted({address - address % SECTOR for address in self.pages})
        addresses = [start + offset for start in sectors for offset in range(0, SECTOR, PAGE)]
        blocks = [self.preamble]
        for number, address in enumerate(addresses):
            header = (_HAS_FAMILY, address, PAGE, number, len(addresses), self.family)
            page = self.pages.get(address, b"\xff" * PAGE)
            blocks.append(_BLOCK.pack(*_MAGIC[:2], *header, page, _MAGIC[2]))
        return b"".join(blocks)
