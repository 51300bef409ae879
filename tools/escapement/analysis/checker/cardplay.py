"""The moves that players make with the cards: adding, searching and working things out."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice, product

from escapement.adventure.model import Card, Hidden, Sum
from escapement.analysis.checker.deck import Deck, is_worked_out
from escapement.analysis.checker.facts import Goal
from escapement.analysis.checker.moves import Move
from escapement.analysis.checker.numbers import Number


def card_moves(deck: Deck, card: Card) -> Iterator[Move]:
    for total in card.sums:
        yield from _adding(deck, card, total)
    for hidden in card.hides:
        if hidden.card in deck.cards:
            yield from _finding(deck, card, hidden)
    understood = deck.face_up(card.id, *card.clues)
    for target in deck.listed(card.leads_to):
        line = card.lines.get("leads_to", card.line)
        when = understood & deck.in_deck(target)
        yield Move("follow", when, reveals=(target,), line=line, card=card.id)
    if card.gives and is_worked_out(card):
        number = Number.given(card.gives, card.id)
        known = deck.facts.one("known", number)
        work = Move("work", understood, known, line=card.line, card=card.id, numbers=(number,))
        # The box keeps a card machine's prompt back until its `after`. Some teams do without it.
        waits = deck.fitting(card.after if card.machine else ())
        yield replace(work, when=understood & waits)
        if waits.needs:
            yield replace(work, accident=True)


def _adding(deck: Deck, card: Card, total: Sum) -> Iterator[Move]:
    ways: Iterable[tuple[Number, ...]] = deck.numbers.ways(card, total)
    if not ways:
        # A bad sum is played as far as it makes sense, so that one slip gives one error.
        ways = islice(product(*filter(None, deck.numbers.terms(card, total))), 1)
    for way in ways:
        when = deck.in_deck(card.id)
        for number in way:
            when &= deck.on_table(number)
        yield Move("sum", when, reveals=(card.id,), line=total.line, numbers=way)


def _finding(deck: Deck, card: Card, hidden: Hidden) -> Iterator[Move]:
    """By eye while the card is face up; after that, only once the box will name it."""
    wanted = deck.in_deck(hidden.card)
    named = Goal(deck.taken(card.id)) & deck.fitting(hidden.after)
    for seen in (deck.face_up(card.id), named) if hidden.after else (named,):
        yield Move("find", seen & wanted, reveals=(hidden.card,), line=hidden.line, card=card.id)
