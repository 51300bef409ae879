"""A formula of logic and its SAT solver, within the budget. Literals are signed integers."""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pysat.card import ITotalizer
from pysat.solvers import Minisat22

from escapement.analysis.checker import budget

TRUE = 1
FALSE = -1


@dataclass
class Allowance:
    steps: int
    conflicts: int


class Formula:
    def __init__(self) -> None:
        self._solver = Minisat22(bootstrap_with=[[TRUE]])
        self._variables = TRUE
        self._clauses = 0
        self._gates: dict[frozenset[int], int] = {}
        self._counters: dict[frozenset[int], list[int]] = {}
        self._model: list[int] = []
        self._deciding = Allowance(budget.STEPS, budget.CONFLICTS)
        self._shortening = Allowance(budget.SHORTENING, budget.CONFLICTS // 2)

    def variable(self) -> int:
        self._variables += 1
        return self._variables

    def require(self, *options: int) -> None:
        """At least one of these is true."""
        if TRUE in options:
            return
        self._clauses += 1
        if self._clauses > budget.CLAUSES:
            raise budget.Undecided(f"its plays take over {budget.CLAUSES:,} clauses to describe")
        self._solver.add_clause(options)

    def any(self, literals: Iterable[int]) -> int:
        options = frozenset(literals) - {FALSE}
        if TRUE in options:
            return TRUE
        if len(options) <= 1:
            return next(iter(options), FALSE)
        if options not in self._gates:
            self._gates[options] = gate = self.variable()
            self.require(-gate, *options)
            for option in options:
                self.require(gate, -option)
        return self._gates[options]

    def all(self, *literals: int) -> int:
        return -self.any(-literal for literal in literals)

    def forbid_cycles(self, edges: dict[tuple[int, int], int]) -> None:
        """The edges whose literals are true form no cycle.

        Takes the nodes away one by one, the least connected first, and joins up the paths
        that ran through each. Branches side by side cost nothing this way.
        """
        into: dict[int, dict[int, int]] = defaultdict(dict)
        out_of: dict[int, dict[int, int]] = defaultdict(dict)
        for (tail, head), literal in edges.items():
            out_of[tail][head] = into[head][tail] = literal

        def paths(node: int) -> int:
            return len(into[node]) * len(out_of[node])

        left = {*into, *out_of}
        queue = sorted((paths(node), node) for node in left)
        while queue:
            count, node = heapq.heappop(queue)
            if node not in left or count != paths(node):
                continue
            left.remove(node)
            for tail, first in into[node].items():
                del out_of[tail][node]
                for head, second in out_of[node].items():
                    if head == tail:
                        self.require(-first, -second)
                        continue
                    if head not in out_of[tail]:
                        out_of[tail][head] = into[head][tail] = self.variable()
                    self.require(-first, -second, out_of[tail][head])
            for head in out_of[node]:
                del into[head][node]
            for neighbour in (*into[node], *out_of[node]):
                heapq.heappush(queue, (paths(neighbour), neighbour))

    def solve(self, assumed: Sequence[int]) -> bool:
        answer = self._ask(assumed, self._deciding)
        if answer is None:
            raise budget.Undecided(
                f"the search passed {budget.STEPS:,} steps or {budget.CONFLICTS:,} blind alleys"
            )
        return answer

    def holds(self, literal: int) -> bool:
        """In the last solution that was found."""
        place = abs(literal) - 1
        return (place < len(self._model) and self._model[place] > 0) == (literal > 0)

    def minimise(self, assumed: Sequence[int], costs: Iterable[int]) -> bool:
        """Replaces the last solution by one with the fewest costs true, if the budget allows.

        Hopes that none is true. Each time the solver names a group for which that is too much
        to hope, one of the group is allowed (the OLL method).
        """
        hopes: dict[int, list[int]] = {-cost: [] for cost in costs}
        while (answer := self._ask([*assumed, *hopes], self._shortening)) is False:
            group = [hope for hope in self._solver.get_core() if hope in hopes]
            looser = [hopes.pop(hope) for hope in group]
            for bounds in (*looser, self._at_most(frozenset(group))):
                if bounds:
                    hopes[bounds[0]] = bounds[1:]
        return bool(answer)

    def _ask(self, assumed: Sequence[int], allowance: Allowance) -> bool | None:
        """None if the allowance runs out first."""
        if allowance.steps <= 0 or allowance.conflicts <= 0:
            return None
        before = self._solver.accum_stats()
        self._solver.conf_budget(allowance.conflicts)
        self._solver.prop_budget(allowance.steps)
        answer: bool | None = self._solver.solve_limited(assumed, expect_interrupt=True)
        after = self._solver.accum_stats()
        allowance.conflicts -= after["conflicts"] - before["conflicts"]
        allowance.steps -= after["propagations"] - before["propagations"] + len(assumed)
        if answer:
            self._model = self._solver.get_model()
        return answer

    def _at_most(self, hopes: frozenset[int]) -> list[int]:
        """Literals that let at most one of these hopes fail, at most two, and so on."""
        if len(hopes) > 1 and hopes not in self._counters:
            counter = ITotalizer([-hope for hope in hopes], len(hopes), self._variables)
            self._variables = counter.top_id
            self._solver.append_formula(counter.cnf.clauses)
            self._shortening.steps -= 10 * len(counter.cnf.clauses)
            self._counters[hopes] = [-more for more in counter.rhs[1:]]
        return self._counters.get(hopes, [])
