"""Runs a device's works for the search, and remembers what they did.

A state is one integer, with some bytes for each value. Most rules touch only a few values, and do
the same whatever the others are. So a rule is run once for each setting of those few.
"""

import struct
from collections.abc import Callable, Sequence
from itertools import accumulate

from escapement.adventure.devices.program import Program
from gamebox.devices.works import JUDGE, THEN

MOST_STEPS = 30_000_000
_RUN_STEPS = 6  # what starting a rule costs beside its own steps
_REMEMBERED = 10_000
_BYTES_OF_THEN = 30_000_000  # every key runs it, so that even a whole state comes again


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

    def rules(self, flags: frozenset[str]) -> Sequence[Callable[[int], int]]:
        """Each takes a state, and may raise RuleFault. They are good until the next call.

        JUDGE returns its answer. The others return the bits of the state that they turn over.
        """
        self.works.set_flags([int(flag in flags) for flag in self.program.flags])
        return [self._rule(rule) for rule in range(THEN + 1)]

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
