"""A combination lock. It holds each wheel's symbol, from 0, and its cursor is on a wheel."""

from gamebox.machines.logic import Logic, step
from gamebox.rules.fields import fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.machines.logic import State
    from gamebox.rules.fields import Record, Words


class Symbol:
    def __init__(self, record: "Record") -> None:
        field = fields(record)
        self.name: Words = field("")
        self.picture: int = field(0)


class Parts:
    def __init__(self, record: "Record") -> None:
        field = fields(record)
        self.wheels: int = field(0)
        self.widest: int = field(0)  # of the symbols, in pixels
        self.symbols: list[Record] = field([])


class Wheels(Logic):
    def __init__(self, parts: "Record", facts: "bytearray | None" = None) -> None:
        self.parts = Parts(parts)

    def press(self, state: "State", key: str) -> "State":
        held, wheel = state
        if key in "28":
            turned = bytearray(self.entry(held))
            turned[wheel] = step(turned[wheel], len(self.parts.symbols), key, "28")
            return bytes(turned), wheel
        return held, step(wheel, self.parts.wheels, key, "46")

    def entry(self, held: bytes) -> bytes:
        # A translation keeps the number of wheels and symbols, so a state stays good.
        return held or bytes(self.parts.wheels)
