"""Which of a table's variants a game gets. `runs` has the first and last of each run it holds."""


def count(runs: list[int]) -> int:
    return sum(runs[at + 1] - runs[at] + 1 for at in range(0, len(runs), 2))


def holds(runs: list[int], number: int) -> bool:
    return any(runs[at] <= number <= runs[at + 1] for at in range(0, len(runs), 2))


def of_team(runs: list[int], team: int) -> int:
    """Its own number, if there is such a variant. Further teams go round again."""
    return team if holds(runs, team) else _nth(runs, (team - 1) % count(runs))


def deal(runs: list[int], lately: list[int], chance: int) -> int:
    """One that was not played lately, or else the one that was played longest ago.

    After the first they come in order, since neighbours were dealt from one pack and differ most.
    """
    held = count(runs)
    if lately:
        chance = sum(_nth(runs, index) <= lately[-1] for index in range(held))
    for turn in range(min(held, len(lately) + 1)):
        number = _nth(runs, (chance + turn) % held)
        if number not in lately:
            return number
    return next(number for number in lately if holds(runs, number))


def _nth(runs: list[int], index: int) -> int:
    at = 0
    while index > runs[at + 1] - runs[at]:
        index -= runs[at + 1] - runs[at] + 1
        at += 2
    return runs[at] + index
