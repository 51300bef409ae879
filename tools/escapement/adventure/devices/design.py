"""A device as it was read from a source, or as a ready-made kind wrote it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from escapement.adventure.devices import limits
from escapement.adventure.devices.program import Program, Rules
from escapement.adventure.devices.search import MOST_STATES
from escapement.adventure.model import NO_TEXT, Art, Card, Text

ROOM = (128, 48)


@dataclass(frozen=True)
class Sprite:
    art: Art | None
    frames: tuple[int, int] = (1, 1)
    """Columns and rows."""
    room: tuple[int, int] = ROOM
    """For one frame."""


@dataclass(frozen=True)
class Design:
    rules: Rules
    labels: Mapping[int, Text] = field(default_factory=dict)
    repeats: str = ""
    per_second: int = 0
    submit: bool = False
    words: tuple[Text, ...] = ()
    sprites: tuple[Sprite, ...] = ()
    tunes: tuple[Text, ...] = ()
    """These three go with the names in `rules`."""
    proof: Text = NO_TEXT
    """Keys and ticks, without spaces."""
    place: Text = NO_TEXT
    """Its file and its line."""
    first_only: bool = False
    """It has one answer and cannot fault, so a search may stop at that answer."""
    most_states: int = MOST_STATES
    remedy: str = "Check each `when` against the ranges in `state`, and what the keys do."
    """For when no keys solve it."""
    program: Program | None = None
    """Made once the answers are read, unless there is a mistake."""


def design_of(card: Card) -> Design | None:
    """None unless the card is a device, or a ready-made machine that is built as one."""
    parts = card.machine.parts if card.machine else None
    return parts if isinstance(parts, Design) else None


def parse_moves(text: str) -> str:
    """Raises ValueError with a remedy."""
    moves = "".join(text.split())
    if not re.fullmatch("[1-9.]*", moves):
        raise ValueError("A device takes its keys, 1 to 9, and `.` for a tick, as in `1 . . 2`.")
    if len(moves) > limits.MOVES:
        raise ValueError(
            f"There are {len(moves)} keys and ticks here. The limit is {limits.MOVES}."
        )
    return moves
