"""Runs a device's rules, on the box and in the check alike. docs/formats.md has their layout.

Values, flags, constants and locals are all cells of one list, so `x += 1` is one instruction:
an operation, where its result goes, and two cells to read. A list is a number too, which says
where it starts and how long it is. Nothing here calls itself, since the Pico's stack is small.

No table is trusted. Only LOOP goes backwards, and it pays for the way from a fixed allowance.
"""

from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from typing import TypeAlias

    # Is handed a verb, such as to beep or to draw a line, and its five numbers.
    Output: TypeAlias = Callable[[int, int, int, int, int, int], None]


def const(number: int) -> int:
    """MicroPython's compiler knows this name, and writes the number wherever it is used."""
    return number


LARGEST = const(999_999_999)  # within MicroPython's small integers, which need no heap
_SMALLEST = const(-999_999_999)
MOST_STEPS = const(20_000)
CALL_STEPS = const(20)
LENGTH_BITS = const(10)
LONGEST = const(1023)
_NO_VALUE = const(1_000_000_000)

# In the order in which `run` tells them apart.
SKIP_IF_EQUAL = const(0)
SKIP_IF_UNEQUAL = const(1)
SKIP_IF_LESS = const(2)
SKIP_IF_AT_MOST = const(3)
STOP = const(4)
LOOP = const(5)
CALL = const(6)
ADD = const(7)
SUBTRACT = const(8)
GET = const(9)
PUT = const(10)
MULTIPLY = const(11)
MODULO = const(12)
DIVIDE = const(13)
MIN = const(14)
MAX = const(15)
AND = const(16)
OR = const(17)
XOR = const(18)
LEFT = const(19)
RIGHT = const(20)
FORGET = const(21)
NEED = const(22)
COMPARE = const(23)
COUNT = const(24)
SUM = const(25)
LEAST = const(26)
GREATEST = const(27)
COPY_LIST = const(28)

BAD_INDEX, BY_ZERO, TOO_LARGE, BAD_SHIFT, UNSET, BAD_LENGTH, DAMAGED = range(7)


class RuleFault(Exception):
    """Its arguments are what went wrong, and the instruction after the one at fault."""


class Interpreter:
    def __init__(
        self,
        code: "Iterable[bytes]",
        cells: list[int],
        lows: "Sequence[int]",
        highs: "Sequence[int]",
    ) -> None:
        """`code` is four columns. The first cells are the values, between `lows` and `highs`."""
        self.columns: list[Sequence[int]] = [
            array("H", column) if place else column for place, column in enumerate(code)
        ]
        self.cells = cells
        self.lows = lows
        self.highs = highs

    def run(self, at: int, output: "Output | None" = None) -> int:
        """From that instruction to a STOP, whose number it returns. Raises RuleFault."""
        operations, targets, lefts, rights = self.columns
        cells, lows, highs = self.cells, self.lows, self.highs
        values = len(lows)
        steps = MOST_STEPS
        try:
            while True:
                operation = operations[at]
                to = targets[at]
                a = cells[lefts[at]]
                b = cells[rights[at]]
                at += 1
                if operation < ADD:
                    if operation < SKIP_IF_LESS:
                        if a != b if operation else a == b:
                            at += to
                    elif operation < STOP:
                        if a < b if operation == SKIP_IF_LESS else a <= b:
                            at += to
                    elif operation == STOP:
                        return to
                    else:
                        if operation == CALL:
                            if output:
                                c, d = cells[targets[at]], cells[lefts[at]]
                                output(to, a, b, c, d, cells[rights[at]])
                            at += 1
                            steps -= CALL_STEPS
                        elif a != b:  # b is the counter's last value; its stride is kept next to it
                            cells[lefts[at - 1]] = a + cells[rights[at - 1] + 1]
                            at -= to + 1
                            steps -= to + 1
                        if steps < 0 or at < 0:
                            raise RuleFault(DAMAGED, at)
                    continue
                if operation < GET:
                    a = a + b if operation == ADD else a - b
                elif operation < MULTIPLY:
                    length = a & LONGEST
                    if not -length <= b < length:
                        raise RuleFault(BAD_INDEX, at)
                    b = (a >> LENGTH_BITS) + b % length
                    if operation == GET:
                        a = cells[b]
                    else:
                        a, to = cells[to], b
                elif operation < MIN:
                    a = a * b if operation == MULTIPLY else a % b if operation == MODULO else a // b
                elif operation < AND:
                    if b < a if operation == MIN else b > a:
                        a = b
                elif operation < LEFT:
                    a = a & b if operation == AND else a | b if operation == OR else a ^ b
                elif operation < FORGET:
                    if b < 0:
                        raise RuleFault(BAD_SHIFT, at)
                    a = a << min(b, 30) if operation == LEFT else a >> min(b, 30)
                elif operation == FORGET:
                    cells[to] = _NO_VALUE
                    continue
                elif operation == NEED:
                    if a == _NO_VALUE:
                        raise RuleFault(UNSET, at)
                    continue
                else:
                    steps -= list_steps(operation, a & LONGEST)
                    if steps < 0:
                        raise RuleFault(DAMAGED, at)
                    a = self._of_list(operation, a, b, at)
                if a > LARGEST or a < _SMALLEST:
                    raise RuleFault(TOO_LARGE, at)
                if to < values:
                    if a < lows[to]:
                        a = lows[to]
                    elif a > highs[to]:
                        a = highs[to]
                cells[to] = a
        except ZeroDivisionError:
            raise RuleFault(BY_ZERO, at)
        except (IndexError, OverflowError):
            raise RuleFault(DAMAGED, at)

    def _of_list(self, operation: int, a: int, b: int, at: int) -> int:
        cells, start = self.cells, a >> LENGTH_BITS
        items = cells[start : start + (a & LONGEST)]
        if operation == COUNT:
            return items.count(b)
        if operation == SUM:
            return sum(items)
        if operation in (LEAST, GREATEST):
            if not items:
                raise RuleFault(BAD_INDEX, at)
            return min(items) if operation == LEAST else max(items)
        start = b >> LENGTH_BITS
        if operation == COMPARE:
            others = cells[start : start + (b & LONGEST)]
            return 0 if items == others else -1 if items < others else 1
        if operation != COPY_LIST:
            raise RuleFault(DAMAGED, at)
        if len(items) != b & LONGEST:
            raise RuleFault(BAD_LENGTH, at)
        for to, item in enumerate(items, start):
            kept = to < len(self.lows)
            cells[to] = min(max(item, self.lows[to]), self.highs[to]) if kept else item
        return 0


def list_steps(operation: int, length: int) -> int:
    """What an operation on a whole list costs, beyond its own step."""
    return length if operation == COPY_LIST else length >> 3
