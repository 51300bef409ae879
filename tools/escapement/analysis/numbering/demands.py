"""What a deck asks of its numbers: the sums that must work, and those that must not."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from escapement.adventure.model import Adventure
from escapement.analysis.checker.numbers import Number, Numbers, is_letter
from escapement.analysis.checker.together import pairs

Term = int | str
"""A number that is fixed, or the id of a card that waits for one."""


@dataclass(frozen=True)
class Demand:
    """A red and a blue number add up to the one target if `intended`, or else to none of them."""

    red: Number
    blue: Number
    targets: tuple[str, ...]
    intended: bool
    line: int = 0

    @property
    def terms(self) -> tuple[Term, Term]:
        return _term(self.red), _term(self.blue)


def _term(number: Number) -> Term:
    return str(number.card) if number.value is None else number.value


def demands_of(adventure: Adventure) -> list[Demand]:
    """The deck's sums must be sound, as far as that can be told without the numbers."""
    if adventure.box_only:
        return []
    numbers = Numbers(adventure)
    cards = [card for card in adventure.cards.values() if not is_letter(card)]
    demands = [
        Demand(*numbers.ways(card, total)[0], (card.id,), intended=True, line=total.line)
        for card in cards
        for total in card.sums
    ]
    # No two cards share a number, so an intended sum can make no other card.
    settled = {frozenset(demand.terms) for demand in demands}

    def stands_for(term: Term) -> Sequence[Term]:
        return numbers.values(term) or (term,)

    accepted = {
        (frozenset(terms), card.id)
        for card in cards
        for total in card.accepts
        for terms in product(*map(stands_for, total.terms))
    }
    for pair in pairs(adventure):
        terms = frozenset([_term(pair.red), _term(pair.blue)])
        targets = [card.id for card in cards if card.id in pair.in_deck]
        targets = [card for card in targets if (terms, card) not in accepted]
        if targets and terms not in settled:
            demands.append(Demand(pair.red, pair.blue, tuple(targets), intended=False))
    return demands
