"""How each puzzle went over all the teams, and what that suggests to its author."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from statistics import median

from escapement.debrief.course import CARD, STRAY, Attempt, Course, Miss
from escapement.debrief.records import Lock

_SEVERAL = 2  # teams


@dataclass
class Mistake:
    """A wrong answer, or all the forms that one near miss takes in the variants."""

    miss: Miss
    entries: dict[str, None] = field(default_factory=dict)
    teams: set[int] = field(default_factory=set)


@dataclass
class Puzzle:
    lock: Lock
    attempts: list[Attempt] = field(default_factory=list)
    """Of the teams that came to it."""

    def times(self) -> list[int]:
        return [each.spent for each in self.attempts if each.solved is not None]

    def median_time(self) -> int | None:
        """Of the teams that solved it."""
        return round(median(times)) if (times := self.times()) else None

    def median_hints(self) -> float:
        return median([each.hints for each in self.attempts] or [0])

    def mistakes(self) -> list[Mistake]:
        """Those of the most teams first."""
        found: dict[str | int, Mistake] = {}
        for team, attempt in enumerate(self.attempts):
            for miss in attempt.misses:
                if miss.entry:
                    key = miss.entry if miss.listed is None else miss.listed
                    mistake = found.setdefault(key, Mistake(miss))
                    mistake.entries[miss.entry] = None
                    mistake.teams.add(team)
        return sorted(found.values(), key=lambda each: -len(each.teams))


@dataclass(frozen=True)
class Suggestion:
    puzzle: Puzzle
    kind: str
    """The name of its sentence."""
    teams: int
    entry: str = ""


def puzzles_of(courses: list[Course]) -> dict[str, Puzzle]:
    """By key, so that languages and editions meet. The locks come first, as they were written."""
    found: dict[str, Puzzle] = {}
    for course in courses:
        for attempt in course.attempts:
            puzzle = found.setdefault(attempt.lock.key, Puzzle(attempt.lock))
            if attempt.opened is not None or attempt.misses:
                puzzle.attempts.append(attempt)
    return dict(sorted(found.items(), key=lambda each: not is_lock(each[1].lock)))


def is_lock(lock: Lock) -> bool:
    return lock.kind not in (CARD, STRAY.kind)


def suggestions(puzzles: list[Puzzle]) -> Iterator[Suggestion]:
    usual = median([time for each in puzzles if (time := each.median_time()) is not None] or [0])
    for puzzle in puzzles:
        if is_lock(puzzle.lock):
            yield from _for_answers(puzzle)
            yield from _for_hints(puzzle, usual)


def _for_answers(puzzle: Puzzle) -> Iterator[Suggestion]:
    for mistake in puzzle.mistakes():
        miss, teams = mistake.miss, len(mistake.teams)
        if teams >= _SEVERAL and miss.listed is None:
            kind = "spelling" if miss.is_misspelt else "near_miss"
            yield Suggestion(puzzle, kind, teams, miss.entry)


def _for_hints(puzzle: Puzzle, usual: float) -> Iterator[Suggestion]:
    attempts = puzzle.attempts
    troubled = sum(
        bool(each.misses) or each.spent > max(60, 2 * usual) or (each.stood_here and each.spent > 0)
        for each in attempts
    )
    told = sum(each.saw_solution for each in attempts)
    beyond_help = sum(each.stood_here and each.hints >= puzzle.lock.hints for each in attempts)
    if not puzzle.lock.hints:
        if troubled and 2 * troubled >= len(attempts):
            yield Suggestion(puzzle, "first_hint", troubled)
    elif told and 3 * told >= len(attempts):
        yield Suggestion(puzzle, "before_solution", told)
    elif beyond_help:
        yield Suggestion(puzzle, "one_more_hint", beyond_help)
