"""Which red and blue numbers can meet on the table: what a numbering has to steer clear of."""

from collections.abc import Iterator
from dataclasses import dataclass

from escapement.adventure.model import Adventure
from escapement.analysis.checker.budget import Undecided
from escapement.analysis.checker.facts import Goal
from escapement.analysis.checker.game import Game
from escapement.analysis.checker.inference import Inference
from escapement.analysis.checker.numbers import Number, is_letter
from escapement.findings import Fault


@dataclass(frozen=True)
class Pair:
    red: Number
    blue: Number
    in_deck: frozenset[str]
    """The cards, letters aside, that may still be in the deck then."""


def meetings(inference: Inference) -> Iterator[tuple[Number, Number, Goal, int]]:
    """Each pair that is not ruled out, the goal of having both, and what is surely true then."""
    game = inference.game

    def available(numbers: list[Number]) -> Iterator[tuple[Number, Goal, int]]:
        for number in numbers:
            goal = game.on_table(number) & Goal(bars=game.over)
            implied = inference.implied(goal.needs)
            if implied is not None:
                yield number, goal, implied

    blues = list(available(game.numbers.of("blue")))
    for red, red_goal, with_red in available(game.numbers.of("red")):
        for blue, blue_goal, with_blue in blues:
            if not (with_red | with_blue) & (red_goal.bars | blue_goal.bars):
                yield red, blue, red_goal & blue_goal, with_red | with_blue


def pairs(adventure: Adventure) -> list[Pair]:
    """Never misses a pair or a card. Where a deck has several routes it may name a few too many."""
    try:
        game = Game(adventure)
    except Undecided as reason:
        raise Fault(f"This deck is too tangled: {reason}.") from reason
    totals = [(card.id, game.out(card.id)) for card in game.cards.values() if not is_letter(card)]
    return [
        Pair(red, blue, frozenset(card for card, out in totals if not implied & out))
        for red, blue, _, implied in meetings(Inference(game))
    ]
