"""A machine that is worked on its card, by adding pins."""

from dataclasses import replace
from typing import ClassVar

from escapement.adventure.machines.kind import Kind
from escapement.adventure.model import Card, Machine
from escapement.adventure.notation import limits, shapes
from escapement.adventure.notation.keys import Fields, Key, Keys, ListOf
from escapement.adventure.notation.values import Reading

_PINS = ListOf(shapes.Number(0, limits.CARD_NUMBER), limits.PINS, "pins")


class Pins(Kind):
    name = "card"
    keys: ClassVar[Keys] = {"pins": Key(_PINS, "The black numbers printed on it.")}
    takes_answers = False

    def read(self, reading: Reading, fields: Fields, machine: Machine) -> Machine | None:
        return replace(machine, parts=fields.read("pins"))

    def entry(self, machine: Machine, typed: str) -> bytes:
        raise ValueError("A machine of type `card` takes no answer: its `gives` is the sum.")

    def script_keys(self, card: Card, steps: str) -> str:
        return ""


def pins_of(card: Card) -> tuple[int, ...]:
    return card.machine.parts if card.machine and card.machine.type == Pins.name else ()


KIND = Pins()
