"""A board of switches. It holds the cells that are on, from 1, ascending."""

from gamebox.machines.logic import Logic, step, switched
from gamebox.rules.fields import fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.machines.logic import State
    from gamebox.rules.fields import Record


class Size:
    def __init__(self, record: "Record") -> None:
        field = fields(record)
        self.columns: int = field(0)
        self.rows: int = field(0)


class Switches(Logic):
    def __init__(self, parts: "Record", facts: "bytearray | None" = None) -> None:
        self.size = size = Size(parts)
        # Up to nine cells have a key each. More are reached with a cursor.
        self.keyed = size.columns * size.rows <= 9 and size.rows <= 3

    def press(self, state: "State", key: str) -> "State":
        held, cursor = state
        columns, rows = self.size.columns, self.size.rows
        if self.keyed:
            return (switched(held, int(key)) if 0 < int(key) <= columns * rows else held), 0
        if key == "5":
            return switched(held, cursor + 1), cursor
        row, column = divmod(cursor, columns)
        return held, step(row, rows, key, "28") * columns + step(column, columns, key, "46")
