"""A list to rearrange."""

import itertools
from collections.abc import Iterator

from escapement.adventure.machines.kind import machine_of, steps_round
from escapement.adventure.machines.lists import ItemList
from escapement.adventure.model import Card, Machine
from escapement.adventure.notation.values import Reading
from gamebox.machines.order import Shuffle


class Order(ItemList):
    name = "order"
    logic = Shuffle
    verb = "put the list in the order"
    can_be_empty = False

    def checked(self, machine: Machine, typed: str, entry: bytes) -> bytes:
        items = self.labels(machine)
        if missing := [item for index, item in enumerate(items) if index not in entry]:
            raise ValueError(f"`{typed}` leaves out {', '.join(missing)}. List every item once.")
        return super().checked(machine, typed, entry)

    def finish(self, reading: Reading, card: Card) -> Card:
        at_the_start = self.logic_for(card).entry(b"")
        for answer in card.answers or ():
            if at_the_start in answer.entries and not answer.is_near_miss:
                message = "The list starts in this order, so it is solved already. Shuffle `items`."
                reading.note("warning", answer.line, message)
        return card

    def entries(self, card: Card) -> Iterator[str]:
        return map(", ".join, itertools.permutations(self.labels(machine_of(card))))

    def keys_for(self, logic: Shuffle, entry: bytes) -> str:
        """Each item in turn is carried up to its row."""
        keys, order, hand = "", list(logic.entry(b"")), 0
        for row, item in enumerate(entry):
            if (at := order.index(item)) != row:
                keys += steps_round(hand, at, logic.count, "28") + "5" + "2" * (at - row) + "5"
                order.insert(row, order.pop(at))
                hand = row
        return keys


KIND = Order()
