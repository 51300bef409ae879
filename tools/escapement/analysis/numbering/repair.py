"""A local search that moves one free card at a time until no accidental sum is left.

A deck of 60 cards has some ten thousand sums to avoid. The SAT solver does not get through them
in seconds; this usually does, but it can never prove that there is no numbering.
"""

import random
from collections import defaultdict
from collections.abc import Iterable, Mapping
from operator import add

from escapement.analysis.numbering.algebra import Formula, Problem
from escapement.analysis.numbering.demands import Term

Integers = list[int]

_WORK_A_STEP = 2_000
"""Sums weighed in a step of a usual deck. A crowded one gets fewer steps for the same work."""
_RESTLESSNESS = 0.5
"""Random cost added to each move."""
_GRUDGE = 0.06
_FORGETTING = 0.01
"""A fault weighs more for each step that it lasts, which gets the search out of dead ends."""
_SHUNNED = 0.9
_TWINS = 100


class Search:
    """Each card and each constant term has a slot; the waiting cards have the first ones.

    `start` keeps the intended sums and the range of numbers, and so does every move.
    A pair is a red and a blue slot, whose total the cards in `barred` must not have.
    """

    def __init__(self, problem: Problem, formulas: Mapping[str, Formula], start: Mapping[str, int]):
        self.problem = problem
        self.waiting = problem.waiting
        slots: dict[Term, int] = {card: slot for slot, card in enumerate(self.waiting)}

        def slot(term: Term) -> int:
            return slots.setdefault(term, len(slots))

        unwanted = [each for each in problem.demands if not each.intended]
        of_targets = {
            targets: frozenset(slot(problem.term(card)) for card in targets)
            for targets in dict.fromkeys(each.targets for each in unwanted)
        }
        self.cards = len(slots)
        self.barred = [of_targets[each.targets] for each in unwanted]
        self.terms = [[slot(term) for term in each.terms] for each in unwanted]
        self.sums = [
            [*map(slot, each.terms), slot(problem.term(each.targets[0]))]
            for each in problem.demands
            if each.intended
        ]
        self.values = [start[term] if isinstance(term, str) else term for term in slots]
        self.factors = self._factors(formulas, slots)
        self.size = 2 * max(problem.highest, *map(abs, self.values), *problem.taken) + 1
        self.unusable = dict.fromkeys(problem.shunned, _SHUNNED) | dict.fromkeys(problem.taken, 1)
        self.slot_weights = [1.0] * len(slots)
        self.pair_weights = [1.0] * len(unwanted)
        self.chance = random.Random(len(slots))
        self._work = 0
        self._index()

    def _factors(
        self, formulas: Mapping[str, Formula], slots: Mapping[Term, int]
    ) -> dict[int, dict[int, int]]:
        """For each free card, how far each slot goes when that card goes up by one."""
        factors: dict[int, dict[int, int]] = defaultdict(dict)
        for card, formula in formulas.items():
            for free, factor in formula.items():
                if free in slots:
                    factors[slots[free]][slots[card]] = factor
        # A sum that the formulas leave out holds its cards where the solver put them.
        return {
            free: of
            for free, of in factors.items()
            if all(of.get(a, 0) + of.get(b, 0) == of.get(total, 0) for a, b, total in self.sums)
        }

    def _index(self) -> None:
        self._totals = [self.values[red] + self.values[blue] for red, blue in self.terms]
        self._movers: list[Integers] = [[] for _ in self.values]
        for free, factors in self.factors.items():
            for slot in factors:
                self._movers[slot].append(free)
        self._pairs_with: list[Integers] = [[] for _ in self.values]
        alike: dict[frozenset[int], Integers] = defaultdict(list)
        for pair, terms in enumerate(self.terms):
            alike[self.barred[pair]].append(pair)
            for slot in terms:
                self._pairs_with[slot].append(pair)
        self._pairs_barring: list[list[Integers]] = [[] for _ in self.values]
        for barred, pairs in alike.items():
            for slot in barred:
                self._pairs_barring[slot].append(pairs)

    def run(self, steps: int) -> dict[str, int] | None:
        # Each card moves once, so that the numbers do not give away the story's order.
        unmoved = self.chance.sample(list(self.factors), len(self.factors))
        most_work = self._work + steps * _WORK_A_STEP
        for _ in range(len(unmoved) + steps):
            if self._work > most_work:
                break
            if unmoved:
                self._move(unmoved.pop())
                continue
            faulty = self._faulty()
            if not faulty:
                return dict(zip(self.waiting, self.values, strict=False))
            movable = [free for slot in faulty for free in self._movers[slot]]
            if not movable:
                return None
            self._move(self.chance.choice(movable))
        return None

    def _faulty(self) -> Integers:
        """The slots that take part in a fault. Each call adds to the weight of those faults."""
        values, barred = self.values, self.barred
        owners = dict(zip(values, range(self.cards), strict=False))
        clashing = [
            slot
            for slot, value in enumerate(values[: len(self.waiting)])
            if owners[value] != slot or value in self.problem.taken
        ]
        clashing += [owners[values[slot]] for slot in clashing]
        made = list(map(owners.get, self._totals))
        accidents = [pair for pair, slot in enumerate(made) if slot in barred[pair]]
        for weights, faults in ((self.slot_weights, clashing), (self.pair_weights, accidents)):
            weights[:] = [each + (1 - each) * _FORGETTING for each in weights]
            for fault in set(faults):
                weights[fault] += _GRUDGE
        self._work += 2 * (len(values) + len(made))
        for pair in accidents:
            clashing += [*self.terms[pair], owners[self._totals[pair]]]
        return clashing

    def _move(self, card: int) -> None:
        factors, values = self.factors[card], self.values
        shifts = self._shifts(factors)
        costs: Iterable[float] = [self.chance.random() * _RESTLESSNESS for _ in shifts]
        for speed, at_gap in self._collisions(factors).items():
            if speed:
                costs = map(add, costs, [at_gap[speed * shift] for shift in shifts])
                self._work += 2 * len(shifts)
        _, shift = min(zip(costs, shifts, strict=True))
        for slot, factor in factors.items():
            values[slot] += factor * shift
            for pair in self._pairs_with[slot]:
                self._totals[pair] += factor * shift

    def _shifts(self, factors: Mapping[int, int]) -> range:
        """Those that keep every slot within the range of numbers."""
        downs, ups = [], []
        for slot, factor in factors.items():
            room = self.values[slot] - 1, self.problem.highest - self.values[slot]
            down, up = room if factor > 0 else room[::-1]
            downs.append(down // abs(factor))
            ups.append(up // abs(factor))
        return range(-min(downs), min(ups) + 1)

    def _collisions(self, factors: Mapping[int, int]) -> dict[int, list[float]]:
        """The weight of what would collide as these slots move, by closing speed and by gap.

        Two numbers that close at a speed meet when the shift, times that speed, is their gap.
        A negative gap counts from the end of its list.
        """
        values, totals, weights = self.values, self._totals, self.pair_weights
        found: dict[int, list[float]] = defaultdict(lambda: [0.0] * (4 * self.size))
        speeds: dict[int, int] = defaultdict(int)
        standing = [slot for slot in range(len(self.waiting)) if slot not in factors]
        busy = [*self.unusable.items(), *((values[s], self.slot_weights[s]) for s in standing)]
        for slot, factor in factors.items():
            for pair in self._pairs_with[slot]:
                speeds[pair] += factor
        for slot, factor in factors.items():
            value, at_gap, own = values[slot], found[factor], self.slot_weights[slot]
            for other, weight in busy:
                at_gap[other - value] += weight * own
            for twin, its_factor in factors.items():
                found[factor - its_factor][values[twin] - value] += _TWINS
            for pairs in self._pairs_barring[slot]:
                for pair in pairs:
                    if pair not in speeds:
                        at_gap[totals[pair] - value] += weights[pair]
                self._work += 2 + len(pairs)
            self._work += len(busy) + len(factors)
        for pair, speed in speeds.items():
            total, at_gap, weight = totals[pair], found[speed], weights[pair]
            barred = self.barred[pair]
            for slot in barred:
                if slot in factors:
                    found[speed - factors[slot]][values[slot] - total] += weight
                else:
                    at_gap[values[slot] - total] += weight
            self._work += 5 + len(barred)
        return found
