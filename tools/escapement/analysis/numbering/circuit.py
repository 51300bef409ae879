"""Whole numbers as bits in a SAT solver, with adders between them. Literals are signed integers."""

from itertools import combinations, product

from pysat.solvers import Minisat22

Bits = tuple[int, ...]
"""The lowest first, in two's complement."""

_TRUE, _FALSE = 1, -1
_STEPS_A_CLAUSE = 10
"""Writing a clause takes about as long as this many of the solver's own steps."""
_STEPS_A_TURN = 500_000
"""Ctrl-C is noticed between turns."""


class Circuit:
    def __init__(self, largest: int, steps: int) -> None:
        self.steps = steps
        """What is left of the budget."""
        self._width = (2 * largest).bit_length() + 1
        self._solver = Minisat22(bootstrap_with=[[_TRUE]])
        self._variables = _TRUE
        self._totals: dict[tuple[Bits, Bits], Bits] = {}
        self._model: list[int] = []

    def constant(self, value: int) -> Bits:
        return tuple(_TRUE if value >> place & 1 else _FALSE for place in range(self._width))

    def unknown(self, highest: int) -> Bits:
        """A number from 1 to `highest`."""
        places = range(highest.bit_length())
        bits = [self._variable() for _ in places]
        self._require(*bits)
        for place in places:
            if not highest >> place & 1:
                above = (bits[each] for each in places[place:] if highest >> each & 1)
                self._require(-bits[place], *(-bit for bit in above))
        return (*bits, *[_FALSE] * (self._width - len(bits)))

    def total(self, first: Bits, second: Bits) -> Bits:
        if (first, second) not in self._totals:
            carry, bits = _FALSE, []
            for pair in zip(first, second, strict=True):
                bit, carry = self._add(*pair, carry)
                bits.append(bit)
            self._totals[first, second] = tuple(bits)
        return self._totals[first, second]

    def require_equal(self, first: Bits, second: Bits) -> None:
        for one, other in zip(first, second, strict=True):
            self._require(one, -other)
            self._require(-one, other)

    def require_different(self, first: Bits, second: Bits) -> None:
        differences = [self._variable() for _ in first]
        for differs, one, other in zip(differences, first, second, strict=True):
            self._require(-differs, one, other)
            self._require(-differs, -one, -other)
        self._require(*differences)

    def solve(self) -> bool | None:
        """None if the budget runs out first."""
        answer: bool | None = None
        while answer is None and self.steps > 0:
            before = self._solver.accum_stats()["propagations"]
            self._solver.prop_budget(min(self.steps, _STEPS_A_TURN))
            # Without `expect_interrupt` the library turns Ctrl-C into an error of its own.
            answer = self._solver.solve_limited(expect_interrupt=True)
            self.steps -= self._solver.accum_stats()["propagations"] - before + 1
        if answer:
            self._model = self._solver.get_model()
        return answer

    def value(self, unknown: Bits) -> int:
        """In the last solution that was found."""
        return sum(
            1 << place for place, bit in enumerate(unknown) if bit > 0 and self._model[bit - 1] > 0
        )

    def _variable(self) -> int:
        self._variables += 1
        return self._variables

    def _require(self, *options: int) -> None:
        self.steps -= _STEPS_A_CLAUSE
        if _TRUE not in options:
            self._solver.add_clause(options)

    def _add(self, *inputs: int) -> tuple[int, int]:
        """The bit and the carry of three bits."""
        bit, carry = self._variable(), self._variable()
        for a, b, c in product((1, -1), repeat=3):
            self._require(-a * inputs[0], -b * inputs[1], -c * inputs[2], a * b * c * bit)
        for one, other in combinations(inputs, 2):
            self._require(-one, -other, carry)
            self._require(one, other, -carry)
        return bit, carry
