"""The start of a table: all that the adventure list needs, under a checksum of its own."""

import struct
from binascii import crc32

from gamebox.table.records import DAMAGED, TOO_NEW, BadTable, decode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO

MAGIC = b"ESCT"
VERSION = 3
# magic, version, difficulty, cover size, file size, body checksum, shape, limit in seconds
FIELDS = "<4sBBHIIII"
FIELDS_SIZE = 24
SIZE = FIELDS_SIZE + 4  # then the checksum of the fields and the cover

FOLDER = "/adventures"
SUFFIX = ".esc"


class Header:
    def __init__(self, fixed: bytes, cover: bytes) -> None:
        fields = struct.unpack_from(FIELDS, fixed)
        self.difficulty: int = fields[2]
        self.size: int = fields[4]
        self.checksum: int = fields[5]
        self.shape: int = fields[6]
        self.minutes: int = (fields[7] + 59) // 60
        self.body = SIZE + len(cover)
        name, glyphs, editions, *variants = decode(cover)
        # Nothing, or: whether each has a deck of its own, then the first and last of each run.
        self.variants: list[int] = variants
        self.id: str = name
        self.glyphs: int = self.body + glyphs
        self.languages: list[str] = [edition[0] for edition in editions]
        self.titles: dict[str, str] = {edition[0]: edition[1] for edition in editions}
        # Where each language's directory of blocks is, and its length.
        self.directories: dict[str, tuple[int, int]] = {
            edition[0]: (self.body + edition[2], edition[3]) for edition in editions
        }
        texts = [name] + self.languages + list(self.titles.values())
        if not self.languages or not all(isinstance(text, str) and text.strip() for text in texts):
            raise ValueError


def best_language(languages: list[str], wanted: str) -> str:
    """Of a table's languages, the one for a box set to `wanted`. The source's is the first."""
    same_tongue = [each for each in languages if _tongue(each) == _tongue(wanted)]
    exact = [each for each in same_tongue if each.lower().replace("-", "_") == wanted.lower()]
    return (exact + same_tongue + languages)[0]


def _tongue(language: str) -> str:
    return language.replace("-", "_").split("_")[0].lower()


def path_of(name: str) -> str:
    return FOLDER + "/" + name + SUFFIX


def read_header(file: "IO[bytes]") -> Header:
    fixed = file.read(SIZE)
    if len(fixed) < SIZE or fixed[:4] != MAGIC:
        raise BadTable(DAMAGED)
    if fixed[4] > VERSION:
        raise BadTable(TOO_NEW)
    cover = file.read(struct.unpack_from(FIELDS, fixed)[3])
    if crc32(cover, crc32(fixed[:FIELDS_SIZE])) != struct.unpack_from("<I", fixed, FIELDS_SIZE)[0]:
        raise BadTable(DAMAGED)
    try:
        header = Header(fixed, cover)
    except (IndexError, TypeError, ValueError):
        raise BadTable(DAMAGED)
    if file.seek(0, 2) != header.size:
        raise BadTable(DAMAGED)
    return header
