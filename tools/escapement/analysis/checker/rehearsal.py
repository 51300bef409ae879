"""A play run against the box's own clock, which alone decides when each event comes."""

import copy
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Self

from escapement.adventure.machines import kind_of
from escapement.adventure.model import Card, Outcome
from escapement.analysis.checker.facts import Goal
from escapement.analysis.checker.game import Game, Move
from gamebox.rules import adventure as records
from gamebox.rules import deeds, schedule
from gamebox.rules import game as rules


@dataclass(frozen=True)
class Step:
    move: Move
    waited: int = 0
    """Seconds, since the step before."""
    entries: tuple[str, ...] = ()
    """What is entered on the box."""


class _NoLog:
    def append(self, deeds: object) -> None:
        pass

    def has_detail(self, detail: int) -> bool:
        return False


class Rehearsal:
    """Players take no time over a move, as in a script."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.state = game.start
        self.steps: list[Step] = []
        adventure = game.adventure
        locks = [lock.id for lock in adventure.locks()]
        names: list[str | int] = [*locks, *range(len(adventure.events)), *adventure.flags]
        self._places = {name: place for place, name in enumerate(names)}
        self._events = {move.event: move for move in game.moves if move.event is not None}
        self._box = rules.Game(records.Adventure(self._terms(len(locks))), _NoLog())
        self._charged: dict[Hashable, str | None] = {}
        """Each wrong answer that has been paid for, and the lock that lost a try by it."""
        self._told_at = 0
        self._box.run()
        self._pass(0)

    @property
    def won(self) -> bool:
        return self._box.state == rules.WON

    @property
    def over(self) -> bool:
        return self._box.is_over()

    @property
    def is_late(self) -> bool:
        return self._box.is_late()

    def follow(self, plan: Iterable[Move]) -> Self:
        """Leaves out the moves that events have made needless, or impossible."""
        for move in plan:
            if move.event is not None:
                self.wait_for(move.event)
            elif move.when.met(self.state) and not self.over:
                self.make(move)
        return self

    def make(self, move: Move) -> None:
        lock = self.game.cards[move.card] if move.card else None
        if move.kind == "wait":
            self._pass(move.seconds)
            self._tell(move)
        elif move.kind == "spend" and lock:
            self._spend(lock)
        else:
            self._tell(move, (move.entry,) if move.answer else ())
            self._hear(move, lock)
        self._pass(0)

    def wait(self) -> None:
        """Until the next event, if one is on its way."""
        told, seconds = len(self.steps), min(self._coming().values(), default=0)
        self._pass(seconds)
        if seconds and len(self.steps) == told:  # it changed nothing but the clock
            self._tell(Move("wait", Goal(), seconds=seconds))

    def wait_for(self, event: int) -> int:
        """Returns the seconds that it took."""
        began = self._box.played
        while event in self._coming():
            self._pass(min(self._coming().values()))
        return (self._box.played - began) // 1000

    def pauses(self) -> list[int]:
        """Waits that end before the next event, and that may change which event comes first."""
        left = (event.left for event in self.game.adventure.events if event.left is not None)
        marks = {self._box.remaining() - seconds for seconds in left}
        soonest = min(self._coming().values(), default=max(marks, default=0) + 1)
        return sorted(pause for pause in {*marks, soonest - 1} if 0 < pause < soonest)

    def moment(self) -> Hashable:
        """Equal for two rehearsals that have the same future."""
        clock = self._box.remaining(), tuple(self._coming().items()), bytes(self._box.facts)
        return self.state, clock, frozenset(self._charged.items())

    def fork(self) -> Self:
        twin = copy.copy(self)
        twin.steps, twin._charged = list(self.steps), dict(self._charged)
        twin._box = copy.copy(self._box)
        vars(twin._box).update({name: copy.copy(part) for name, part in vars(self._box).items()})
        return twin

    def _terms(self, locks: int) -> records.Terms:
        adventure, terms = self.game.adventure, records.Terms([])
        terms.limit, terms.locks, terms.flags = adventure.limit, locks, len(adventure.flags)
        for event in adventure.events:
            trigger, outcome = records.Trigger([]), event.outcome
            trigger.by_clock, trigger.seconds = event.left is not None, event.at or event.left or 0
            trigger.after, trigger.unless = self._facts(event.after), self._facts(event.unless)
            trigger.time, trigger.sets = outcome.time or 0, self._facts(outcome.sets)
            trigger.win, trigger.lose = outcome.win, outcome.lose
            terms.triggers.append(list(vars(trigger).values()))
        return terms

    def _facts(self, names: Iterable[str]) -> list[int]:
        return [self._places[name] for name in names if name in self._places]

    def _coming(self) -> dict[int, int]:
        """The seconds until each event that is on its way."""
        box = self._box
        events = range(0 if self.over else len(box.terms.triggers))
        due = ((index, schedule.due_at(box, index)) for index in events)
        return {index: (at - box.played) // 1000 for index, at in due if at is not None}

    def _pass(self, seconds: int) -> None:
        box = self._box
        schedule.Schedule(box).advance(1000 * seconds, automatic=False)
        for deed in box.unread:
            if deed.subject in self._events:
                self._tell(self._events[deed.subject])
        box.unread = []

    def _tell(self, move: Move, entries: tuple[str, ...] = ()) -> None:
        now = self._box.played // 1000
        self.steps.append(Step(move, now - self._told_at, entries))
        self.state, self._told_at = self.game.after(self.state, move), now

    def _hear(self, move: Move, lock: Card | None) -> None:
        box, outcome = self._box, move.outcome
        if move.flag:
            box.set_flag(self._places[move.flag])
        if outcome is None:
            return
        for passed in move.way.past if move.way else ():
            assert lock and lock.answers
            if (miss := lock.answers[passed].outcomes[-1]).wrong:
                self._charge(lock, miss, id(miss), opened=True)
        if move.kind == "solve" and move.card:
            box.note(deeds.SOLVED, self._places[move.card], 0, outcome.time or 0, outcome.win)
        else:
            is_plain_code = not (move.way or outcome.after or outcome.unless)
            self._charge(lock, outcome, move.entry if is_plain_code else id(outcome), move.opened)
        self._follow_up(outcome)
        if lock and not self.over:
            self._after_the_last_try(lock)

    def _follow_up(self, outcome: Outcome) -> None:
        self._box.note_flags(self._facts(outcome.sets))
        if outcome.lose:
            self._box.note(deeds.LOSE)
        self._box.commit()

    def _charge(self, lock: Card | None, miss: Outcome, entry: Hashable, opened: bool) -> None:
        penalties = self.game.adventure.penalties
        usual = penalties.machine if lock and lock.machine else penalties.code
        time = -usual if miss.time is None else miss.time
        tried = lock.id if lock and opened and time <= 0 else None
        is_free = miss.time == 0 or (tried and self._box.facts[self._places[tried]])
        if not is_free and entry not in self._charged:
            self._charged[entry] = tried
            self._box.record(deeds.BONUS, time=time)

    def _tries_left(self, lock: Card) -> int:
        return lock.tries - list(self._charged.values()).count(lock.id)

    def _spend(self, lock: Card) -> None:
        entries = []
        for guess in kind_of(lock.machine).guesses(lock):
            entry = (lock.id, guess) if lock.machine else guess
            if entry not in self._charged:
                entries.append(guess)
                self._charge(lock, Outcome(), entry, opened=True)
                if self._tries_left(lock) <= 0:
                    break
                self._pass(0)
            if self.over:
                return
        self._after_the_last_try(lock, tuple(entries))

    def _after_the_last_try(self, lock: Card, entries: tuple[str, ...] = ()) -> None:
        used_up = self.game.facts.one("spent", lock.id)
        if lock.spent and self._tries_left(lock) <= 0 and not self.state & used_up:
            ways = [move for move in self.game.moves if move.adds & used_up]
            self._tell(min(ways, key=lambda m: (not m.when.met(self.state), m.accident)), entries)
            self._box.record(deeds.BONUS, time=lock.spent.time or 0)
            self._follow_up(lock.spent)
