"""All of a variant on which its order of play depends. Variants of one plot share one proof.

The reader lets no `$name` stand for a card, a lock or a flag. That leaves times, which codes are
the same, and what can be done to each machine.
"""

from collections.abc import Hashable
from dataclasses import replace
from itertools import islice
from typing import TypeAlias

from escapement.adventure.machines import kind_of
from escapement.adventure.model import Adventure, Card, Outcome
from escapement.analysis.checker.rules.codes import sharing

Plot: TypeAlias = tuple[Hashable, ...]


def plot_of(variant: Adventure) -> Plot:
    return (
        tuple(map(sharing, variant.editions())),
        variant.penalties,
        tuple((event.at, event.left) for event in variant.events),
        tuple(map(_of_outcome, variant.outcomes())),
        tuple(map(_of_card, variant.cards.values())),
    )


def _of_outcome(outcome: Outcome) -> Hashable:
    return outcome.time, bool(outcome.say)


def _of_card(card: Card) -> Hashable:
    waits = tuple(each.at for each in card.hints), tuple(each.at for each in card.hides)
    if not card.is_lock:
        return waits, card.machine and card.machine.parts
    kind = kind_of(card.machine)
    ways = frozenset(
        (replace(way, steps=""), kind.seconds(card, way.steps)) for way in kind.ways(card)
    )
    guesses = len(list(islice(kind.guesses(card), card.tries + 1)))
    return (
        waits,
        card.machine and (kind.name, kind.reads(card.machine)),
        ways,
        guesses,
        kind.may_miss(card),
    )
