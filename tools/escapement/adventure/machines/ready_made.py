"""What the kinds share that write a device's rules for the author. The box sees only a device."""

import textwrap
from dataclasses import replace
from typing import ClassVar

from escapement.adventure.devices.syntax import Block
from escapement.adventure.machines.device import Device
from escapement.adventure.model import Answer, Card, Machine, Text
from escapement.adventure.notation.keys import Fields, Keys
from escapement.adventure.notation.values import Reading

ARROWS = {2: Text("↑"), 4: Text("←"), 6: Text("→"), 8: Text("↓")}
STEPS = {2: (0, -1), 4: (-1, 0), 6: (1, 0), 8: (0, 1)}
A_GLANCE = 5000
"""States to search of a puzzle that is far too large, and that comes with its own solution."""


def written(rules: str) -> Block:
    """Rules that are on no line of the author's. Only numbers may be filled into them."""
    return Block(textwrap.dedent(rules), line_for_line=False)


class ReadyMade(Device):
    answer_keys: ClassVar[Keys] = {}
    solved: ClassVar[str]
    """The condition of its one answer."""

    def read_answer(
        self, reading: Reading, machine: Machine, fields: Fields, answer: Answer
    ) -> Answer:
        return replace(answer, parts=written(self.solved))

    def finish(self, reading: Reading, card: Card) -> Card:
        conditions = set()
        for answer in card.answers or ():
            if answer.parts in conditions:
                reading.error(
                    answer.line,
                    f"`{answer.typed}` would be given at the same moment as an answer above it. "
                    "Keep one, as in `solved: It opens.`",
                )
            conditions.add(answer.parts)
        return super().finish(reading, card)
