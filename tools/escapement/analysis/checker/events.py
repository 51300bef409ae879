"""Events as moves. Players may be fast or slow, so only some of their order is known."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from escapement.adventure.model import Event, Outcome
from escapement.analysis.checker.deck import Deck, changes_the_game
from escapement.analysis.checker.facts import Goal, bits, union
from escapement.analysis.checker.moves import Move
from escapement.analysis.checker.numbers import lock_outcomes


class Events:
    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self._all = {
            index: event
            for index, event in enumerate(deck.adventure.events)
            if changes_the_game(event.outcome)
        }
        self._timed: dict[int, Event] = {}
        self._at_once: dict[str | None, list[Event]] = defaultdict(list)
        for index, event in self._all.items():
            if self._is_part_of_solving(event):
                self._at_once[event.after[0]].append(event)
            else:
                self._timed[index] = event
        self._cancelled: dict[int, int] = defaultdict(int)
        for index, event in self._timed.items():
            for fact in bits(deck.holding(event.unless)):
                self._cancelled[fact] |= deck.facts.one("past", index)
        self._cancelling = union(1 << fact for fact in self._cancelled)

    def moves(self) -> Iterator[Move]:
        deck = self._deck
        for index, event in self._timed.items():
            waits = Goal(deck.facts.all("past", self._just_before(index)))
            yield Move(
                "event",
                waits & deck.fitting(event.after, event.unless),
                deck.facts.one("past", index) | deck.effects(event.outcome, None),
                event.outcome.reveals,
                line=event.line,
                event=index,
                outcome=event.outcome,
            )

    def following(self, move: Move) -> Move:
        """The move with the events that it brings at once, and those that it cancels."""
        adds, reveals = move.adds, move.reveals
        if move.kind == "solve" and not adds & self._deck.over:
            for event in self._at_once[move.card]:
                adds |= self._deck.effects(event.outcome, None)
                reveals += event.outcome.reveals
        adds |= union(self._cancelled[fact] for fact in bits(adds & self._cancelling))
        return (
            move
            if (adds, reveals) == (move.adds, move.reveals)
            else replace(move, adds=adds, reveals=reveals)
        )

    def _is_part_of_solving(self, event: Event) -> bool:
        """No move can come between a lock and an event that is due at once.

        The two count as one, unless the order of what happens in that instant makes a difference.
        """
        if len(event.after) != 1 or event.unless or event.left is not None or event.at:
            return False
        lock = self._deck.cards.get(event.after[0])
        if lock is None:
            return False
        rivals = [other for other in self._all.values() if other is not event and not other.at]
        return not any(self._spoils(each, event.outcome) for each in lock_outcomes(lock)) and all(
            self._can_swap(event, other) for other in rivals
        )

    def _can_swap(self, event: Event, other: Event) -> bool:
        first, second = event.outcome, other.outcome
        both_end = (first.win or first.lose) and (second.win or second.lose)
        return not (
            (both_end and first.lose != second.lose)
            or set(first.sets) & set(other.unless)
            or self._spoils(first, second)
            or self._spoils(second, first)
        )

    def _spoils(self, first: Outcome, second: Outcome) -> bool:
        """Whether one outcome discards a card that the other would reveal."""
        deck = self._deck
        crossed = (deck.cards[card].discards for card in deck.drawn(first.reveals, 0))
        return not set(first.discards).union(*crossed).isdisjoint(deck.drawn(second.reveals, 0))

    def _just_before(self, index: int) -> list[int]:
        earlier = [other for other in self._timed if self._precedes(other, index)]
        # Those that come before another of them follow from it, unless that one is cancelled.
        for other in sorted(earlier, key=self._due, reverse=True):
            if other in earlier and not self._timed[other].unless:
                earlier = [each for each in earlier if not self._precedes(each, other)]
        return earlier

    def _due(self, index: int) -> tuple[int, int]:
        event = self._timed[index]
        return (event.at or 0 if event.left is None else -event.left), index

    def _precedes(self, first: int, second: int) -> bool:
        """Whether one event is due before another, however fast or slowly the players go."""
        one, other = self._timed[first], self._timed[second]
        same_clock = (one.left is None) == (other.left is None)
        # With the timer switched off, the box lets nobody lose to the time left.
        may_lapse = one.left is not None and one.outcome.lose
        return (
            same_clock
            and not may_lapse
            and set(one.after) <= set(other.after)
            and self._due(first) < self._due(second)
        )
