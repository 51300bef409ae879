"""Turns an adventure into the table that the box reads."""

import zlib
from collections.abc import Sequence

from escapement.adventure.model import Adventure
from escapement.adventure.records import encode
from escapement.adventure.variants.findings import merged
from escapement.analysis.checker.plot import Plot, plot_of
from escapement.analysis.checker.progress import HiddenObject, hidden_objects
from escapement.findings import Finding
from escapement.table import fonts
from escapement.table.edition import Edition
from escapement.table.packing import TooLarge, pack
from escapement.table.patches import Patches
from escapement.table.shelf import Shelf, Workshop
from gamebox.rules.adventure import VARIANT
from gamebox.table.blocks import key_of

LARGEST_TABLE = 4 * 1024 * 1024
_TITLE_COLUMNS = 20
_MOST_GLYPHS = 6000  # their index is in the box's memory


def compile_table(first: Adventure, *others: Adventure) -> tuple[bytes, list[Finding]]:
    """Of an adventure, or of some of its variants. It is of no use if a finding is an error."""
    variants = first, *others
    workshops = [Workshop() for _ in first.editions()]
    hidden: dict[Plot, list[HiddenObject]] = {}
    patches: list[Patches] = []
    characters: set[str] = set()
    shapes, found = {}, {}
    for variant in variants:
        hides = others and any(card.hides for card in variant.cards.values())
        if (plot := plot_of(variant) if hides else ()) not in hidden:
            hidden[plot] = hidden_objects(variant)
        editions = zip(variant.editions(), workshops, strict=True)
        shelves = [_stocked(edition, hidden[plot], workshop) for edition, workshop in editions]
        titles = [
            shelf.prose(edition.title, _TITLE_COLUMNS)
            for shelf, edition in zip(shelves, variant.editions(), strict=True)
        ]
        patches = patches or [Patches(shelf.records) for shelf in shelves]
        for each, shelf in zip(patches, shelves, strict=True):
            each.add(shelf.records)
            characters |= shelf.characters
        number = variant.variant_number
        shapes[number] = _shape(shelves[0])
        found[number] = [finding for shelf in shelves for finding in shelf.findings]
    findings = merged(found, first.variant.count if first.variant else 0)
    try:
        held = [
            (edition.language, title, _with_variants(each, shapes) if first.variant else each.first)
            for edition, title, each in zip(first.editions(), titles, patches, strict=True)
        ]
        if len(characters) > _MOST_GLYPHS:
            raise TooLarge
        table = pack(variants, held, fonts.extra_glyphs(characters), next(iter(shapes.values())))
        if others and len(table) >= LARGEST_TABLE:
            raise TooLarge
        return table, findings
    except TooLarge:
        message = (
            "This adventure is too large for the box's memory: it can hold 32 KB of one lock's "
            f"answers, and {_MOST_GLYPHS} different characters. Split it in two"
            f"{', or let less vary in fewer variants' * bool(others)}."
        )
        return b"", [*findings, Finding("error", "source", first.file, 1, message)]


def _stocked(edition: Adventure, hidden: Sequence[HiddenObject], workshop: Workshop) -> Shelf:
    shelf = Shelf(edition.file, workshop)
    Edition(edition, hidden, shelf).stock()
    return shelf


def _shape(shelf: Shelf) -> int:
    shapes = sorted(shelf.shapes.items())
    return zlib.crc32(b"".join(key.to_bytes(4, "little") + record for key, record in shapes))


def _with_variants(patches: Patches, shapes: dict[int, int]) -> dict[int, bytes]:
    spares, sheets = patches.finish()
    variants = {
        key_of(VARIANT, number): encode([shape.to_bytes(4, "little"), sheet])
        for (number, shape), sheet in zip(shapes.items(), sheets, strict=True)
    }
    return {**patches.first, **spares, **variants}
