"""A deck's cards, locks and flags as facts, and what a move does to them."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from escapement.adventure.model import Adventure, Card, Outcome
from escapement.analysis.checker.facts import Facts, Goal, union
from escapement.analysis.checker.moves import Move
from escapement.analysis.checker.numbers import Number, Numbers, outcomes


class Deck:
    """A box-only table is taken as its locks alone, which are never discarded."""

    def __init__(self, adventure: Adventure) -> None:
        self._box_only = adventure.box_only
        self.adventure = adventure = locks_alone(adventure) if adventure.box_only else adventure
        self.cards = adventure.cards
        self.numbers = Numbers(adventure)
        self.facts = Facts()
        self.won = self.facts.one("won")
        self.lost = self.facts.one("lost")
        self.over = self.won | self.lost
        self.shows = {card.id: self.listed(card.shows) for card in self.cards.values()}
        self.brings = {
            card.id: self.taken(card.id) | self.out(card.id) | self.discarding(card.discards)
            for card in self.cards.values()
        }
        self.start = union(self.brings[card] for card in self.drawn(adventure.start, 0))
        self.flags = self.facts.all("set", adventure.flags)
        self._earned = self._earned_numbers()

    def taken(self, card: str) -> int:
        return self.facts.one("taken", card)

    def gone(self, card: str) -> int:
        return self.facts.one("gone", card)

    def out(self, card: str) -> int:
        return self.facts.one("out", card)

    def solved(self, lock: str) -> int:
        return self.facts.one("solved", lock)

    def holding(self, names: Iterable[str]) -> int:
        """The facts that an `after` or an `unless` names: locks solved, and flags set."""
        return union(
            self.solved(name) if name in self.cards else self.facts.one("set", name)
            for name in names
            if name in self.cards or name in self.adventure.flags
        )

    def named(self, facts: int) -> tuple[str, ...]:
        """The locks and the flags among these facts."""
        return (*self.facts.cards("solved", facts)[::-1], *self.facts.cards("set", facts)[::-1])

    def fitting(self, after: Iterable[str], unless: Iterable[str] = ()) -> Goal:
        return Goal(self.holding(after), self.holding(unless))

    def face_up(self, *cards: str) -> Goal:
        listed = self.listed(cards)
        return Goal(self.facts.all("taken", listed), self.facts.all("gone", listed))

    def in_deck(self, card: str) -> Goal:
        return Goal(bars=self.taken(card) | self.gone(card))

    def on_table(self, number: Number) -> Goal:
        goal = self.face_up(number.card) if number.card else Goal()
        return goal & Goal(self.facts.one("known", number)) if number in self._earned else goal

    def spread(self, cards: Iterable[str], takes: Callable[[str], object]) -> list[str]:
        """These cards and all that they show in turn, as far as `takes` agrees."""
        found = [card for card in self.listed(cards) if takes(card)]
        seen = set(found)
        for card in found:
            for shown in self.shows[card]:
                if shown not in seen and takes(shown):
                    seen.add(shown)
                    found.append(shown)
        return found

    def drawn(self, cards: Iterable[str], state: int) -> list[str]:
        return self.spread(cards, lambda card: not state & self.out(card))

    def after(self, state: int, move: Move) -> int:
        """All the cards are taken before any that they cross out is discarded."""
        drawn = self.drawn(move.reveals, state)
        return state | move.adds | union(self.brings[card] for card in drawn)

    def replay(self, play: Iterable[Move]) -> int | None:
        """Where a play ends, or None if one of its moves cannot be made."""
        state = self.start
        for move in play:
            if state & self.over or not move.when.met(state):
                return None
            state = self.after(state, move)
        return state

    def listed(self, cards: Iterable[str]) -> tuple[str, ...]:
        return tuple(card for card in dict.fromkeys(cards) if card in self.cards)

    def discarding(self, cards: Iterable[str]) -> int:
        listed = () if self._box_only else self.listed(cards)
        return union(self.gone(card) | self.out(card) for card in listed)

    def effects(self, outcome: Outcome, card: str | None) -> int:
        """All but the cards that it reveals."""
        adds = self.discarding(outcome.discards) | self.holding(outcome.sets)
        if outcome.gives:
            adds |= self.facts.one("known", Number.given(outcome.gives, card))
        if outcome.lose:
            return adds | self.lost
        return adds | (self.won if outcome.win and not outcome.wrong else 0)

    def _earned_numbers(self) -> set[Number]:
        earned = {
            Number.given(outcome.gives, lock.id if lock else None)
            for lock, outcome in outcomes(self.adventure)
            if outcome.gives
        }
        for card in self.cards.values():
            if card.gives and is_worked_out(card):
                earned.add(Number.given(card.gives, card.id))
            elif card.gives:
                earned.discard(Number.given(card.gives, card.id))
        return earned


def locks_alone(table: Adventure) -> Adventure:
    """A box-only table as a deck whose locks are all face up: only `after` orders them."""
    locks = {
        lock.id: Card(
            lock.id,
            lock.number,
            name=lock.name,
            answers=lock.answers,
            machine=lock.machine,
            after=lock.after,
            tries=lock.tries,
            spent=lock.spent,
            line=lock.line,
            lines=lock.lines,
        )
        for lock in table.locks()
    }
    return replace(table, cards=locks, start=tuple(locks))


def changes_the_game(outcome: Outcome) -> bool:
    on_the_table = outcome.reveals or outcome.discards or outcome.gives
    return bool(on_the_table or outcome.sets or outcome.win or outcome.lose)


def is_worked_out(card: Card) -> bool:
    """Whether a card's `gives` is a puzzle. On a lock, the clues belong to the answer."""
    if card.machine and not card.is_lock:
        return True
    return bool(card.clues) and not card.is_lock


def can_be_opened(card: Card) -> bool:
    """By its number, on the box. A `$` card will have one."""
    return card.number is not None or card.id[0] == "$"
