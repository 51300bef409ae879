"""What fingers can do on a device with ticks, and how soon.

Time is counted in fifths of a tick, so that a key takes `per_second` of them. `busy` is how long
after the latest tick the next key can come. Opening the device is a key, and so is `#`.
"""

import functools
import heapq
from collections.abc import Collection
from contextlib import suppress

from escapement.adventure.devices.program import Program
from escapement.adventure.devices.recall import OutOfSteps, Recall
from escapement.adventure.devices.search import MOVES, REMEMBERED, Flags, Survey, play, survey
from gamebox.devices.interpreter import RuleFault
from gamebox.devices.works import JUDGE, NO_ANSWER, NO_RULE, THEN, TICK

KEYS_A_SECOND = 5

_Trail = tuple["_Trail", int] | None
"""Moves, the last one outermost."""


def slowed(keys: str, per_second: int, submit: bool) -> str:
    """The same keys, with the ticks that come between them if they are pressed no faster."""
    moves, busy = [], per_second
    for key in keys + "#" * submit:
        if key == ".":
            busy = max(0, busy - KEYS_A_SECOND)
        else:
            moves.append("." * (busy // KEYS_A_SECOND))
            busy = busy % KEYS_A_SECOND + per_second
        moves.append(key)
    return "".join(moves).removesuffix("#")


def seconds(keys: str, per_second: int) -> int:
    """What their ticks take, rounded up."""
    return -(-keys.count(".") // per_second) if per_second else 0


@functools.lru_cache(maxsize=REMEMBERED)
def at_pace(program: Program, submit: bool, per_second: int, most_states: int) -> Survey:
    """Only its `ways`, which are the quickest, and whether those are `complete`."""
    at_any_speed = survey(program, submit, False, most_states)
    found = Survey(complete=at_any_speed.complete)
    race = _Race(program, submit, per_second, most_states)
    for flags, shortest in at_any_speed.ways.items():
        ways = found.ways[flags] = {}
        for answer, keys in shortest.items():
            with suppress(RuleFault):
                slow = slowed(keys, per_second, submit)
                given, count = play(program, submit, flags, slow)
                if given == answer:
                    ways[answer] = slow[:count]
        # Where the shortest way waits for ticks, more keys may be quicker.
        wanted = {answer for answer, keys in shortest.items() if "." in keys or answer not in ways}
        try:
            race.run(flags, wanted, ways)
        except OutOfSteps:
            found.complete &= ways.keys() >= wanted
    return found


class _Race:
    """Takes the states in order of time. One is taken again only with the fingers free sooner."""

    def __init__(self, program: Program, submit: bool, per_second: int, most_states: int) -> None:
        self._entries = program.entries
        self._submit = submit
        self._per_second = per_second
        self._left = most_states
        self._recall = Recall(program)

    def run(self, flags: Flags, wanted: Collection[int], ways: dict[int, str]) -> None:
        missing, rules = set(wanted), self._recall.rules(flags)
        moves = [move for move in (TICK, *range(1, 10)) if self._entries[move] != NO_RULE]
        least = {self._recall.start: self._per_second}
        queue: list[tuple[int, int, int, int, _Trail]]
        queue = [(0, self._per_second, 0, self._recall.start, None)]

        def note(answer: int, trail: _Trail) -> None:
            if answer in missing:
                missing.remove(answer)
                ways[answer] = _written(trail)

        while queue and missing:
            ticks, busy, _, state, trail = heapq.heappop(queue)
            is_free = busy < KEYS_A_SECOND
            if self._submit and is_free:
                with suppress(RuleFault):
                    note(rules[JUDGE](state), trail)
            for move in moves if is_free else [TICK]:
                new, answer = state, NO_ANSWER
                try:
                    new ^= rules[move](new)
                    if self._entries[THEN] != NO_RULE:
                        new ^= rules[THEN](new)
                    answer = NO_ANSWER if self._submit else rules[JUDGE](new)
                except RuleFault:
                    continue
                next_key = max(0, busy - KEYS_A_SECOND) if move == TICK else busy + self._per_second
                if answer != NO_ANSWER:
                    note(answer, (trail, move))
                elif next_key < least.get(new, next_key + 1):
                    least[new] = next_key
                    self._left -= 1
                    if self._left < 0:
                        raise OutOfSteps
                    passed = ticks + (move == TICK)
                    heapq.heappush(queue, (passed, next_key, -self._left, new, (trail, move)))


def _written(trail: _Trail) -> str:
    keys = []
    while trail:
        trail, move = trail
        keys.append(MOVES[move])
    return "".join(reversed(keys))
