"""A game in progress: its clock, and the deeds that made it what it is.

All but the passing of time is a deed. Each is applied here and handed to the log, so a game is
resumed by applying its log again, and the review is that log read backwards.
"""

from array import array

from gamebox.rules.adventure import Adventure
from gamebox.rules.deeds import (
    ANSWERED,
    DEALT,
    ENDING,
    EVENT,
    FINISH,
    FOUND,
    FREE_ERRORS,
    GIVE_UP,
    HELP,
    HINT,
    LIMIT,
    LOSE,
    NUMBER,
    PENALTY,
    READ,
    RESTART,
    SET,
    SOLVED,
    TEAM,
    TRY,
    UNDO,
    UNFIRE,
    UNSET,
    WRONG_CODE,
    WRONG_MACHINE,
    Deed,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from gamebox.rules.deeds import Stored

    class Log(Protocol):
        def append(self, deeds: list[Stored]) -> None:
            """Keeps all of them or, if the power is cut, none."""

        def has_detail(self, detail: int) -> bool: ...


READY, RUNNING, PAUSED, WON, LOST = "ready", "running", "paused", "won", "lost"

UNDO_WITHIN = 60_000
ANY_CODE = -1


class Losses:
    def __init__(self) -> None:
        self.count = 0
        self.lost = 0


class Game:
    def __init__(self, adventure: Adventure, log: "Log", timed: bool = True) -> None:
        terms = adventure.terms
        self.adventure = adventure
        self.terms = terms
        self.log = log
        self.timed = timed
        self.state = READY
        self.played = 0  # milliseconds
        self.gained = 0  # seconds, less those lost
        self.deeds = 0
        self.answered = 0  # how many deeds there were at the latest that had its own message
        self.limit = terms.limit
        self.free_errors = False
        self.keeps_story = False  # whether what was entered in vain is noted too
        self.team = 0
        self.restarts = 0
        self.variant = 0  # of an adventure that has them
        self.number = 0  # among the box's results, once it has one
        self.hints = 0
        self.penalties = Losses()
        self.codes = Losses()
        self.machines = Losses()
        # For each lock, 1 + the answer that solved it; for each event and flag, 1 once it holds.
        self.facts = bytearray(terms.first_flag() + terms.flags)
        self.solved_at = array("I", bytearray(4 * len(self.facts)))  # when each came to hold
        self.tries_used: dict[int, int] = {}  # by lock
        self.missed_at: dict[int, int] = {}  # by lock, and ANY_CODE; kept only for a `wait`
        self.counts_no_tries = bytearray(terms.locks)  # for each lock, 1 once that is known
        self.ending = 0  # which outro a game that is won has
        self.loss: Deed | None = None  # none in a game that was given up
        self.objects_shown = bytearray(terms.hidden_objects)
        self.hints_seen: dict[int, int] = {}  # card number: a bit for each hint
        self.unread: list[Deed] = []  # what the box has yet to tell the players
        self._undoable: list[int] = []
        self._ended = False
        self._limit_moved = False  # during play
        self._noted: list[Stored] = []

    def total(self) -> int:
        return self.played // 1000 - self.gained

    def remaining(self) -> int:
        return self.limit - self.total()

    def is_over(self) -> bool:
        return self.state in (WON, LOST)

    def is_late(self) -> bool:
        return self.timed and self.remaining() < 0

    def is_adjusted(self) -> bool:
        """Whether the host has made it another game than the author's."""
        return self.free_errors or self._limit_moved or self.limit != self.terms.limit

    def penalty(self) -> int:
        return 0 if self.free_errors else self.terms.button_penalty

    def all_hold(self, facts: list[int]) -> bool:
        return all(self.facts[fact] for fact in facts)

    def any_holds(self, facts: list[int]) -> bool:
        return any(self.facts[fact] for fact in facts)

    def held_since(self, facts: list[int]) -> int:
        """The time played when the last of them came to hold."""
        return max([0] + [self.solved_at[fact] for fact in facts])

    def seconds_until(self, played: int) -> int:
        return max(0, (played - self.played + 999) // 1000)

    def run(self) -> None:
        if not self.is_over():
            self.state = RUNNING

    def pause(self) -> None:
        if self.state == RUNNING:
            self.state = PAUSED

    def take_penalty(self) -> None:
        self.record(PENALTY, time=-self.penalty())

    def can_undo(self, penalty_at: int) -> bool:
        """Only the latest penalty that stands can be undone."""
        recent = self.played - penalty_at <= UNDO_WITHIN
        return not self.is_over() and recent and self._undoable[-1:] == [penalty_at]

    def set_limit(self, seconds: int) -> None:
        self.record(LIMIT, part=int(self.state != READY), detail=seconds)

    def set_flag(self, fact: int) -> None:
        """For an input. The clock need not be running, but the game must be under way."""
        if self.state in (RUNNING, PAUSED) and not self.facts[fact]:
            self.record(SET, fact)

    def record(
        self, kind: int, subject: int = 0, part: int = 0, time: int = 0, detail: int = 0
    ) -> None:
        """Notes a deed that stands alone, and saves it."""
        self.note(kind, subject, part, time, detail)
        self.commit()

    def note(
        self, kind: int, subject: int = 0, part: int = 0, time: int = 0, detail: int = 0
    ) -> None:
        """A deed that counts at once, and is saved by `commit` with those that follow from it."""
        deed = (kind, part, subject, self.played, time, detail)
        self.apply(deed)
        self._noted.append(deed)

    def note_flags(self, facts: list[int]) -> None:
        for fact in facts:
            if not self.facts[fact]:
                self.note(SET, fact)

    def commit(self) -> None:
        if self.state == WON and not self._ended:
            self._choose_ending()
        noted, self._noted = self._noted, []
        if noted:
            self.log.append(noted)

    def apply(self, deed: "Stored") -> None:
        done = Deed(*deed)
        kind, subject, played, time = done.kind, done.subject, done.played, done.time
        was_over = self.is_over()
        self.deeds += 1
        self.played = played
        self.gained += time
        if kind in ANSWERED:
            self.answered = self.deeds
        if kind == HINT:
            self.hints_seen[subject] = self.hints_seen.get(subject, 0) | 1 << done.part
            self.hints += done.detail
        elif kind == HELP:
            self.objects_shown[subject] = 1
            self.hints += 1
        elif kind == FOUND:
            self.objects_shown[subject] = 1
            self.unread.append(done)
        elif kind in (SOLVED, SET):
            self.facts[subject] = done.part + 1
            self.solved_at[subject] = played
        elif kind == EVENT:
            self.facts[self.terms.locks + subject] = 1
            if not done.part:  # or it has nothing to say
                self.unread.append(done)
        elif kind == READ:
            self.unread = self.unread[1:]
        elif kind == UNDO:
            self._undoable.pop()
            self._count(self.penalties, -1, time)
        elif kind == PENALTY:
            self._undoable = [at for at in self._undoable if played - at <= UNDO_WITHIN] + [played]
            self._count(self.penalties, 1, time)
        elif kind in (WRONG_CODE, WRONG_MACHINE):
            self._count(self.codes if kind == WRONG_CODE else self.machines, 1, time)
            if self.terms.wait:
                self.missed_at[subject] = played
                if kind == WRONG_CODE:
                    self.missed_at[ANY_CODE] = played
        elif kind == TRY:
            self.tries_used[subject] = self.tries_used.get(subject, 0) + 1
        elif kind == LOSE:
            self.state, self.loss = LOST, done
        elif kind == ENDING:
            self.ending, self._ended = done.part, True
        else:
            self._apply_correction(done)
        if kind == FINISH or (done.detail and kind in (SOLVED, EVENT)):
            self.state = WON
        by_event = kind == EVENT or (kind == LOSE and subject >= self.terms.locks)
        if not was_over and self.is_over() and not by_event:
            self.unread = []  # the players have outrun it

    def _apply_correction(self, done: Deed) -> None:
        """What is taken back, and what the host decides."""
        kind, subject = done.kind, done.subject
        if kind == UNFIRE:
            self.facts[self.terms.locks + subject] = 0
            self.unread = [n for n in self.unread if n.kind != EVENT or n.subject != subject]
        elif kind == UNSET:
            self.facts[subject] = 0
        elif kind == GIVE_UP:
            self.state = LOST
        elif kind == LIMIT:
            self.limit = done.detail
            self._limit_moved = self._limit_moved or bool(done.part)
        elif kind == FREE_ERRORS:
            self.free_errors = bool(done.part)
        elif kind == RESTART:
            self.restarts += 1
        elif kind == TEAM:
            self.team = subject
        elif kind == DEALT:
            self.variant = subject
        elif kind == NUMBER:
            self.number = done.detail

    def _choose_ending(self) -> None:
        """It is kept, because its own flags might make another fit."""
        self._ended = True
        for index, outro in enumerate(self.adventure.outros(self.is_late())):
            if outro.fits(self.facts):
                if index or outro.after or outro.unless or outro.sets:
                    self.note(ENDING, part=index)
                    self.note_flags(outro.sets)
                return

    def _count(self, losses: Losses, count: int, time: int) -> None:
        losses.count += count
        losses.lost -= time
