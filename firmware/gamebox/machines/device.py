"""A machine whose author wrote its rules. It holds its values, packed."""

from array import array

from gamebox.devices.interpreter import RuleFault
from gamebox.devices.works import NO_ANSWER, NO_RULE, THEN, TICK, Works
from gamebox.machines.logic import Logic
from gamebox.rules.adventure import BLOB
from gamebox.rules.fields import fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.devices.interpreter import Output
    from gamebox.machines.logic import State
    from gamebox.rules.adventure import Adventure
    from gamebox.rules.fields import Record, Words

_MOST_CELLS = 4096


class Plan:
    def __init__(self, record: "Record") -> None:
        field = fields(record)
        self.lows: list[int] = field([])
        self.highs: list[int] = field([])
        self.rules: int = field(0)  # a blob, which names those of its code and its cells
        self.flags: list[int] = field([])  # the facts that it reads
        self.submit: int = field(0)
        self.per_second: int = field(0)
        self.repeats: str = field("")
        self.labels: list[Words] = field([])  # of keys 1 to 9
        self.words: list[Words] = field([])
        self.sprites: list[int] = field([])
        self.tunes: list[int] = field([])


class Apparatus(Logic):
    works: Works

    def __init__(self, parts: "Record", facts: "bytearray | None" = None) -> None:
        """It works once its rules are fitted, which a table keeps apart from the lock."""
        super().__init__(parts, facts)
        self.plan = Plan(parts)

    def fit(self, adventure: "Adventure") -> None:
        """A piece at a time, since a Pico W has no room for a second copy of the whole."""
        plan, at = self.plan, 0
        entries, columns, count, pieces = adventure.find(BLOB, plan.rules)
        cells = [0] * min(count, _MOST_CELLS)
        for piece in pieces:
            for cell in array("i", adventure.find(BLOB, piece)):
                cells[at] = cell
                at += 1
        if len(columns) != 4 or len(entries) <= THEN or not len(plan.highs) == len(plan.lows) <= at:
            raise ValueError
        code = (adventure.find(BLOB, column) for column in columns)
        self.works = Works(code, cells, plan.lows, plan.highs, entries)

    def turn(
        self, values: list[int], rule: int, output: "Output | None" = None
    ) -> "tuple[list[int], int] | None":
        """The values after a key or a tick, and the answer given. None if it does nothing."""
        if self.works.entries[rule] == NO_RULE:
            return None
        self.read_flags()
        try:
            values = self.works.after(values, rule, output)
            return values, NO_ANSWER if self.plan.submit else self.works.judge(values)
        except RuleFault:
            return None

    def submit(self, values: list[int]) -> "int | None":
        """The answer that holds, or NO_ANSWER. None if judging is at fault."""
        self.read_flags()
        try:
            return self.works.judge(values)
        except RuleFault:
            return None

    def read_flags(self) -> list[int]:
        """Hands the works the flags as they stand."""
        facts = self.facts
        flags = [1 if facts and facts[fact] else 0 for fact in self.plan.flags]
        self.works.set_flags(flags)
        return flags

    def press(self, state: "State", key: str) -> "State":
        turned = self.turn(self.works.unpack(state[0]), TICK if key == "." else int(key))
        if turned is None:
            return state
        return self.works.pack(turned[0]) if turned[1] == NO_ANSWER else b"", 0

    def entry_of(self, answer: int, held: bytes) -> bytes:
        """With no answer it is the values, so that each different mistake is charged once."""
        return b"\xff" + held if answer == NO_ANSWER else bytes([answer & 255])
