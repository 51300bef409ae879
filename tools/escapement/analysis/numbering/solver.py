"""Solves a numbering problem, or proves that it has no solution."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from escapement.analysis.numbering.algebra import Problem, formulas_of, is_contradictory
from escapement.analysis.numbering.circuit import Bits, Circuit
from escapement.analysis.numbering.demands import Term
from escapement.analysis.numbering.repair import Search

_STEPS_A_UNIT = 3_000_000
"""Of the SAT solver, in a unit of `solver_work`: about a second."""
_WORK_FOR_SUMS = 2


class Effort(NamedTuple):
    """Counted in work and not in time, so that a deck gets the same numbers on any computer."""

    repair_steps: int
    solver_work: float


class Undecided(Exception):
    """The effort is spent, with neither a numbering nor a proof that there is none."""


def solve(problem: Problem, effort: Effort) -> dict[str, int] | None:
    """None if there is no numbering."""
    free = sum(value not in problem.taken for value in range(1, problem.highest + 1))
    if free < len(problem.waiting):
        return None
    formulas = formulas_of(problem)
    if is_contradictory(problem, formulas):
        return None
    exact = _Exact(problem)
    start = exact.proposal()
    if not start:
        return start
    if repaired := Search(problem, formulas, start).run(effort.repair_steps):
        return repaired
    return exact.solution(start, effort.solver_work)


class _Exact:
    """The solver starts with the intended sums, and learns each other demand by breaking it.

    Most of the sums to avoid never come up, and all of them together would not fit in memory.
    """

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        fixed = [term for each in problem.demands for term in each.terms if isinstance(term, int)]
        fixed += [number for number in problem.numbers.values() if number is not None]
        largest = max([problem.highest, *map(abs, fixed)])
        self._circuit = circuit = Circuit(largest, _WORK_FOR_SUMS * _STEPS_A_UNIT)
        self._unknowns = {card: circuit.unknown(problem.highest) for card in problem.waiting}
        for each in problem.demands:
            if each.intended:
                target = self._bits(problem.term(each.targets[0]))
                circuit.require_equal(circuit.total(*map(self._bits, each.terms)), target)

    def proposal(self) -> dict[str, int] | None:
        """Numbers that meet the demands known so far, or None if there are none."""
        answer = self._circuit.solve()
        if answer is None:
            raise Undecided
        unknowns = self._unknowns.items()
        return {card: self._circuit.value(bits) for card, bits in unknowns} if answer else None

    def solution(self, chosen: dict[str, int] | None, work: float) -> dict[str, int] | None:
        circuit, problem = self._circuit, self._problem
        circuit.steps = int(work * _STEPS_A_UNIT)
        while chosen:
            sound = True
            for one, other in self._collisions(chosen):
                if circuit.steps <= 0:
                    raise Undecided
                circuit.require_different(one, other)
                sound = False
            if sound:
                break
            circuit.steps -= 10 * (len(problem.numbers) + len(problem.demands))
            chosen = self.proposal()
        return chosen

    def _bits(self, term: Term) -> Bits:
        return self._unknowns[term] if isinstance(term, str) else self._circuit.constant(term)

    def _collisions(self, chosen: Mapping[str, int]) -> Iterator[tuple[Bits, Bits]]:
        """The numbers that must differ, and do not."""
        problem = self._problem
        owners = {number: card for card, number in problem.numbers.items() if number is not None}
        for card, number in chosen.items():
            if number in problem.taken:
                yield self._bits(card), self._bits(number)
            elif owners.setdefault(number, card) != card:
                yield self._bits(card), self._bits(problem.term(owners[number]))
        for each in problem.demands:
            total = sum(chosen[term] if isinstance(term, str) else term for term in each.terms)
            if not each.intended and owners.get(total) in each.targets:
                made = self._circuit.total(*map(self._bits, each.terms))
                yield made, self._bits(problem.term(owners[total]))
