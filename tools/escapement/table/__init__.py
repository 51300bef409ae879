"""Turns an adventure into the table that the box reads."""

import zlib

from escapement.adventure.model import Adventure
from escapement.analysis.checker.progress import hidden_objects
from escapement.findings import Finding
from escapement.table import fonts
from escapement.table.edition import Edition
from escapement.table.packing import TooLarge, pack
from escapement.table.shelf import Shelf

_TITLE_COLUMNS = 20
_MOST_GLYPHS = 6000  # their index is in the box's memory


def compile_table(adventure: Adventure) -> tuple[bytes, list[Finding]]:
    """The table is of no use if a finding is an error."""
    hidden = hidden_objects(adventure)
    shelves, editions = [], []
    for edition in adventure.editions():
        shelf = Shelf(adventure.file)
        Edition(edition, hidden, shelf).stock()
        shelves.append(shelf)
        editions.append(
            (edition.language, shelf.prose(edition.title, _TITLE_COLUMNS), shelf.records)
        )
    findings = list(dict.fromkeys(found for shelf in shelves for found in shelf.findings))
    characters = set[str]().union(*(shelf.characters for shelf in shelves))
    shapes = sorted(shelves[0].shapes.items())
    shape = zlib.crc32(b"".join(key.to_bytes(4, "little") + record for key, record in shapes))
    try:
        if len(characters) > _MOST_GLYPHS:
            raise TooLarge
        return pack(adventure, editions, fonts.extra_glyphs(characters), shape), findings
    except TooLarge:
        message = (
            "This adventure is too large for the box's memory: it can hold 32 KB of one lock's "
            f"answers, and {_MOST_GLYPHS} different characters. Split it in two."
        )
        return b"", [*findings, Finding("error", "source", adventure.file, 1, message)]
