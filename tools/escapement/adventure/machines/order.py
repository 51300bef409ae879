"""A list to rearrange."""

from collections import Counter
from collections.abc import Iterator, Sequence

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
    takes_equal_items = True

    def match(self, machine: Machine, typed: str, labels: Sequence[str]) -> bytes | None:
        """Single letters may be run together, as an anagram's are."""
        entry = super().match(machine, typed, labels)
        if entry is None and all(len(label) == 1 for label in labels):
            entry = super().match(machine, ",".join("".join(typed.split())), labels)
        items = self.labels(machine)
        return None if entry is None else bytes(items.index(items[index]) for index in entry)

    def needs_version_3(self, card: Card) -> bool:
        items = self.labels(machine_of(card))
        return len(set(items)) < len(items)

    def checked(self, machine: Machine, typed: str, entry: bytes) -> bytes:
        items = self.labels(machine)
        named = Counter(items[index] for index in entry)
        if missing := list((Counter(items) - named).elements()):
            raise ValueError(f"`{typed}` leaves out {', '.join(missing)}. List every item once.")
        if len(entry) > len(items):
            raise ValueError(f"`{typed}` names an item twice. List each once.")
        return entry

    def finish(self, reading: Reading, card: Card) -> Card:
        at_the_start = self.logic_for(card).entry(b"")
        for answer in card.answers or ():
            if at_the_start in answer.entries and not answer.is_near_miss:
                message = "The list starts in this order, so it is solved already. Shuffle `items`."
                reading.note("warning", answer.line, message)
        return card

    def entries(self, card: Card) -> Iterator[str]:
        return map(", ".join, _orders(list(self.labels(machine_of(card)))))

    def keys_for(self, logic: Shuffle, entry: bytes) -> str:
        """Each item in turn is carried up to its row."""
        keys, order, hand = "", list(logic.entry(b"")), 0
        for row, item in enumerate(entry):
            if (at := order.index(item, row)) != row:
                keys += steps_round(hand, at, logic.count, "28") + "5" + "2" * (at - row) + "5"
                order.insert(row, order.pop(at))
                hand = row
        return keys


def _orders(items: Sequence[str]) -> Iterator[list[str]]:
    """Each once, however many items are equal."""
    if not items:
        yield []
    for item in dict.fromkeys(items):
        at = items.index(item)
        yield from ([item, *rest] for rest in _orders([*items[:at], *items[at + 1 :]]))


KIND = Order()
