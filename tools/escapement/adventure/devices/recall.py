"""Runs a device's works for the search, and remembers what they did.

A state is one integer, with some bytes for each value. Most rules touch only a few values, and do
the same whatever the others are. So a rule is run once for each setting of those few.
"""

import struct
from collections.abc import Callable, Sequence
from itertools import accumulate

from escapement.adventure.devices.likeness import hardly_read
from escapement.adventure.devices.program import Program
from gamebox.devices.interpreter import LARGEST
from gamebox.devices.works import JUDGE, NO_RULE, THEN

MOST_STEPS = 30_000_000
_RUN_STEPS = 6  # what starting a rule costs beside its own steps
_REMEMBERED = 10_000
_BYTES_OF_THEN = 30_000_000  # every key runs it, so that even a whole state comes again
_ANY_OTHER = LARGEST + 2  # no rule can store it, or compare with it


class OutOfSteps(Exception):
    pass


class Recall:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.works = program.works()
        self.works.columns = list(map(list, self.works.columns))  # quicker to index
        self.steps = 0
        reach = [max(-low, high) for low, high in zip(program.lows, program.highs, strict=True)]
        forms = "".join("b" if most < 128 else "h" if most < 32768 else "i" for most in reach)
        self._layout = struct.Struct("<" + forms)
        self._ends = [0, *accumulate(8 * struct.calcsize(form) for form in forms)]
        self.start = int.from_bytes(self._layout.pack(*self.works.start), "little")
        self._hardly_read = None if program.entries[THEN] == NO_RULE else hardly_read(program, THEN)

    def rules(self, flags: frozenset[str]) -> Sequence[Callable[[int], int]]:
        """Each takes a state, and may raise RuleFault. They are good until the next call.

        JUDGE returns its answer. The others return the bits of the state that they turn over.
        """
        self.works.set_flags([int(flag in flags) for flag in self.program.flags])
        rules = [self._rule(rule) for rule in range(THEN + 1)]
        if self._hardly_read:
            rules[THEN] = self._sparing(rules[THEN], *self._hardly_read)
        return rules

    def _rule(self, rule: int) -> Callable[[int], int]:
        ends, touched = self._ends, self.program.touched[rule]
        mask = sum((1 << ends[cell + 1]) - (1 << ends[cell]) for cell in touched)
        room = _REMEMBERED if len(touched) < self.works.size else 0
        room = _BYTES_OF_THEN // (2 * self._layout.size + 140) if rule == THEN else room
        pack, unpack, size = self._layout.pack, self._layout.unpack, self._layout.size
        steps, works, from_bytes = self.program.steps[rule] + _RUN_STEPS, self.works, int.from_bytes
        known: dict[int, int] = {}

        def run(state: int) -> int:
            if room and (result := known.get(state & mask)) is not None:
                return result
            self.steps += steps
            if self.steps > MOST_STEPS:
                raise OutOfSteps
            values = unpack(state.to_bytes(size, "little"))
            if rule == JUDGE:
                result = works.judge(values)
            else:
                result = from_bytes(pack(*works.apply(values, rule)), "little") ^ state
            if len(known) < room:
                known[state & mask] = result
            return result

        return run

    def _sparing(
        self, exactly: Callable[[int], int], cell: int, told: set[int]
    ) -> Callable[[int], int]:
        """`then`, run once for all the numbers in that cell that it cannot tell apart."""
        low, high, layout = self._ends[cell], self._ends[cell + 1], self._layout
        own = (1 << high) - (1 << low)
        special = {number << low & own for number in told}
        known: dict[int, tuple[int, int]] = {}
        room = _BYTES_OF_THEN // (2 * layout.size + 200)

        def run(state: int) -> int:
            if state & own in special:
                return exactly(state)
            others = state & ~own
            if (result := known.get(others)) is None:
                self.steps += self.program.steps[THEN] + _RUN_STEPS
                if self.steps > MOST_STEPS:
                    raise OutOfSteps
                values = list(layout.unpack(state.to_bytes(layout.size, "little")))
                values[cell] = _ANY_OTHER
                values, kept = self.works.apply(values, THEN), 0
                if values[cell] == _ANY_OTHER:
                    values[cell], kept = 0, own
                result = int.from_bytes(layout.pack(*values), "little"), kept
                if len(known) < room:
                    known[others] = result
            return (result[0] | state & result[1]) ^ state

        return run
