"""How one team's game went, puzzle by puzzle.

A box does not see what players are thinking about. So the time between two deeds goes to the puzzle
of the second, which is exact where one puzzle is open at a time.
"""

from dataclasses import dataclass, field
from typing import Literal

from escapement.debrief.records import MISSES, Deed, Lock, Result, Story
from gamebox.devices.works import Works, width
from gamebox.rules import deeds
from gamebox.rules.hints import SOLUTION
from gamebox.rules.locks import NO_ANSWER, SPELLING
from gamebox.storage.results import WON

Sign = Literal["hint", "solution", "wrong", "restart"]

STRAY = Lock("", "", 0, "stray", (), 0, ())
"""Stands for the codes that were typed with no card, and that no solved lock followed."""
CARD = "card"
"""The kind of what the box never sees solved: a `card` machine, or a card with only hints."""


@dataclass(frozen=True)
class Miss:
    entry: str
    listed: int | None
    """Which of the author's near misses it is."""
    is_misspelt: bool


@dataclass
class Attempt:
    """A team's dealings with one puzzle. Times are seconds played."""

    lock: Lock
    opened: int | None = None
    solved: int | None = None
    spent: int = 0
    hints: int = 0
    saw_solution: bool = False
    misses: list[Miss] = field(default_factory=list)
    stood_here: bool = False
    """When the game ended unwon."""


@dataclass
class Stretch:
    attempt: Attempt
    start: int
    end: int


class Course:
    def __init__(self, result: Result, story: Story) -> None:
        self.result = result
        self.played = story.played
        self.attempts = [Attempt(lock) for lock in story.names.locks]
        self.stretches: list[Stretch] = []
        self.signs: list[tuple[int, Sign]] = []
        self._locks = len(self.attempts)
        self._by_number = {each.lock.number: each for each in self.attempts if each.lock.number}
        self._held: dict[int, int] = {}
        self._stray = Attempt(STRAY)
        for deed, next_code in zip(story.deeds, self._next_codes(story.deeds), strict=True):
            self._follow(deed, next_code)
        if story.names.is_trail:
            self._open_puzzles()
        if result.numbers["ending"] != WON:
            self._stand()
        if self._stray.misses:
            self.attempts.append(self._stray)

    def _next_codes(self, done: tuple[Deed, ...]) -> list[Attempt]:
        """For each deed, the code lock that was solved next."""
        following, found = self._stray, []
        for deed in reversed(done):
            attempt = self._attempt(deed.subject) if deed.kind == deeds.SOLVED else None
            if attempt and attempt.lock.kind == "code":
                following = attempt
            found.append(following)
        return found[::-1]

    def _attempt(self, index: int) -> Attempt | None:
        return self.attempts[index] if 0 <= index < self._locks else None

    def _follow(self, deed: Deed, next_code: Attempt) -> None:
        if deed.kind in (deeds.SOLVED, deeds.SET):
            self._held[deed.subject] = deed.second
        if deed.kind == deeds.SOLVED and (attempt := self._attempt(deed.subject)):
            self._work_on(attempt, deed.second)
            attempt.solved = deed.second
        elif deed.kind in MISSES:
            attempt = self._attempt(deed.subject) or next_code
            self._work_on(attempt, deed.second)
            listed = None if deed.part in (NO_ANSWER, SPELLING) else deed.part
            entry = _values(attempt.lock, deed.entry) if attempt.lock.ranges else deed.entry
            attempt.misses.append(Miss(entry, listed, deed.part == SPELLING))
            self.signs.append((deed.second, "wrong"))
        elif deed.kind == deeds.HINT:
            self._take_hint(deed)
        elif deed.kind in (deeds.HELP, deeds.RESTART):
            self.signs.append((deed.second, "hint" if deed.kind == deeds.HELP else "restart"))

    def _take_hint(self, deed: Deed) -> None:
        if deed.subject not in self._by_number:
            name = str(deed.subject)
            self.attempts.append(Attempt(Lock(name, name, deed.subject, CARD, (), 1, ())))
            self._by_number[deed.subject] = self.attempts[-1]
        attempt = self._by_number[deed.subject]
        if attempt.solved is None:
            self._work_on(attempt, deed.second)
            attempt.hints += deed.counts
            attempt.saw_solution |= deed.part == SOLUTION
            self.signs.append((deed.second, "solution" if deed.part == SOLUTION else "hint"))

    def _work_on(self, attempt: Attempt, until: int) -> None:
        if attempt.solved is not None:
            return
        last = self.stretches[-1] if self.stretches else None
        start = last.end if last else 0
        attempt.spent += until - start
        if attempt.opened is None:
            attempt.opened = start
        if last and last.attempt is attempt:
            last.end = until
        else:
            self.stretches.append(Stretch(attempt, start, until))

    def _open_puzzles(self) -> None:
        """In a deck the cards decide that, out of the box's sight."""
        for attempt in self.attempts[: self._locks]:
            if all(fact in self._held for fact in attempt.lock.after):
                attempt.opened = max((self._held[fact] for fact in attempt.lock.after), default=0)

    def _stand(self) -> None:
        locks = self.attempts[: self._locks]
        left = [each for each in locks if each.opened is not None and each.solved is None]
        for attempt in left:
            attempt.stood_here = True
        if self.stretches and self.stretches[-1].attempt.solved is None:
            self._work_on(self.stretches[-1].attempt, self.played)
        elif len(left) == 1:
            self._work_on(left[0], self.played)


def courses_of(found: list[Result]) -> list[Course]:
    return [Course(result, result.story) for result in found if result.story]


def _values(device: Lock, packed: str) -> str:
    """As its `state` lists them. The box leaves out those of a very large one."""
    try:
        (lows, highs), held = device.ranges, bytes.fromhex(packed)[1:]
        if len(held) != sum(width(low, high) for low, high in zip(lows, highs, strict=True)):
            return ""
    except ValueError:
        return ""
    return " ".join(map(str, Works((), list(lows), lows, highs, ()).unpack(held)))
