"""Chooses the cards' numbers without being asked, and changes as few of them as it can."""

from contextlib import suppress

from escapement.adventure.model import Adventure
from escapement.adventure.notation.tree import Document
from escapement.adventure.source.reader import read_edition
from escapement.analysis.checker import check
from escapement.analysis.numbering.choosing import choose_numbers, drawn_numbers
from escapement.analysis.numbering.writing import with_numbers, without_numbers
from escapement.findings import Fault

_LOWEST = 10  # a single digit would be mistaken for part of a picture
_CLASHES = ("bad-sum", "accidental-sum")


def numbered(document: Document, mend_sums: bool) -> Document:
    """What cannot be numbered stays as it is, and the check says why."""
    with suppress(Fault):
        deck = read_edition(document)
        clashing = _clashing(deck) if mend_sums else set()
        if not clashing and not _unnumbered(deck):
            return document
        # The number of a card that players work out is part of a puzzle.
        fixed = {each for card in deck.cards.values() for each in card.leads_to}
        free = {name for name in deck.cards if name[0] == "$"} - fixed - {*drawn_numbers(deck)}
        results = {name for name in clashing if deck.cards[name].sums}
        for forgotten in dict.fromkeys(
            frozenset(each & free) for each in (results, clashing, free)
        ):
            with suppress(Fault):
                return _choose(document, forgotten)
    return document


def _choose(document: Document, forgotten: frozenset[str]) -> Document:
    deck = read_edition(without_numbers(document, forgotten))
    return with_numbers(document, choose_numbers(deck, _LOWEST)).document()


def _unnumbered(deck: Adventure) -> bool:
    return any(card.id[0] == "$" and card.number is None for card in deck.cards.values())


def _clashing(deck: Adventure) -> set[str]:
    named = {name for each in check(deck) if each.rule in _CLASHES for name in each.cards}
    return {card.id for card in deck.cards.values() if {card.id, card.label} & named}
