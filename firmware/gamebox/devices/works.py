"""A device's works: values and a key in, values out. They hold nothing from one key to the next."""

from gamebox.devices.interpreter import Interpreter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from gamebox.devices.interpreter import Output

# The rules, by their place in `entries`. Those of keys 1 to 9 lie between the first two.
TICK, JUDGE, DRAW, THEN = 0, 10, 11, 12
NO_RULE = NO_ANSWER = -1


class Works(Interpreter):
    def __init__(
        self,
        code: "Iterable[bytes]",
        cells: list[int],
        lows: "Sequence[int]",
        highs: "Sequence[int]",
        entries: "Sequence[int]",
    ) -> None:
        super().__init__(code, cells, lows, highs)
        self.entries = entries
        self.size = len(lows)
        self.start = self.cells[: self.size]
        self._widths = [width(low, high) for low, high in zip(lows, highs)]

    def set_flags(self, flags: "Sequence[int]") -> None:
        """0 or 1, for each flag that the rules read."""
        self.cells[self.size : self.size + len(flags)] = flags

    def apply(
        self, values: "Sequence[int]", rule: int, output: "Output | None" = None
    ) -> list[int]:
        """The values after one rule. Like the next two, it raises RuleFault."""
        self.cells[: self.size] = values
        self.run(self.entries[rule], output)
        return self.cells[: self.size]

    def after(self, values: list[int], move: int, output: "Output | None" = None) -> list[int]:
        """The values after a key or a tick."""
        values = self.apply(values, move, output)
        return values if self.entries[THEN] == NO_RULE else self.apply(values, THEN, output)

    def judge(self, values: "Sequence[int]") -> int:
        """The first answer whose condition holds, or NO_ANSWER."""
        self.cells[: self.size] = values
        return self.run(self.entries[JUDGE]) - 1

    def pack(self, values: "Sequence[int]") -> bytes:
        """As they are saved. The start is empty."""
        if values == self.start:
            return b""
        each = zip(values, self.lows, self._widths)
        return b"".join([(value - low).to_bytes(size, "little") for value, low, size in each])

    def unpack(self, saved: bytes) -> list[int]:
        if not saved or len(saved) != sum(self._widths):
            return self.start
        values, at = [], 0
        for low, high, size in zip(self.lows, self.highs, self._widths):
            values.append(min(high, low + int.from_bytes(saved[at : at + size], "little")))
            at += size
        return values


def width(low: int, high: int) -> int:
    """How many bytes a value takes when it is saved."""
    return 1 if high - low < 0x100 else 2 if high - low < 0x10000 else 4
