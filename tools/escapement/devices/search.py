"""Tries every key in every state of a device, with the works that the box runs.

Flags can be set between two visits, and a device is left as it is. So each setting of the flags
is searched from the start, and then from wherever a setting with fewer flags could be left.
"""

import functools
import struct
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

from escapement.devices.program import Program
from escapement.devices.ranges import cannot_fault
from gamebox.devices.interpreter import RuleFault
from gamebox.devices.works import DRAW, JUDGE, NO_ANSWER, NO_RULE, TICK

MOST_STATES = 200_000
MOST_STEPS = 60_000_000
_OVERHEAD = 12  # what trying a move costs beside its rule, in steps
MOVES = ".123456789"
"""How each rule is written in a script."""

Flags = frozenset[str]


class Visit(NamedTuple):
    flags: Flags
    keys: str
    """As in a script, without the spaces."""


Route = tuple[Visit, ...]
"""From the start, with no Reset between its visits."""


@dataclass(frozen=True)
class FaultFound:
    reason: int
    line: int
    rule: int
    route: Route


@dataclass
class Survey:
    ways: dict[Flags, dict[int, str]] = field(default_factory=dict)
    """For each setting of the flags, the shortest keys from the start to each answer."""
    carried: dict[Flags, dict[int, Route]] = field(default_factory=dict)
    """The answers that need keys to be pressed before a flag is set, and more after."""
    faults: dict[tuple[int, int], FaultFound] = field(default_factory=dict)
    """The shortest way to each, by reason and line."""
    misses: dict[Flags, str] = field(default_factory=dict)
    """With `submit`: the shortest keys after which no answer holds."""
    states: int = 0
    complete: bool = True


def settings(flags: Sequence[str]) -> Iterator[Flags]:
    """Those with fewer flags come first."""
    for count in range(len(flags) + 1):
        yield from map(frozenset, combinations(flags, count))


@functools.lru_cache(maxsize=64)
def survey(program: Program, submit: bool, first_only: bool = False) -> Survey:
    """`first_only` is for works that have one answer and cannot fault: it stops at that answer."""
    whole = _Whole(program, submit, first_only)
    searches = {flags: _Search(whole, flags) for flags in settings(program.flags)}
    try:
        for search in searches.values():
            search.from_the_start()
        for flags, search in searches.items():
            search.carry_on([searches[flags - {flag}] for flag in sorted(flags)])
    except _Enough as enough:
        whole.survey.complete = enough.args[0]
    return whole.survey


def play(program: Program, submit: bool, flags: Flags, keys: str) -> tuple[int, int]:
    """The first answer that these keys give, and how many it took. Raises RuleFault."""
    works = program.works()
    works.set_flags([int(flag in flags) for flag in program.flags])
    values = works.start
    for count, key in enumerate(keys, 1):
        values = works.after(values, MOVES.index(key))
        works.draw(values, None)
        if not submit and (answer := works.judge(values)) != NO_ANSWER:
            return answer, count
    return works.judge(values) if submit else NO_ANSWER, len(keys)


class _Enough(Exception):
    """Its argument says whether all that was wanted has been found."""


class _Whole:
    """What the searches of all settings share."""

    def __init__(self, program: Program, submit: bool, first_only: bool) -> None:
        self.program = program
        self.submit = submit
        self.first_only = first_only
        self.survey = Survey()
        self.steps = 0
        self.faulted: set[tuple[int, int, Flags]] = set()
        self.works = program.works()
        self.works.columns = list(map(list, self.works.columns))  # quicker to index
        self.moves = [move for move in (*range(1, 10), TICK) if program.entries[move] != NO_RULE]
        self.draws = not first_only and not cannot_fault(program, DRAW)
        self.move_steps = sum(program.steps[move] + _OVERHEAD for move in self.moves)
        self.state_steps = program.steps[JUDGE] + program.steps[DRAW] * self.draws
        reach = [max(-low, high) for low, high in zip(program.lows, program.highs, strict=True)]
        layout = "".join("b" if most < 128 else "h" if most < 32768 else "i" for most in reach)
        self.layout = struct.Struct("<" + layout)


class _Search:
    """Breadth first, in one setting of the flags."""

    def __init__(self, whole: _Whole, flags: Flags) -> None:
        self.whole = whole
        self.flags = flags
        self.reached: dict[bytes, tuple[bytes, int] | _Search | None] = {}
        """Where the device can be left: after which state and move, or in which earlier search."""
        self.ends: set[bytes] = set()
        """The states that give an answer at once."""
        self.waiting: deque[bytes] = deque()

    def from_the_start(self) -> None:
        whole = self.whole
        whole.survey.ways[self.flags] = {}
        self._set_flags()
        self._keep(whole.layout.pack(*whole.works.start), None, whole.works.start)
        self._spread()

    def carry_on(self, earlier: Sequence["_Search"]) -> None:
        self._set_flags()
        for search in earlier:
            for state in search.reached:
                if state not in self.reached:
                    self._keep(state, search, self.whole.layout.unpack(state))
        self._spread()

    def _set_flags(self) -> None:
        self.whole.works.set_flags([int(flag in self.flags) for flag in self.whole.program.flags])

    def _spread(self) -> None:
        whole, reached, waiting = self.whole, self.reached, self.waiting
        after, pack, unpack = whole.works.after, whole.layout.pack, whole.layout.unpack
        # A state that is reached without a key has not been judged, so a key may yet end in it.
        unjudged = set() if whole.submit else set(waiting)
        while waiting:
            state = waiting.popleft()
            before = unpack(state)
            whole.steps += whole.move_steps
            if whole.steps > MOST_STEPS:
                raise _Enough(False)
            for move in whole.moves:
                try:
                    values = after(before, move)
                except RuleFault as fault:
                    self._fault(fault, move, state, MOVES[move])
                    continue
                new = pack(*values)
                if new not in reached or new in unjudged:
                    unjudged.discard(new)
                    goes_on = whole.submit or self._goes_on(new, values, state, MOVES[move])
                    if goes_on and new not in reached:
                        self._keep(new, (state, move), values)

    def _goes_on(self, new: bytes, values: Sequence[int], state: bytes, key: str) -> bool:
        if new in self.ends:
            return False
        if self._judge(values, state, key):
            return True
        self.ends.add(new)
        self._count()
        return False

    def _judge(self, values: Sequence[int], state: bytes, key: str) -> bool:
        """Notes the answer or the fault. Returns whether there is neither."""
        survey = self.whole.survey
        try:
            answer = self.whole.works.judge(values)
        except RuleFault as fault:
            self._fault(fault, JUDGE, state, key)
            return False
        if answer == NO_ANSWER:
            return True
        if answer not in survey.ways[self.flags] and answer not in survey.carried.get(
            self.flags, ()
        ):
            route = self._route(state, key)
            if len(route) > 1:
                survey.carried.setdefault(self.flags, {})[answer] = route
            else:
                survey.ways[self.flags][answer] = route[0].keys
            if self.whole.first_only:
                raise _Enough(True)
        return False

    def _keep(
        self, state: bytes, came: "tuple[bytes, int] | _Search | None", values: Sequence[int]
    ) -> None:
        whole = self.whole
        self._count()
        self.reached[state] = came
        self.waiting.append(state)
        misses = whole.survey.misses
        if whole.submit and self._judge(values, state, "") and self.flags not in misses:
            route = self._route(state, "")
            if len(route) == 1:
                misses[self.flags] = route[0].keys
        if whole.draws:
            try:
                whole.works.draw(values, None)
            except RuleFault as fault:
                self._fault(fault, DRAW, state, "")

    def _count(self) -> None:
        whole = self.whole
        whole.steps += whole.state_steps
        if whole.survey.states == MOST_STATES or whole.steps > MOST_STEPS:
            raise _Enough(False)
        whole.survey.states += 1

    def _fault(self, fault: RuleFault, rule: int, state: bytes, key: str) -> None:
        reason, at = fault.args
        line, faults = self.whole.program.lines[at - 1], self.whole.survey.faults
        if (reason, line, self.flags) not in self.whole.faulted:
            self.whole.faulted.add((reason, line, self.flags))
            found = FaultFound(reason, line, rule, self._route(state, key))
            faults[reason, line] = min(faults.get((reason, line), found), found, key=_length)

    def _route(self, state: bytes, last: str) -> Route:
        keys = list(last)
        while isinstance(came := self.reached[state], tuple):
            state, move = came
            keys.append(MOVES[move])
        earlier = came._route(state, "") if came else ()
        return (*earlier, Visit(self.flags, "".join(reversed(keys))))


def _length(found: FaultFound) -> int:
    return sum(len(visit.keys) for visit in found.route)
