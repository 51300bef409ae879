"""A machine that is worked on its card, by adding pins."""

from dataclasses import replace
from typing import ClassVar

from escapement.adventure.machines.kind import Kind
from escapement.adventure.model import Card, Machine
from escapement.adventure.notation import limits
from escapement.adventure.notation.keys import Key, Keys
from escapement.adventure.notation.values import Fields, Reading


class Pins(Kind):
    name = "card"
    keys: ClassVar[Keys] = {
        "pins": Key("numbers", "Of a card machine: the black numbers printed on it.")
    }
    takes_answers = False

    def read(self, reading: Reading, fields: Fields, machine: Machine) -> Machine | None:
        nodes = reading.items(fields["pins"], limits.PINS, "pins")
        pins = (reading.number(pin, 0, limits.CARD_NUMBER) for pin in nodes)
        return replace(machine, parts=tuple(pin for pin in pins if pin is not None))

    def entry(self, machine: Machine, typed: str) -> bytes:
        raise ValueError("A machine of type `card` takes no answer: its `gives` is the sum.")

    def script_keys(self, card: Card, steps: str) -> str:
        return ""


def pins_of(card: Card) -> tuple[int, ...]:
    return card.machine.parts if card.machine and card.machine.type == Pins.name else ()


KIND = Pins()
