"""Rules `bad-sum` and `accidental-sum`."""

from collections.abc import Iterator
from itertools import product

from escapement.adventure.model import Adventure, Card, Sum
from escapement.analysis.checker import budget
from escapement.analysis.checker.facts import Goal
from escapement.analysis.checker.inference import Inference
from escapement.analysis.checker.numbers import Number, Numbers, adds_up, is_letter
from escapement.analysis.checker.plays import Plays
from escapement.analysis.checker.together import meetings
from escapement.analysis.checker.wording import card_name, finding, number_name, play_text
from escapement.findings import Finding

GOLDEN_RULE = "A sum is one red and one blue number."


def bad_sums(adventure: Adventure) -> Iterator[Finding]:
    numbers = Numbers(adventure)
    for card in adventure.cards.values():
        for total in card.sums:
            known = all(isinstance(term, int) or term in adventure.cards for term in total.terms)
            if known and (fault := _fault(adventure, numbers, card, total)):
                typed = " + ".join(map(str, total.terms))
                message = f"Card {card_name(adventure, card.id)} comes from {typed}, but {fault}"
                used = (each.card for term in numbers.terms(card, total) for each in term)
                yield finding(adventure, "error", "bad-sum", total.line, message, card.id, *used)


def _fault(adventure: Adventure, numbers: Numbers, card: Card, total: Sum) -> str:
    if len(total.terms) != 2:
        return f"that is not two numbers. {GOLDEN_RULE}"
    if is_letter(card):
        return "no sum leads to a letter. Give the card a number for its name."
    terms = numbers.terms(card, total)
    for term, found in zip(total.terms, terms, strict=True):
        if found:
            continue
        if str(term) in adventure.cards:
            return f"card {term} is neither red nor blue. Give it a `color`."
        return f"no red or blue card has the number {term}, and nothing `gives` it."
    ways = numbers.ways(card, total)
    if not ways:
        return f"both are {terms[0][0].color}. {GOLDEN_RULE}"
    if not adds_up(ways[0], card):
        made = sum(number.value or 0 for number in ways[0])
        return f"that makes {made}. Renumber a card, or correct the sum."
    return ""


def accidental_sums(plays: Plays) -> Iterator[Finding]:
    game, adventure = plays.game, plays.game.adventure
    shown = 0
    for card, ways in _suspects(plays.inference):
        found = [(play, red, blue) for red, blue, goal in ways if (play := plays.shortest(goal))]
        if not found:
            continue
        play, red, blue = min(found, key=lambda each: len(each[0].moves))
        shown += 1
        message = (
            f"Players can hold {number_name(adventure, red)} and {number_name(adventure, blue)} "
            f"while card {card_name(adventure, card.id)} is in the deck, and they add up to it. "
            f"{play_text(game, play)} Renumber one of them, discard one sooner, or write "
            f"`accepts: {red.value} + {blue.value}` on card {card.id}."
        )
        if shown == budget.SUMS_SHOWN:
            message += f" No more are looked for after these {shown}: try `escapement number`."
        yield finding(
            adventure, "error", "accidental-sum", card.line, message, red.card, blue.card, card.id
        )
        if shown == budget.SUMS_SHOWN:
            return


def _suspects(inference: Inference) -> list[tuple[Card, list[tuple[Number, Number, Goal]]]]:
    """Each unintended sum, with the pairs that could make it: several may have the same values."""
    game = inference.game
    totals = {card.number: card for card in game.cards.values() if not is_letter(card)}
    meant = {
        frozenset(values)
        for card in totals.values()
        for total in (*card.sums, *card.accepts)
        for values in product(*map(game.numbers.values, total.terms[:2]))
        if sum(values) == card.number
    }
    suspects: dict[frozenset[int], tuple[Card, list[tuple[Number, Number, Goal]]]] = {}
    for red, blue, together, implied in meetings(inference):
        if red.value is None or blue.value is None:
            continue
        card, values = totals.get(red.value + blue.value), frozenset([red.value, blue.value])
        if card and values not in meant and not implied & game.out(card.id):
            goal = together & Goal(bars=game.out(card.id))
            suspects.setdefault(values, (card, []))[1].append((red, blue, goal))
    return list(suspects.values())
