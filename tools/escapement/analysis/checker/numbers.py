"""The red and blue numbers of a deck, and what each `from` adds."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from escapement.adventure.machines.card import pins_of
from escapement.adventure.model import Adventure, Card, Color, Modifier, Outcome, Sum


@dataclass(frozen=True)
class Number:
    """An object's number, or a modifier."""

    color: Color
    value: int | None
    """None for an object that has yet to be numbered."""
    card: str | None
    """It lasts while this card is face up; None if it belongs to no card, and lasts for ever."""
    modifier: bool = False

    @classmethod
    def given(cls, gives: Modifier, card: str | None) -> "Number":
        return cls(gives.color, gives.value, card, modifier=True)


def is_letter(card: Card) -> bool:
    """A letter is never added and never a total, whatever number stands under it."""
    return not (card.id[0] == "$" or card.id.isdigit())


def outcomes(adventure: Adventure) -> Iterator[tuple[Card | None, Outcome]]:
    """Everything that the box can say during play, each with its lock if it has one."""
    for lock in adventure.locks():
        yield from ((lock, outcome) for outcome in lock_outcomes(lock))
    yield from ((None, outcome) for answer in adventure.answers for outcome in answer.outcomes)
    yield from ((None, event.outcome) for event in adventure.events)


def lock_outcomes(lock: Card) -> Iterator[Outcome]:
    yield from (outcome for answer in lock.answers or () for outcome in answer.outcomes)
    if lock.spent:
        yield lock.spent


def pins_make(card: Card, value: int) -> bool:
    """Whether some of the pins printed on a card add up to this value."""
    totals = {0}
    for pin in pins_of(card):
        totals |= {total + pin for total in totals if total + pin <= value}
    return value > 0 and value in totals


class Numbers:
    def __init__(self, adventure: Adventure) -> None:
        self._cards = adventure.cards
        found = []
        for card in adventure.cards.values():
            if card.color and not is_letter(card):
                found.append(Number(card.color, card.number, card.id))
            if card.gives:
                found.append(Number.given(card.gives, card.id))
        for lock, outcome in outcomes(adventure):
            if outcome.gives:
                found.append(Number.given(outcome.gives, lock.id if lock else None))
        self.all = list(dict.fromkeys(found))
        self._by_value: dict[int | None, list[Number]] = defaultdict(list)
        for number in self.all:
            self._by_value[number.value].append(number)

    def of(self, color: Color) -> list[Number]:
        return [number for number in self.all if number.color == color]

    def values(self, term: int | str) -> list[int]:
        """A `$` card stands for what it gives, or else for its number, if it has one yet."""
        if isinstance(term, int):
            return [term]
        card = self._cards.get(term)
        if card is None:
            return []
        if card.gives:
            return [card.gives.value]
        right = (
            each for answer in card.answers or () for each in answer.outcomes if not each.wrong
        )
        given = list(dict.fromkeys(outcome.gives.value for outcome in right if outcome.gives))
        return given or ([] if card.number is None else [card.number])

    def term(self, term: int | str) -> list[Number]:
        """Every object and modifier that a term of a `from` can be."""
        if values := self.values(term):
            return [number for value in values for number in self._by_value[value]]
        return [number for number in self._by_value[None] if number.card == term]

    def terms(self, card: Card, total: Sum) -> list[list[Number]]:
        """What each term can be. A penalty card's may be a wrong sum of a machine's pins."""
        return [
            self.term(term) + (self._slips(term) if card.penalty and isinstance(term, int) else [])
            for term in total.terms
        ]

    def ways(self, card: Card, total: Sum) -> list[tuple[Number, Number]]:
        """The red and the blue number of each way to make a `from` by the golden rule."""
        if len(total.terms) != 2:
            return []
        firsts, seconds = self.terms(card, total)
        ways = [
            (first, second) if first.color == "red" else (second, first)
            for first in firsts
            for second in seconds
            if first.color != second.color
        ]
        ways = list(dict.fromkeys(ways))
        return [way for way in ways if adds_up(way, card)] or ways

    def _slips(self, value: int) -> list[Number]:
        return [
            Number(card.gives.color, value, card.id, modifier=True)
            for card in self._cards.values()
            if card.gives and card.gives.value != value and pins_make(card, value)
        ]


def adds_up(way: tuple[Number, Number], card: Card) -> bool:
    """True as well while one of the three numbers has yet to be chosen."""
    red, blue = way
    if red.value is None or blue.value is None or card.number is None:
        return True
    return red.value + blue.value == card.number
