"""What `form`, `pick` and `order` share: answers that are labels with commas between them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import ClassVar

from escapement.adventure.machines.kind import machine_of
from escapement.adventure.machines.labels import Label, Labelled, are_distinct, source_labels
from escapement.adventure.machines.stock import Stock
from escapement.adventure.model import Card, Machine, Text
from escapement.adventure.notation import limits
from escapement.adventure.notation.keys import Fields, Key, Keys, ListOf
from escapement.adventure.notation.spelling import fold
from escapement.adventure.notation.tree import Node
from escapement.adventure.notation.values import Reading
from escapement.adventure.records import Value

_COMMA = re.compile("[,，、]")
_ITEMS = ListOf(Label("item", limits.ITEM_LABEL), limits.ITEMS, "items")


class ItemList(Labelled):
    """Its parts are its items."""

    keys: ClassVar[Keys] = {"items": Key(_ITEMS, "What is listed.", required="[Whale, Shark, Bat]")}
    takes_equal_items: ClassVar[bool] = False

    def read(self, reading: Reading, fields: Fields, machine: Machine) -> Machine | None:
        found = read_items(reading, fields["items"], _ITEMS, self.takes_equal_items)
        if found is None:
            return None
        nodes, items = found
        return replace(machine, parts=items, source_labels=source_labels(reading, nodes, items))

    def labels(self, machine: Machine) -> Sequence[Text]:
        items: Sequence[Text] = machine.parts
        return items

    def match(self, machine: Machine, typed: str, labels: Sequence[str]) -> bytes | None:
        return listed(typed, lambda _place: labels)

    def advice(self, machine: Machine) -> str:
        return (
            "is not made of this machine's items. "
            f"Use these, with commas between them: {', '.join(self.labels(machine))}"
        )

    def checked(self, machine: Machine, typed: str, entry: bytes) -> bytes:
        if len(set(entry)) < len(entry):
            raise ValueError(f"`{typed}` names an item twice. List each once.")
        return entry

    def written(self, machine: Machine, entry: bytes) -> str:
        return ", ".join(self.labels(machine)[index] for index in entry)

    def parts(self, stock: Stock, card: Card) -> Value:
        return [stock.prose(item) for item in self.labels(machine_of(card))]


def read_items(
    reading: Reading, node: Node | None, shape: ListOf, or_equal: bool = False
) -> tuple[list[Node], tuple[Text, ...]] | None:
    nodes = shape.nodes(reading, node)
    if node and len(nodes) < 2:
        reading.error(node, f"List at least two {shape.plural}, as in [Cook, Maid].")
    items = tuple(shape.item.read(reading, each) for each in nodes)
    is_sound = len(items) > 1 and are_distinct(reading, nodes, items, or_equal)
    return (nodes, items) if is_sound else None


def listed(typed: str, labels_at: Callable[[int], Sequence[str]]) -> bytes | None:
    """Each label's index among those of its place. A label may have commas of its own."""
    pieces = _pieces(typed)
    readings = {(0, 0): b""}  # by the pieces used and the labels made of them
    for start in range(len(pieces)):
        for (used, place), entry in list(readings.items()):
            if used != start or place >= limits.ITEMS:
                continue
            for index, label in enumerate(map(_pieces, labels_at(place))):
                if pieces[start : start + len(label)] == label:
                    readings.setdefault((start + len(label), place + 1), entry + bytes([index]))
    return next((entry for (used, _), entry in readings.items() if used == len(pieces)), None)


def _pieces(text: str) -> list[str]:
    return [fold(piece) for piece in _COMMA.split(text)]
