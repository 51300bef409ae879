"""A deck as a game: every move that can be made, what it needs and what it changes."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import cached_property

from escapement.adventure.machines import kind_of
from escapement.adventure.model import Adventure
from escapement.analysis.checker import budget
from escapement.analysis.checker.answering import Answering
from escapement.analysis.checker.cardplay import card_moves
from escapement.analysis.checker.deck import Deck
from escapement.analysis.checker.events import Events
from escapement.analysis.checker.facts import Goal, union
from escapement.analysis.checker.moves import Move
from escapement.analysis.checker.numbers import lock_outcomes
from escapement.analysis.checker.rulebook import BareTable, Rulebook


class Game(Deck):
    def __init__(self, adventure: Adventure) -> None:
        super().__init__(adventure)
        self.answering = Answering(self)
        self.moves: list[Move] = []
        events = Events(self)
        alike: set[Hashable] = set()
        for move in map(events.following, self._drafts(events)):
            reveals = self.listed(move.reveals)
            likeness = (move.when, move.adds, reveals, move.accident, self.on_the_clock(move))
            if likeness in alike:
                continue
            if len(self.moves) >= budget.MOVES:
                raise budget.Undecided(f"it has more than {budget.MOVES:,} possible moves")
            alike.add(likeness)
            done = self.facts.one("done", len(self.moves))
            once = move.when & Goal(bars=done)
            self.moves.append(
                replace(move, when=once, adds=move.adds | done, reveals=reveals, done=done)
            )
        penalties = (card.id for card in self.cards.values() if card.penalty)
        self.penalty_cards = self.facts.all("taken", penalties)
        self.unwanted = union(move.done for move in self.moves if not self.is_a_way_on(move))
        """The moves that no win is made of, as the facts that they have been made."""

    @cached_property
    def table(self) -> BareTable:
        return BareTable(Rulebook(self.adventure))

    def seconds(self, move: Move) -> int:
        """What a device's ticks take."""
        lock = self.cards[move.card] if move.card and move.way else None
        return kind_of(lock.machine).seconds(lock, move.entry) if lock else 0

    def on_the_clock(self, move: Move) -> Hashable:
        """Equal for two moves that do the same to the clock."""
        time, past = move.outcome and move.outcome.time, move.way and move.way.past
        return self.seconds(move), time, past, self.adventure.penalties.wait and move.opened

    def is_a_way_on(self, move: Move) -> bool:
        """Whether players could choose it in order to win."""
        return not move.accident and not move.adds & self.lost

    def is_mistake(self, move: Move) -> bool:
        """A wrong answer, an accident, a loss, or the players' own way to a penalty card."""
        penalty = move.outcome is None and any(self.cards[card].penalty for card in move.reveals)
        return penalty or move.kind in ("miss", "spend") or not self.is_a_way_on(move)

    def is_meant(self, move: Move) -> bool:
        """Whether it is an answer that players are meant to give, and no trap beside that one."""
        if move.answer is None or move.card is None:
            return False
        right = [
            each for each in lock_outcomes(self.cards[move.card]) if not (each.wrong or each.lose)
        ]
        return not right or any(each in right for each in move.answer.outcomes)

    def is_a_slip(self, move: Move) -> bool:
        """Something that players may do, but that nothing leads them to."""
        return move.kind in ("miss", "spend", "set") and not self.is_meant(move)

    def _drafts(self, events: Events) -> Iterator[Move]:
        for card in self.cards.values():
            yield from card_moves(self, card)
            yield from self.answering.moves(card)
        yield from self.answering.moves(None)
        for name in self.adventure.inputs:
            flag = self.holding([name])
            line = self.adventure.lines.get("inputs", 1)
            yield Move("set", Goal(bars=flag), flag, line=line, flag=name)
        yield from events.moves()
