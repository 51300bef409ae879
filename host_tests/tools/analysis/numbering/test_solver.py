"""The solver against brute force, on problems small enough to enumerate."""

import random
from itertools import permutations

import pytest

from escapement.analysis.checker.numbers import Number
from escapement.analysis.numbering.algebra import Problem
from escapement.analysis.numbering.demands import Demand
from escapement.analysis.numbering.solver import Effort, solve


def random_problem(chance):
    first, second = chance.sample(range(1, 9), 2)
    numbers = dict.fromkeys(["$a", "$b", "$c", "$d"]) | {"$e": first, "$f": second}
    demands = []
    for intended in [True] * chance.randint(0, 2) + [False] * chance.randint(2, 9):
        red, blue, *others = chance.sample(list(numbers), 6)
        terms = Number("red", numbers[red], red), Number("blue", numbers[blue], blue)
        demands.append(Demand(*terms, tuple(others[: 1 if intended else 3]), intended))
    return Problem(numbers, tuple(demands), frozenset([first, second]), highest=8)


def holds(problem, chosen):
    numbers = problem.numbers | chosen
    return all(
        (numbers[each.red.card] + numbers[each.blue.card] == numbers[target]) == each.intended
        for each in problem.demands
        for target in each.targets
    )


@pytest.mark.parametrize("repair_steps", [0, 30])
def test_it_finds_a_numbering_exactly_when_there_is_one(repair_steps):
    outcomes = []
    for seed in range(120):
        problem = random_problem(random.Random(seed))
        free = set(range(1, 9)) - problem.taken
        candidates = (dict(zip(problem.waiting, c, strict=True)) for c in permutations(free, 4))
        solutions = [chosen for chosen in candidates if holds(problem, chosen)]
        chosen = solve(problem, Effort(repair_steps, 5))
        assert chosen in (solutions or [None]), seed
        outcomes.append(chosen is None)
    assert 20 < sum(outcomes) < 100
