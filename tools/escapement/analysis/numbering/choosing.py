"""Chooses the numbers of a deck, as low as it can."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from escapement.adventure.model import Adventure
from escapement.adventure.notation import limits
from escapement.analysis.checker.numbers import Numbers
from escapement.analysis.checker.rules.references import unknown_cards
from escapement.analysis.checker.rules.sums import bad_sums
from escapement.analysis.numbering.algebra import Problem
from escapement.analysis.numbering.conflicts import explain
from escapement.analysis.numbering.demands import demands_of
from escapement.analysis.numbering.solver import Effort, Undecided, solve
from escapement.findings import AdventureFault, Fault, Finding

USUAL_HIGHEST = 99
_ATTEMPTS = {
    USUAL_HIGHEST: Effort(10_000, 0.15),
    149: Effort(2_000, 0),
    299: Effort(2_000, 0),
    999: Effort(4_000, 0),
    limits.CARD_NUMBER: Effort(10_000, 4),
}


def drawn_numbers(adventure: Adventure) -> dict[str, int]:
    """The cards whose number is part of a picture, each with the line that says so."""
    marks = (mark for card in adventure.cards.values() for mark in card.marks if mark.drawn)
    named = {mark.card: mark.line for mark in marks if mark.card in adventure.cards}
    return {card: line for card, line in named.items() if card[0] == "$"}


def _not_to_be_chosen(adventure: Adventure) -> Iterator[Finding]:
    for card, line in drawn_numbers(adventure).items():
        if adventure.cards[card].number is None:
            message = f"The number of {card} is drawn in a picture. Give that card this `number`."
            yield Finding("error", "source", adventure.file, line, message)


def choose_numbers(adventure: Adventure, lowest: int) -> dict[str, int]:
    """A number for each `$` card that has none."""
    numbers = {
        card.id: card.number
        for card in adventure.cards.values()
        if card.number is not None or card.id[0] == "$"
    }
    if None not in numbers.values():
        return {}
    if adventure.box_only:
        raise Fault(
            f"{adventure.file} has no `start`, so it is a table for a deck that is printed "
            "already. Name its cards as their backs do, or add `start`."
        )
    if errors := [*unknown_cards(adventure), *bad_sums(adventure), *_not_to_be_chosen(adventure)]:
        raise AdventureFault(errors)
    demands = tuple(demands_of(adventure))
    taken = frozenset(number for number in numbers.values() if number is not None)
    taken |= frozenset(range(1, lowest))
    # Players would mistake a card for the modifier of the same value.
    added = (*Numbers(adventure).all, *(term for d in demands for term in (d.red, d.blue)))
    modifiers = frozenset(each.value for each in added if each.modifier and each.value is not None)
    for highest, effort in _ATTEMPTS.items():
        problem = Problem(numbers, demands, taken, highest, shunned=modifiers)
        with suppress(Undecided):
            strict = replace(problem, taken=taken | modifiers)
            if chosen := solve(strict, effort) or (modifiers and solve(problem, effort)):
                return chosen
            if highest == limits.CARD_NUMBER:
                raise AdventureFault([explain(adventure, problem, lowest)])
    raise Fault(
        "No numbering was found, though there may be one. Discard objects sooner, so that fewer "
        "are on the table together, or fix fewer numbers."
    )
