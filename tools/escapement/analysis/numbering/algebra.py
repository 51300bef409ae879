"""A numbering problem, with its intended sums solved in advance.

Each number is then a formula over a few free cards, so that any choice for those keeps the sums.
"""

import random
from collections.abc import Mapping
from dataclasses import dataclass

from escapement.analysis.numbering.demands import Demand, Term

Formula = dict[str, int]
"""The factor of each free card, and the constant under ONE."""
ONE = ""


@dataclass(frozen=True)
class Problem:
    numbers: Mapping[str, int | None]
    """Each card's number; None while it waits for one."""
    demands: tuple[Demand, ...]
    taken: frozenset[int]
    highest: int
    shunned: frozenset[int] = frozenset()
    """Allowed, but only if nothing else will do."""

    @property
    def waiting(self) -> list[str]:
        return [card for card, number in self.numbers.items() if number is None]

    def term(self, card: str) -> Term:
        number = self.numbers[card]
        return card if number is None else number


def _added(formula: Formula, other: Formula, factor: int) -> Formula:
    total = {key: formula.get(key, 0) + factor * other.get(key, 0) for key in formula | other}
    return {key: each for key, each in total.items() if each}


def formulas_of(problem: Problem) -> dict[str, Formula]:
    """Gaussian elimination in whole numbers. A sum that would need a fraction is left out."""
    formulas = {card: {card: 1} for card in problem.waiting}
    for demand in problem.demands:
        if not demand.intended:
            continue
        zero: Formula = {}
        terms = (problem.term(demand.targets[0]), *demand.terms)
        for term, sign in zip(terms, (-1, 1, 1), strict=True):
            zero = _added(zero, formulas[term] if isinstance(term, str) else {ONE: term}, sign)
        pivot = next((card for card in zero if card != ONE and abs(zero[card]) == 1), None)
        for card, formula in formulas.items():
            if pivot and pivot in formula:
                formulas[card] = _added(formula, zero, -formula[pivot] * zero[pivot])
    return formulas


def is_contradictory(problem: Problem, formulas: Mapping[str, Formula]) -> bool:
    """Whether the sums force two cards to be one, or force an accidental sum.

    Formulas are compared by their value at one huge, arbitrary point.
    """
    chance = random.Random(0)
    point = {card: chance.getrandbits(96) for card in formulas} | {ONE: 1}
    values = {
        card: sum(point[key] * factor for key, factor in formula.items())
        for card, formula in formulas.items()
    }
    if len(set(values.values()) - problem.taken) < len(values):
        return True
    owners = {values.get(card, number): card for card, number in problem.numbers.items()}
    return any(
        owners.get(sum(values[term] if isinstance(term, str) else term for term in demand.terms))
        in demand.targets
        for demand in problem.demands
        if not demand.intended
    )
