"""One language of an adventure, as the records that gamebox.rules.adventure reads."""

import struct
from collections.abc import Sequence
from functools import partial

from escapement.adventure.machines import kind_of
from escapement.adventure.machines.kind import machine_of
from escapement.adventure.model import Adventure, Card, Outcome, Text
from escapement.adventure.records import Media, Prose, Value, laid_out
from escapement.analysis.checker.progress import HiddenObject
from escapement.analysis.checker.rulebook import Rulebook
from escapement.table.lines import clean
from escapement.table.shelf import Shelf
from gamebox.rules import adventure as kinds

# The fields that version 1 of the table always wrote: see `laid_out`.
_HINT_FIELDS_V1 = 3
_CARD_FIELDS_V1 = 3
_HIDDEN_OBJECT_FIELDS_V1 = 6


class Edition(Rulebook):
    def __init__(self, adventure: Adventure, hidden: Sequence[HiddenObject], shelf: Shelf) -> None:
        super().__init__(adventure)
        self.shelf = shelf
        self._hidden = hidden
        shelf.facts = self.facts

    def stock(self) -> None:
        adventure, put, put_once = self.adventure, self.shelf.put, self.shelf.put_once
        put(kinds.TERMS, 0, self._terms())
        self._story()
        for card in adventure.cards.values():
            if card.number is not None and (card.hints or card.solution or card.id in self.facts):
                made_from = card.hints, card.solution
                put_once(kinds.CARD, card.number, made_from, partial(self._card, card))
        for kind, subject, record in self._code_records():
            put(kind, subject, record)
        for index, card in enumerate(self._locks):
            put_once(kinds.LOCK, index, (card, adventure.penalties), partial(self._lock, card))
        for index, event in enumerate(adventure.events):
            put(kinds.EVENT, index, self._outcome(event.outcome))
        for index, hidden in enumerate(self._hidden):
            put(kinds.HIDDEN, index, self._hidden_object(index, hidden))
        for index, card in enumerate(self._locks[:-1]):
            name = laid_out(kinds.Name([]), name=_name(card), key=card.id, number=card.number or 0)
            self.shelf.put_aside(kinds.NAME, index, name)

    def _terms(self) -> Value:
        adventure = self.adventure
        cards = adventure.cards.values()
        outcomes = list(adventure.outcomes())
        named = [name for outcome in outcomes for name in outcome.reveals + outcome.discards]
        for card in cards:
            named += [*card.shows, *card.leads_to, *card.discards, *card.clues]
            named += [hidden.card for hidden in card.hides]
        numbers = [str(card.number) for card in cards if card.number is not None]
        numbers += [name for name in named if name.isdigit()]
        return self.terms(
            late_marks=adventure.late_marks,
            hint_marks=adventure.hint_marks,
            card_digits=max(map(len, numbers), default=0),
            has_win=any(outcome.win and not outcome.wrong for outcome in outcomes),
            hidden_objects=len(self._hidden),
            inputs=self._facts(adventure.inputs),
            puzzles=len(cards) * adventure.is_trail,
            needs=b"".join(
                struct.pack("<HH", self.facts[card.id], fact)
                for card in cards
                if card.is_puzzle
                for fact in self._facts(card.after)
            ),
        )

    def _story(self) -> None:
        adventure, shelf = self.adventure, self.shelf
        if adventure.intro:
            shelf.put(kinds.STORY, kinds.INTRO, shelf.prose(adventure.intro))
        self._outros(kinds.OUTRO, kinds.OTHER_OUTROS, adventure.outros)
        self._outros(kinds.OUTRO_LATE, kinds.OTHER_OUTROS_LATE, adventure.late_outros)
        labels = Prose(shelf.label(", ".join(card.label for card in adventure.in_deck_order())))
        if not adventure.is_trail:
            count = len(adventure.cards) * bool(adventure.start)
            shelf.put(kinds.STORY, kinds.DECK, [count, labels])
        if adventure.flags:
            shelf.put(kinds.STORY, kinds.FLAGS, [self._flag(name) for name in adventure.flags])

    def _outros(self, last: int, others: int, outros: Sequence[Outcome]) -> None:
        records = [self._outcome(outro) for outro in outros]
        if records:
            self.shelf.put(kinds.STORY, last, records.pop())
        if records:
            self.shelf.put(kinds.STORY, others, records)

    def _flag(self, name: str) -> Value:
        label = self.adventure.inputs.get(name)
        return laid_out(kinds.Flag([]), name=name, label=self.shelf.prose(label) if label else "")

    def _card(self, card: Card) -> Value:
        prose = self.shelf.prose
        hints = [
            laid_out(
                kinds.Hint([]),
                _HINT_FIELDS_V1,
                say=prose(hint.say),
                free=hint.free,
                until=self._facts(hint.until),
                after=self._facts(hint.after),
                time=hint.time,
                at=hint.at,
            )
            for hint in card.hints
        ]
        lock = self.facts.get(card.id, kinds.NO_LOCK)
        return laid_out(
            kinds.Card([]),
            _CARD_FIELDS_V1,
            lock=lock,
            hints=hints,
            solution=prose(card.solution),
            answer=prose(Text(_answer(card))),
        )

    def _shown_of_lock(self, card: Card) -> dict[str, Value]:
        shelf, machine = self.shelf, machine_of(card)
        if card.is_puzzle:
            shelf.prose(card.name)  # for its complaints
        return {
            "label": shelf.label(_name(card) if card.is_puzzle else card.label),
            "not_yet": shelf.prose(card.not_yet),
            "otherwise": shelf.prose(card.otherwise),
            "prompt": shelf.prose(machine.prompt),
            "picture": shelf.picture(machine.picture),
            "tune": shelf.tune(machine.tune),
            "parts": kind_of(card.machine).parts(shelf, card),
            "is_choice": Media(machine.choice),
        }

    def _shown_of_outcome(self, outcome: Outcome) -> dict[str, Value]:
        shelf, gives = self.shelf, outcome.gives
        return {
            "say": shelf.prose(outcome.say),
            "reveals": shelf.label(", ".join(map(self.adventure.label, outcome.reveals))),
            "discards": shelf.label(", ".join(map(self.adventure.label, outcome.discards))),
            "gives": [gives.color == "blue", gives.value] if gives else [],
            "tune": shelf.tune(outcome.tune),
            "picture": shelf.picture(outcome.picture),
        }

    def _hidden_object(self, index: int, found: HiddenObject) -> Value:
        adventure, label = self.adventure, self.shelf.label
        # `found` is from the source; its words are this language's.
        hidden = next(
            each for each in adventure.cards[found.on].hides if each.card == found.hidden.card
        )
        in_turn = adventure.limit * (index + 1) // (len(self._hidden) + 1)
        return laid_out(
            kinds.HiddenObject([]),
            _HIDDEN_OBJECT_FIELDS_V1,
            on=label(adventure.label(found.on)),
            card=label(adventure.label(hidden.card)),
            say=self.shelf.prose(hidden.say),
            due=in_turn if hidden.at is None else hidden.at,
            needs=sorted(self._facts(facts) for facts in found.needs),
            proved_by=self._facts(found.proved_by),
        )


def _answer(card: Card) -> str:
    """The first right one of its machine, where the author wrote no solution."""
    if card.solution or not (card.machine and card.answers):
        return ""
    kind = kind_of(card.machine)
    right = (
        way
        for way in kind.ways(card)
        if any(not (each.wrong or each.lose) for each in card.answers[way.answer].outcomes)
    )
    way = min(right, key=lambda way: (way.answer, way.unproved, len(way.past)), default=None)
    return kind.solution(card, way) if way else ""


def _name(card: Card) -> str:
    return " ".join(clean(card.name).split())
