"""Screens that lead to one another. Its parts are those places, and it holds the one reached."""

from gamebox.machines.logic import Logic
from gamebox.rules.fields import fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.machines.logic import State
    from gamebox.rules.fields import Record, Words


class Place:
    def __init__(self, record: "Record") -> None:
        field = fields(record)
        self.say: Words = field("")
        self.picture: int = field(0)
        self.tune: int = field(0)
        self.keys: str = field("")
        self.targets: list[int] = field([])  # where each of those keys leads


class Walk(Logic):
    def __init__(self, parts: "Record", facts: "bytearray | None" = None) -> None:
        self._places = parts

    def place(self, held: bytes) -> Place:
        return Place(self._places[held[0] if held else 0])

    def press(self, state: "State", key: str) -> "State":
        place = self.place(state[0])
        way = place.keys.find(key)
        return state if way < 0 else (bytes([place.targets[way]]), 0)

    def after_miss(self, held: bytes) -> bytes:
        """From a dead end, back to the start."""
        return held if self.place(held).keys else b""
