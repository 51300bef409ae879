"""How much work a check may do. Work is counted, not timed, so every computer says the same."""

MOVES = 10_000
"""Ways to do something, over the whole deck. A sum counts once for each pair that makes it."""

CASES = 1000
"""Settings of locks and flags that must be told apart to say when one outcome is chosen."""

CLAUSES = 500_000
"""The size of the formula that describes every play."""

CONFLICTS = 20_000
STEPS = 20_000_000
"""Blind alleys that the solver may back out of, and values it may set, over all its questions."""

SHORTENING = 10_000_000
"""Further steps, spent on making plays shortest. Past it, a finding shows a play that works."""

SPENDINGS = 20
"""Sets of near misses that a win may rest on, where nothing else can use up a lock's tries."""

REHEARSING = 3_000_000
"""Moves looked at in the search for another order, when the shortest win comes too late."""

SUMS_SHOWN = 500
TRAPS_SHOWN = 500


class Undecided(Exception):
    """The deck is too tangled to settle. The text says which budget ran out."""
