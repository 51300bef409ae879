"""A moment of play is the set of facts that have come true, held as the bits of an integer.

No fact ever becomes false again. A card is face up when it is `taken` and not `gone`.
"""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

Kind = Literal[
    "taken",  # a card has been turned over
    "gone",  # a card has been discarded, from the table or from the deck
    "out",  # a card is no longer in the deck, for either reason
    "solved",  # a lock
    "known",  # a modifier has been worked out, or told by the box
    "set",  # a flag
    "given",  # an answer that lies on the way to another
    "spent",  # a lock's tries
    "past",  # an event has fired or has been cancelled
    "done",  # a move
    "won",
    "lost",
]


class Facts:
    """Gives each fact its bit."""

    def __init__(self) -> None:
        self._masks: dict[tuple[Kind, Hashable], int] = {}
        self.names: list[tuple[Kind, Hashable]] = []

    def one(self, kind: Kind, subject: Hashable = None) -> int:
        name = (kind, subject)
        if name not in self._masks:
            self._masks[name] = 1 << len(self.names)
            self.names.append(name)
        return self._masks[name]

    def all(self, kind: Kind, subjects: Iterable[Hashable]) -> int:
        return union(self.one(kind, subject) for subject in subjects)

    def cards(self, kind: Kind, facts: int) -> list[str]:
        """The cards that the facts of one kind are about."""
        named = (self.names[bit] for bit in bits(facts))
        return [str(subject) for its_kind, subject in named if its_kind == kind]


@dataclass(frozen=True)
class Goal:
    """The moments at which everything in `needs` is true, and nothing in `bars`."""

    needs: int = 0
    bars: int = 0

    def __and__(self, other: "Goal") -> "Goal":
        return Goal(self.needs | other.needs, self.bars | other.bars)

    def met(self, state: int) -> bool:
        return state & self.needs == self.needs and not state & self.bars

    @property
    def possible(self) -> bool:
        return not self.needs & self.bars


def union(masks: Iterable[int]) -> int:
    result = 0
    for mask in masks:
        result |= mask
    return result


def bits(mask: int) -> Iterator[int]:
    """The places of the bits that are set, highest first."""
    while mask:
        place = mask.bit_length() - 1
        yield place
        mask ^= 1 << place
