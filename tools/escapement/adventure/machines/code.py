"""A code card: the lock that has no machine."""

import re
from collections.abc import Iterator
from typing import Any

from escapement.adventure.machines.kind import Kind
from escapement.adventure.model import Card, Machine, Text
from escapement.adventure.notation import limits
from escapement.adventure.notation.tree import Node
from escapement.adventure.notation.values import Reading
from escapement.adventure.notation.variant import run_together
from gamebox.machines.number import Digits

_MOST_TYPED = 100  # the box itself drops those past one too many


class Code(Kind):
    name = "code"
    logic = Digits
    verb = "type"

    def entry(self, machine: Machine, typed: str) -> bytes:
        if not re.fullmatch(f"[0-9]{{1,{limits.CODE_DIGITS}}}", typed):
            raise ValueError(
                f"`{typed}` must be 1 to {limits.CODE_DIGITS} digits, with no spaces. "
                "For anything else, give the card a `machine`."
            )
        return typed.encode()

    def read_entry(
        self, reading: Reading, machine: Machine, node: Node
    ) -> tuple[bytes, Text] | None:
        return super().read_entry(reading, machine, run_together(node, reading.variant))

    def entries(self, card: Card) -> Iterator[str]:
        """Only a length that some code has is judged at all."""
        lengths = {len(entry) for answer in card.answers or () for entry in answer.entries}
        return (f"{value:0{length}}" for length in sorted(lengths) for value in range(10**length))

    def script_keys(self, card: Card, steps: str) -> str:
        digits = steps.replace(" ", "")
        if not re.fullmatch(f"[0-9]{{0,{_MOST_TYPED}}}", digits):
            raise ValueError(
                f"This step takes up to {_MOST_TYPED} digits, as in `machine {card.number} 1234`."
            )
        return digits + "#"

    def keys_for(self, logic: Any, entry: bytes) -> str:
        return entry.decode()


KIND = Code()
