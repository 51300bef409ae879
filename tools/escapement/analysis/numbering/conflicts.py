"""When there is no numbering: the few demands that rule it out, in the author's terms."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from escapement.adventure.model import Adventure
from escapement.analysis.checker.wording import card_name, finding, number_name, series
from escapement.analysis.numbering.algebra import Problem
from escapement.analysis.numbering.demands import Demand
from escapement.analysis.numbering.solver import Effort, Undecided, solve
from escapement.findings import Finding

T = TypeVar("T")

_EFFORT = Effort(200, 0.1)


def _is_impossible(problem: Problem) -> bool:
    involved = {name for each in problem.demands for name in (*each.terms, *each.targets)}
    numbers = {card: number for card, number in problem.numbers.items() if card in involved}
    try:
        return solve(replace(problem, numbers=numbers), _EFFORT) is None
    except Undecided:
        return False


def _fewest(items: list[T], still_impossible: Callable[[list[T]], bool]) -> list[T]:
    """Drops halves, then quarters and so on, while what is left stays impossible."""
    size = len(items)
    while size:
        for start in reversed(range(0, len(items), size)):
            if still_impossible(rest := items[:start] + items[start + size :]):
                items = rest
        size = 0 if size == 1 else (size + 1) // 2
    return items


def narrowed(problem: Problem) -> Problem:
    """An impossible problem, without the demands and fixed numbers that play no part in it."""

    def keeping(demands: list[Demand]) -> Problem:
        return replace(problem, demands=tuple(demands))

    problem = keeping(_fewest(list(problem.demands), lambda rest: _is_impossible(keeping(rest))))
    singles = [replace(each, targets=(card,)) for each in problem.demands for card in each.targets]
    problem = keeping(_fewest(singles, lambda rest: _is_impossible(keeping(rest))))
    taken = _fewest(
        sorted(problem.taken), lambda rest: _is_impossible(replace(problem, taken=frozenset(rest)))
    )
    return replace(problem, taken=frozenset(taken))


def explain(adventure: Adventure, problem: Problem, lowest: int) -> Finding:
    problem = narrowed(problem)
    reasons, cards = [], []
    for demand in problem.demands:
        red, blue = number_name(adventure, demand.red), number_name(adventure, demand.blue)
        target = card_name(adventure, demand.targets[0])
        cards += [demand.targets[0], demand.red.card, demand.blue.card]
        if demand.intended:
            reasons.append(f"{red} and {blue} must add up to {target} (line {demand.line})")
        else:
            reasons.append(f"{red} and {blue} can meet, and must not add up to {target}")
    for card in adventure.cards.values():
        if card.number in problem.taken:
            cards.append(card.id)
            reasons.append(f"card {card.id} has the number {card.number} (line {card.line})")
    reasons.append(f"each card needs a number of its own, from {lowest} to {problem.highest}")
    names = series(dict.fromkeys(card for card in cards if card)) if cards else "of this deck"
    message = "\n".join(
        [
            f"There is no numbering: cards {names} conflict.",
            *(f"  - {reason}" for reason in reasons),
            "Change a sum, let a fixed number go, discard a card sooner, or use `accepts`.",
        ]
    )
    lines = [each.line for each in problem.demands if each.line]
    lines += [adventure.cards[card].line for card in cards if card]
    return finding(adventure, "error", "numbering", lines[0] if lines else 1, message, *cards)
