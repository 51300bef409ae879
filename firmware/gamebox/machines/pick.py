"""A tick list. Its parts are the items, and it holds those ticked, from 0, ascending."""

from gamebox.machines.logic import Logic, step, switched

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.machines.logic import State
    from gamebox.rules.fields import Record


class Ticks(Logic):
    def __init__(self, parts: "Record", facts: "bytearray | None" = None) -> None:
        self.count = len(parts)

    def press(self, state: "State", key: str) -> "State":
        held, at = state
        return (switched(held, at), at) if key == "5" else (held, step(at, self.count, key, "28"))
