"""The box takes the first of several things that fits. This says when each one is taken."""

from collections.abc import Iterator, Sequence

from escapement.analysis.checker import budget
from escapement.analysis.checker.facts import Goal, bits


def first_that_fits(fits: Sequence[Goal]) -> list[list[Goal]]:
    """For each goal, the cases in which it is met and no earlier one is."""
    chosen = []
    for place, fit in enumerate(fits):
        cases = [fit] if fit.possible else []
        for earlier in fits[:place]:
            cases = [part for case in cases for part in _without(case, earlier)]
            if len(cases) > budget.CASES:
                raise budget.Undecided(f"one outcome is chosen in more than {budget.CASES:,} cases")
        chosen.append(cases)
    return chosen


def _without(case: Goal, other: Goal) -> Iterator[Goal]:
    """Each way to meet one goal and miss the other. The ways may overlap."""
    if not (case & other).possible:
        yield case
        return
    for fact in bits(other.needs & ~case.needs):
        yield case & Goal(bars=1 << fact)
    for fact in bits(other.bars & ~case.bars):
        yield case & Goal(needs=1 << fact)
