"""A choice for each labelled field. It holds each one's choice, and its cursor is on a field."""

from gamebox.machines.logic import Logic, step
from gamebox.rules.fields import fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.machines.logic import State
    from gamebox.rules.fields import Record, Words


class Field:
    def __init__(self, record: "Record") -> None:
        field = fields(record)
        self.label: Words = field("")
        self.choices: list[Words] = field([])


class Choices(Logic):
    def __init__(self, parts: "Record", facts: "bytearray | None" = None) -> None:
        self.fields = [Field(record) for record in parts]

    def press(self, state: "State", key: str) -> "State":
        held, at = state
        if key in "46":
            chosen = bytearray(self.entry(held))
            chosen[at] = step(chosen[at], len(self.fields[at].choices), key, "46")
            return bytes(chosen), at
        return held, step(at, len(self.fields), key, "28")

    def entry(self, held: bytes) -> bytes:
        return held or bytes(len(self.fields))
