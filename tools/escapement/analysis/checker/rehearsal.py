"""A play run on the box's own rules, which alone decide what it costs and when events come."""

import copy
from collections.abc import Hashable, Iterable, Sequence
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
from gamebox.rules.deeds import EVENT

T = TypeVar("T")


@dataclass(frozen=True)
class Step:
    move: Move
    waited: int = 0
    """Seconds, since the step before."""
    entries: tuple[str, ...] = ()
    """What is entered on the box."""
    penalties: int = 0
    """Taken for the penalty cards of the step before, and so before the wait."""
    before: int = 0
    """The facts until this step."""
    is_part: bool = False
    """One of the wrong answers that use up a lock's tries, and not the last."""


class _Log:
    """Which wrong answers have been paid for, and the events that have yet to be told."""

    details: frozenset[int] = frozenset()
    events: tuple[int, ...] = ()

    def append(self, deeds: Sequence[tuple[int, ...]]) -> None:
        self.events += tuple(subject for kind, _, subject, *_ in deeds if kind == EVENT)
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
    """Players lose no time but what the box takes: for ticks, penalty cards and waits."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.state = game.start
        self.steps: list[Step] = []
        self._events = {move.event: move for move in game.moves if move.event is not None}
        self._log = _Log()
        self._box = rules.Game(game.table, self._log)
        self._told_at = self._paid = 0
        self._unpaid = (game.start & game.penalty_cards).bit_count()
        self._box.run()
        self._pass(0)

    @property
    def moves(self) -> list[Move]:
        return [step.move for step in self.steps if not step.is_part]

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
            self._tell_of_waiting()
        elif move.kind == "spend" and lock:
            self._spend(move, lock)
        elif self._gets_to(move, self.game.seconds(move)):
            self._tell(move, (move.entry,) if move.answer else ())
            self._hear(move, lock)
        self._pass(0)

    def wait(self) -> None:
        """Until the next event, if one is on its way."""
        told, seconds = len(self.steps), min(self._coming().values(), default=0)
        self._pass(seconds)
        if seconds and len(self.steps) == told:  # it changed nothing but the clock
            self._tell_of_waiting()

    def wait_for(self, event: int) -> None:
        while event in self._coming():
            self._pass(min(self._coming().values()))

    def pauses(self) -> list[int]:
        """Waits that end before the next event, and that may change which event comes first."""
        left = (event.left for event in self.game.adventure.events if event.left is not None)
        marks = {self._box.remaining() - seconds for seconds in left}
        soonest = min(self._coming().values(), default=max(marks, default=0) + 1)
        return sorted(pause for pause in {*marks, soonest - 1} if 0 < pause < soonest)

    def takes_time(self, move: Move) -> bool:
        return bool(self.game.seconds(move)) or self._listens_at(move) > self._box.played // 1000

    def moment(self) -> Hashable:
        """Equal for two rehearsals that have the same future."""
        clock = self._box.remaining(), tuple(self._coming().items()), bytes(self._box.facts)
        since = self._box.played - 1000 * self._box.terms.wait
        waits = frozenset(
            (at, miss - since) for at, miss in self._box.missed_at.items() if miss > since
        )
        return self.state, clock, waits, self._log.details, frozenset(self._box.tries_used.items())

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

    def _gets_to(self, move: Move, seconds: int) -> bool:
        """Lets the time pass that a move takes. False if an event meanwhile rules the move out."""
        now, idle = self._box.played // 1000, 0
        for step in reversed(self.steps if seconds else ()):
            if step.move.kind not in ("event", "wait") or not move.when.met(step.before):
                break
            idle += step.waited  # they can have been at it all that time
        seconds += max(-idle, self._listens_at(move) - now)
        if seconds > 0:
            self._pass(seconds)
            if self.over or not move.when.met(self.state):
                self._tell_of_waiting()
                return False
        return True

    def _listens_at(self, move: Move) -> int:
        """The second at which the box's `wait` for this answer ends, or ended."""
        box, lock = self._box, move.card if move.opened else None
        if not (box.terms.wait and (move.answer or lock)):
            return 0
        index = self.game.table.facts[lock] if lock else rules.ANY_CODE
        if index not in box.missed_at or (lock and box.facts[index]):
            return 0
        return box.missed_at[index] // 1000 + box.terms.wait

    def _pass(self, seconds: int) -> None:
        """From event to event, since one may hand out a penalty card."""
        box = self._box
        end, step = box.played + 1000 * seconds, 0
        while True:
            schedule.Schedule(box).advance(step, automatic=False)
            for event in self._log.events:
                if event in self._events:
                    self._tell(self._events[event])
            self._log.events, step = (), 0
            if self.over or not (self._unpaid or box.played < end):
                return
            if self._unpaid:
                self._unpaid, self._paid = self._unpaid - 1, self._paid + 1
                box.take_penalty()
            else:
                step = min([end - box.played, *(1000 * due for due in self._coming().values())])

    def _tell(self, move: Move, entries: tuple[str, ...] = (), is_part: bool = False) -> None:
        now, before = self._box.played // 1000, self.state
        self.steps.append(Step(move, now - self._told_at, entries, self._paid, before, is_part))
        self._told_at, self._paid = now, 0
        if not is_part:
            self.state = self.game.after(before, move)
            self._unpaid += (self.state & ~before & self.game.penalty_cards).bit_count()

    def _tell_of_waiting(self) -> None:
        if seconds := self._box.played // 1000 - self._told_at:
            self._tell(Move("wait", Goal(), seconds=seconds))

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

    def _spend(self, move: Move, card: Card) -> None:
        lock, kind = self._lock(card), kind_of(card.machine)
        for guess in kind.guesses(card):
            if self.over or not locks.tries_left(self._box, lock):
                return
            if not self._gets_to(move, kind.seconds(card, guess)):
                return
            # A machine's guess is steps. Any entry will do for it that is its own, and no answer.
            entry = f"a guess: {guess}" if card.machine else guess
            verdict = locks.judge(self._box, lock, entry.encode())
            if verdict.spent:
                self._tell(self._spending(card), (guess,))
            elif verdict.kind == locks.WRONG:
                self._tell(move, (guess,), is_part=True)
            self._pass(0)

    def _lock(self, card: Card) -> Lock:
        return self.game.table.lock(self.game.table.facts[card.id])

    def _spending(self, card: Card) -> Move:
        used_up = self.game.facts.one("spent", card.id)
        ways = [move for move in self.game.moves if move.adds & used_up]
        return min(ways, key=lambda move: (not move.when.met(self.state), move.accident))
