"""Buttons to press in order. Its parts are their labels, and it holds those pressed, from 0."""

from gamebox.machines.logic import Logic

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.machines.logic import State
    from gamebox.rules.fields import Record

_LONGEST = 33  # one more than any answer


class Buttons(Logic):
    def __init__(self, parts: "Record", facts: "bytearray | None" = None) -> None:
        self.count = len(parts)

    def press(self, state: "State", key: str) -> "State":
        held = state[0]
        if key == "*":
            return held[:-1], 0
        button = int(key) - 1
        return ((held + bytes([button]))[:_LONGEST] if 0 <= button < self.count else held), 0
