"""Tries every key in every state of a device, with the works that the box runs.

Flags can be set between two visits, and a device is left as it is. So each setting of the flags
is searched from the start, and then from wherever a setting with fewer flags could be left.
"""

import functools
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

from escapement.adventure.devices.program import Program
from escapement.adventure.devices.ranges import cannot_fault
from escapement.adventure.devices.recall import OutOfSteps, Recall
from gamebox.devices.interpreter import RuleFault
from gamebox.devices.works import DRAW, JUDGE, NO_ANSWER, NO_RULE, THEN, TICK

MOST_STATES = 200_000
REMEMBERED = 8192
"""Surveys. A device that is the same in several variants is searched once."""
_MOST_MISSES = 100  # more than a lock can have tries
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
    misses: list[str] = field(default_factory=list)
    """With `submit` and no flag: keys to the first few states in which no answer holds."""
    can_miss: bool = False
    """Whether there is such a state, with any flags."""
    states: int = 0
    complete: bool = True


def settings(flags: Sequence[str]) -> Iterator[Flags]:
    """Those with fewer flags come first."""
    for count in range(len(flags) + 1):
        yield from map(frozenset, combinations(flags, count))


@functools.lru_cache(maxsize=REMEMBERED)
def survey(
    program: Program, submit: bool, first_only: bool = False, most_states: int = MOST_STATES
) -> Survey:
    """`first_only` is for works that have one answer and cannot fault: it stops at that answer."""
    whole = _Whole(program, submit, first_only, most_states)
    searches = {flags: _Search(whole, flags) for flags in settings(program.flags)}
    try:
        for search in searches.values():
            search.from_the_start()
        for flags, search in searches.items():
            search.carry_on([searches[flags - {flag}] for flag in sorted(flags)])
    except _Found:
        pass
    except OutOfSteps:
        whole.survey.complete = False
    return whole.survey


def play(program: Program, submit: bool, flags: Flags, keys: str) -> tuple[int, int]:
    """The first answer that these keys give, and how many it took. Raises RuleFault."""
    works = program.works()
    works.set_flags([int(flag in flags) for flag in program.flags])
    values = works.start
    for count, key in enumerate(keys, 1):
        values = works.after(values, MOVES.index(key))
        works.apply(values, DRAW)
        if not submit and (answer := works.judge(values)) != NO_ANSWER:
            return answer, count
    return works.judge(values) if submit else NO_ANSWER, len(keys)


def values_after(program: Program, keys: str) -> tuple[int, ...]:
    """With no flag set. Raises RuleFault."""
    works = program.works()
    return tuple(functools.reduce(works.after, map(MOVES.index, keys), works.start))


class _Found(Exception):
    """All that was wanted."""


class _Whole:
    """What the searches of all settings share."""

    def __init__(self, program: Program, submit: bool, first_only: bool, most_states: int) -> None:
        self.program = program
        self.submit = submit
        self.first_only = first_only
        self.most_states = most_states
        self.survey = Survey()
        self.recall = Recall(program)
        self.rules: Sequence[Callable[[int], int]] = ()
        self.faulted: set[tuple[int, int, Flags]] = set()
        self.moves = [move for move in (*range(1, 10), TICK) if program.entries[move] != NO_RULE]
        self.draws = not first_only and not cannot_fault(program, DRAW)


class _Search:
    """Breadth first, in one setting of the flags."""

    def __init__(self, whole: _Whole, flags: Flags) -> None:
        self.whole = whole
        self.flags = flags
        self.reached: dict[int, tuple[int, int] | _Search | None] = {}
        """Where the device can be left: after which state and move, or in which earlier search."""
        self.judged: set[int] = set()
        """The states that a key has led to."""
        self.waiting: deque[int] = deque()

    def from_the_start(self) -> None:
        whole = self.whole
        whole.survey.ways[self.flags] = {}
        whole.rules = whole.recall.rules(self.flags)
        self._keep(whole.recall.start, None)
        self._spread()

    def carry_on(self, earlier: Sequence["_Search"]) -> None:
        self.whole.rules = self.whole.recall.rules(self.flags)
        for search in earlier:
            for state in search.reached:
                if state not in self.reached:
                    self._keep(state, search)
        self._spread()

    def _spread(self) -> None:
        whole, judged, waiting = self.whole, self.judged, self.waiting
        moves = [(move, whole.rules[move]) for move in whole.moves]
        then = whole.rules[THEN] if whole.program.entries[THEN] != NO_RULE else None
        while waiting:
            state = waiting.popleft()
            for move, rule in moves:
                try:
                    new = state ^ rule(state)
                    if then:
                        new ^= then(new)
                except RuleFault as fault:
                    self._fault(fault, move, state, MOVES[move])
                    continue
                if new not in judged:
                    judged.add(new)
                    self._arrive(new, state, move)

    def _arrive(self, new: int, state: int, move: int) -> None:
        goes_on = self.whole.submit or self._judge(new, state, MOVES[move])
        if new in self.reached:
            return
        if goes_on:
            self._keep(new, (state, move))
        else:
            self._count()

    def _judge(self, new: int, state: int, key: str) -> bool:
        """Notes the answer or the fault. Returns whether there is neither."""
        try:
            answer = self.whole.rules[JUDGE](new)
        except RuleFault as fault:
            self._fault(fault, JUDGE, state, key)
            return False
        if answer == NO_ANSWER:
            return True
        ways, carried = self.whole.survey.ways[self.flags], self.whole.survey.carried
        if answer not in ways and answer not in carried.get(self.flags, ()):
            route = self._route(state, key)
            if len(route) > 1:
                carried.setdefault(self.flags, {})[answer] = route
            else:
                ways[answer] = route[0].keys
            if self.whole.first_only:
                raise _Found
        return False

    def _keep(self, state: int, came: "tuple[int, int] | _Search | None") -> None:
        whole, misses = self.whole, self.whole.survey.misses
        self._count()
        self.reached[state] = came
        self.waiting.append(state)
        misses_here = whole.submit and self._judge(state, state, "")
        whole.survey.can_miss |= misses_here
        if misses_here and not self.flags and len(misses) < _MOST_MISSES:
            misses.append(self._route(state, "")[0].keys)
        if whole.draws:
            try:
                whole.rules[DRAW](state)
            except RuleFault as fault:
                self._fault(fault, DRAW, state, "")

    def _count(self) -> None:
        if self.whole.survey.states == self.whole.most_states:
            raise OutOfSteps
        self.whole.survey.states += 1

    def _fault(self, fault: RuleFault, rule: int, state: int, key: str) -> None:
        reason, at = fault.args
        line, faults = self.whole.program.lines[at - 1], self.whole.survey.faults
        if (reason, line, self.flags) not in self.whole.faulted:
            self.whole.faulted.add((reason, line, self.flags))
            found = FaultFound(reason, line, rule, self._route(state, key))
            faults[reason, line] = min(faults.get((reason, line), found), found, key=length)

    def _route(self, state: int, last: str) -> Route:
        keys = list(last)
        while isinstance(came := self.reached[state], tuple):
            state, move = came
            keys.append(MOVES[move])
        earlier = came._route(state, "") if came else ()
        return (*earlier, Visit(self.flags, "".join(reversed(keys))))


def length(found: FaultFound) -> int:
    return sum(len(visit.keys) for visit in found.route)
