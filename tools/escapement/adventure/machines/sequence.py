"""Buttons to press in order."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import ClassVar

from escapement.adventure.machines.kind import machine_of
from escapement.adventure.machines.labels import (
    Label,
    Labelled,
    are_distinct,
    source_labels,
    spaced,
)
from escapement.adventure.machines.stock import Stock
from escapement.adventure.model import Card, Machine
from escapement.adventure.notation import limits
from escapement.adventure.notation.keys import Fields, Key, Keys, ListOf
from escapement.adventure.notation.values import Reading
from escapement.adventure.records import Value
from gamebox.machines.sequence import Buttons

_BUTTONS = ListOf(Label("button label", limits.BUTTON_LABEL), limits.BUTTONS, "buttons")


class Presses(Labelled):
    """Its parts are its buttons' labels."""

    name = "sequence"
    keys: ClassVar[Keys] = {"buttons": Key(_BUTTONS, "Up to 9 labels.", required="[up, down]")}
    logic = Buttons
    verb = "press"

    def read(self, reading: Reading, fields: Fields, machine: Machine) -> Machine | None:
        node = fields["buttons"]
        nodes = _BUTTONS.nodes(reading, node)
        if node and not nodes:
            reading.error(node, "List the buttons' labels, as in [up, down].")
        buttons = tuple(_BUTTONS.item.read(reading, each) for each in nodes)
        if not buttons or not are_distinct(reading, nodes, buttons):
            return None
        source = source_labels(reading, nodes, buttons)
        return replace(machine, parts=buttons, source_labels=source)

    def labels(self, machine: Machine) -> Sequence[str]:
        buttons: Sequence[str] = machine.parts
        return buttons

    def match(self, machine: Machine, typed: str, labels: Sequence[str]) -> bytes | None:
        return spaced(typed, labels)

    def advice(self, machine: Machine) -> str:
        return (
            "is not made of this machine's buttons. "
            f"Use these, with spaces between them: {' '.join(machine.parts)}"
        )

    def checked(self, machine: Machine, typed: str, entry: bytes) -> bytes:
        if not 1 <= len(entry) <= limits.PRESSES:
            raise ValueError(f"An answer is 1 to {limits.PRESSES} presses, not {len(entry)}.")
        return entry

    def parts(self, stock: Stock, card: Card) -> Value:
        return [stock.prose(label) for label in machine_of(card).parts]

    def entries(self, card: Card) -> Iterator[str]:
        for presses in range(1, limits.PRESSES + 1):
            yield from map(" ".join, itertools.product(machine_of(card).parts, repeat=presses))

    def keys_for(self, logic: Buttons, entry: bytes) -> str:
        return "".join(str(button + 1) for button in entry)


KIND = Presses()
