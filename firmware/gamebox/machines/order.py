"""A list to rearrange. Its parts are the items, and it holds them in their order, from 0.

Equal items all go by the number of the first, which makes them interchangeable.
"""

from gamebox.machines.logic import Logic, step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.machines.logic import State
    from gamebox.rules.fields import Record


class Shuffle(Logic):
    def __init__(self, parts: "Record", facts: "bytearray | None" = None) -> None:
        self.count = len(parts)
        self._start = bytes([parts.index(item) for item in parts])

    def hand(self, cursor: int) -> tuple[int, int]:
        """Whether it has lifted an item, and the row that it is on."""
        return divmod(cursor, self.count)

    def press(self, state: "State", key: str) -> "State":
        held, cursor = state
        lifted, row = self.hand(cursor)
        if key == "5":
            return held, row + (0 if lifted else self.count)
        to = step(row, self.count, key, "28")
        if lifted:
            items = list(self.entry(held))
            items.insert(to, items.pop(row))
            held = bytes(items)
        return held, to + lifted * self.count

    def entry(self, held: bytes) -> bytes:
        return held or self._start
