"""A tick list, answered in any order."""

import itertools
from collections.abc import Iterator

from escapement.adventure.machines.kind import machine_of, steps_round
from escapement.adventure.machines.lists import ItemList
from escapement.adventure.model import Card, Machine
from gamebox.machines.pick import Ticks


class Pick(ItemList):
    name = "pick"
    logic = Ticks
    verb = "tick"

    def checked(self, machine: Machine, typed: str, entry: bytes) -> bytes:
        return bytes(sorted(super().checked(machine, typed, entry)))

    def entries(self, card: Card) -> Iterator[str]:
        items = self.labels(machine_of(card))
        for count in range(1, len(items) + 1):
            yield from map(", ".join, itertools.combinations(items, count))

    def keys_for(self, logic: Ticks, entry: bytes) -> str:
        moves = itertools.pairwise([0, *entry])
        return "".join(steps_round(at, to, logic.count, "28") + "5" for at, to in moves)


KIND = Pick()
