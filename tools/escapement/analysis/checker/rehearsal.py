"""A play run on the box's own rules, which alone decide what it costs and when events come."""

import copy
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Self, TypeVar

from escapement.adventure.machines import kind_of
from escapement.adventure.model import Card
from escapement.analysis.checker.facts import Goal
from escapement.analysis.checker.game import Game
from escapement.analysis.checker.moves import Move
from gamebox.rules import game as rules
from gamebox.rules import locks, schedule
from gamebox.rules.adventure import Lock

T = TypeVar("T")


@dataclass(frozen=True)
class Step:
    move: Move
    waited: int = 0
    """Seconds, since the step before."""
    entries: tuple[str, ...] = ()
    """What is entered on the box."""


class _Log:
    """Only what the rules read back: which wrong answers have been paid for."""

    details: frozenset[int] = frozenset()

    def append(self, deeds: Iterable[tuple[int, ...]]) -> None:
        self.details |= {deed[-1] for deed in deeds if deed[-1]}

    def has_detail(self, detail: int) -> bool:
        return detail in self.details


def _copy(thing: T) -> T:
    """`copy.copy` takes several times as long over an instance, and a search makes a million."""
    if not hasattr(thing, "__dict__"):
        return copy.copy(thing)
    twin = object.__new__(type(thing))
    twin.__dict__ = vars(thing).copy()
    return twin


class Rehearsal:
    """Players take no time over a move, as in a script."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.state = game.start
        self.steps: list[Step] = []
        self._events = {move.event: move for move in game.moves if move.event is not None}
        self._log = _Log()
        self._box = rules.Game(game.table, self._log)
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

    def wait_for(self, event: int) -> None:
        while event in self._coming():
            self._pass(min(self._coming().values()))

    def pauses(self) -> list[int]:
        """Waits that end before the next event, and that may change which event comes first."""
        left = (event.left for event in self.game.adventure.events if event.left is not None)
        marks = {self._box.remaining() - seconds for seconds in left}
        soonest = min(self._coming().values(), default=max(marks, default=0) + 1)
        return sorted(pause for pause in {*marks, soonest - 1} if 0 < pause < soonest)

    def moment(self) -> Hashable:
        """Equal for two rehearsals that have the same future."""
        clock = self._box.remaining(), tuple(self._coming().items()), bytes(self._box.facts)
        return self.state, clock, self._log.details, frozenset(self._box.tries_used.items())

    def fork(self) -> Self:
        twin = _copy(self)
        twin.steps, twin._box = list(self.steps), _copy(self._box)
        for name, part in vars(self._box).items():
            if not isinstance(part, (int, str)):
                setattr(twin._box, name, _copy(part))
        twin._box.log = twin._log = _copy(self._log)
        return twin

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

    def _hear(self, move: Move, card: Card | None) -> None:
        if move.flag:
            self._box.set_flag(self.game.table.facts[move.flag])
        elif move.way and card and card.answers:
            for answer in (*move.way.past, move.way.answer):
                self._judge(card, card.answers[answer].entries[0])
        elif move.opened and card:
            self._judge(card, move.entry.encode())
        elif move.answer:
            locks.try_code(self._box, move.entry.encode())

    def _judge(self, card: Card, entry: bytes) -> None:
        if not self.over and locks.judge(self._box, self._lock(card), entry).spent:
            self._tell(self._spending(card))

    def _spend(self, card: Card) -> None:
        lock, entries = self._lock(card), []
        for guess in kind_of(card.machine).guesses(card):
            if self.over or not locks.tries_left(self._box, lock):
                return
            # A machine's guess is steps. Any entry will do for it that is its own, and no answer.
            entry = f"a guess: {guess}" if card.machine else guess
            verdict = locks.judge(self._box, lock, entry.encode())
            if verdict.kind == locks.WRONG:
                entries.append(guess)
            if verdict.spent:
                self._tell(self._spending(card), tuple(entries))
            self._pass(0)

    def _lock(self, card: Card) -> Lock:
        return self.game.table.lock(self.game.table.facts[card.id])

    def _spending(self, card: Card) -> Move:
        used_up = self.game.facts.one("spent", card.id)
        ways = [move for move in self.game.moves if move.adds & used_up]
        return min(ways, key=lambda move: (not move.when.met(self.state), move.accident))
