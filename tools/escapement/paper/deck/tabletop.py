"""The deck as Tabletop Simulator imports it: a grid of faces, and one of backs to match."""

import io
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from png import Writer

from escapement.adventure.model import Card
from escapement.adventure.pictures.photos import samples
from escapement.paper.deck.press import Press, Side
from escapement.paper.deck.sheets import SIZES

LARGEST = 4096
"""Dots on a side, as its makers advise for a texture."""
CARD_WIDTH = 512
_BLANK = bytes.fromhex("1b2230")


@dataclass(frozen=True)
class Sheet:
    columns: int
    rows: int
    cards: Sequence[Card]


def sheets_of(cards: Sequence[Card], size: str) -> Iterator[Sheet]:
    """The last place stays blank: it is what others see of every card in a player's hand."""
    most_columns, (wide, tall) = LARGEST // CARD_WIDTH, SIZES[size]
    most = most_columns * int(LARGEST / (CARD_WIDTH * tall / wide)) - 1
    count = math.ceil(len(cards) / most)
    for index in range(count):
        own = cards[index * len(cards) // count : (index + 1) * len(cards) // count]
        rows = max(2, math.ceil((len(own) + 1) / most_columns))
        yield Sheet(max(2, math.ceil((len(own) + 1) / rows)), rows, own)


def draw_sheet(press: Press, sheet: Sheet, side: Side, size: str, save_ink: bool) -> bytes:
    """A PNG without alpha. One row of cards is held at a time."""
    wide, tall = SIZES[size]
    dpi, height = CARD_WIDTH / wide * 25.4, round(CARD_WIDTH * tall / wide)

    def cell(place: int) -> bytes:
        if place >= len(sheet.cards):
            return _BLANK * CARD_WIDTH * height
        drawn = press.drawn(press.inked(sheet.cards[place]), side, dpi, save_ink=save_ink)
        colours = bytearray(samples(drawn).values)
        del colours[3::4]
        return bytes(colours)

    def lines() -> Iterator[bytes]:
        for row in range(sheet.rows):
            cells = [cell(row * sheet.columns + column) for column in range(sheet.columns)]
            press.forget()
            for start in range(0, 3 * CARD_WIDTH * height, 3 * CARD_WIDTH):
                yield b"".join(each[start : start + 3 * CARD_WIDTH] for each in cells)

    file = io.BytesIO()
    writer = Writer(sheet.columns * CARD_WIDTH, sheet.rows * height, greyscale=False, compression=3)
    writer.write_packed(file, lines())
    return file.getvalue()
