"""One language of an adventure, as the records that gamebox.rules.adventure reads."""

from collections.abc import Iterable, Sequence

from escapement.adventure.machines import kind_of
from escapement.adventure.machines.kind import machine_of
from escapement.adventure.model import Adventure, Card, Event, Outcome
from escapement.adventure.records import Prose, Value, laid_out
from escapement.analysis.checker.progress import HiddenObject
from escapement.table.shelf import Shelf
from gamebox.rules import adventure as kinds

_CODES_A_BUCKET = 32


class Edition:
    def __init__(self, adventure: Adventure, hidden: Sequence[HiddenObject], shelf: Shelf) -> None:
        self.adventure = adventure
        self.shelf = shelf
        self._hidden = hidden
        self._locks = [card for card in adventure.cards.values() if card.is_lock or card.machine]
        # The codes that belong to no card come last, as one more lock that nothing solves.
        self._locks.append(Card("-", answers=adventure.answers))
        self._lock_index = {card.id: index for index, card in enumerate(self._locks)}
        first_flag = len(self._locks) + len(adventure.events)
        flags = {name: fact for fact, name in enumerate(adventure.flags, first_flag)}
        shelf.facts = self._lock_index | flags

    def stock(self) -> None:
        adventure, put = self.adventure, self.shelf.put
        codes = self._codes()
        buckets = len(codes) // _CODES_A_BUCKET + 1
        put(kinds.TERMS, 0, self._terms([len(code) for code, _ in codes], buckets))
        self._story()
        by_bucket: dict[int, list[Value]] = {}
        for code, lock in codes:
            by_bucket.setdefault(int(code) % buckets, []).append([code, lock])
        for bucket, entries in by_bucket.items():
            put(kinds.CODES, bucket, entries)
        for card in adventure.cards.values():
            known = card.hints or card.solution or card.id in self._lock_index
            if card.number is not None and known:
                put(kinds.CARD, card.number, self._card(card))
        for index, card in enumerate(self._locks):
            put(kinds.LOCK, index, self._lock(card))
        for index, event in enumerate(adventure.events):
            put(kinds.EVENT, index, self._outcome(event.outcome))
        for index, hidden in enumerate(self._hidden):
            put(kinds.HIDDEN, index, self._hidden_object(index, hidden))

    def _terms(self, code_lengths: list[int], buckets: int) -> Value:
        adventure = self.adventure
        cards = adventure.cards.values()
        outcomes = list(adventure.outcomes())
        named = [name for outcome in outcomes for name in outcome.reveals + outcome.discards]
        for card in cards:
            named += [*card.shows, *card.leads_to, *card.discards, *card.clues]
            named += [hidden.card for hidden in card.hides]
        numbers = [str(card.number) for card in cards if card.number is not None]
        numbers += [name for name in named if name.isdigit()]
        return laid_out(
            kinds.Terms([]),
            13,
            limit=adventure.limit,
            button_penalty=adventure.penalties.button,
            code_penalty=adventure.penalties.code,
            machine_penalty=adventure.penalties.machine,
            late_marks=adventure.late_marks,
            hint_marks=adventure.hint_marks,
            code_lengths=sorted(set(code_lengths)),
            card_digits=max(map(len, numbers), default=0),
            has_win=any(outcome.win and not outcome.wrong for outcome in outcomes),
            locks=len(self._locks),
            hidden_objects=len(self._hidden),
            code_buckets=buckets,
            triggers=[self._trigger(event) for event in adventure.events],
            flags=len(adventure.flags),
            inputs=self._facts(adventure.inputs),
        )

    def _trigger(self, event: Event) -> Value:
        return laid_out(
            kinds.Trigger([]),
            6,
            by_clock=event.left is not None,
            seconds=event.at or event.left or 0,
            after=self._facts(event.after),
            unless=self._facts(event.unless),
            time=event.outcome.time or 0,
            win=event.outcome.win,
            lose=event.outcome.lose,
            sets=self._facts(event.outcome.sets),
        )

    def _story(self) -> None:
        adventure, shelf = self.adventure, self.shelf
        if adventure.intro:
            shelf.put(kinds.STORY, kinds.INTRO, shelf.prose(adventure.intro))
        self._outros(kinds.OUTRO, kinds.OTHER_OUTROS, adventure.outros)
        self._outros(kinds.OUTRO_LATE, kinds.OTHER_OUTROS_LATE, adventure.late_outros)
        labels = Prose(shelf.label(", ".join(card.label for card in adventure.in_deck_order())))
        shelf.put(kinds.STORY, kinds.DECK, [len(adventure.cards) * bool(adventure.start), labels])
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

    def _codes(self) -> list[tuple[bytes, int]]:
        found = [
            (answer.line, code, index)
            for index, card in enumerate(self._locks)
            if card.is_code
            for answer in card.answers or ()
            for code in answer.entries
        ]
        return [(code, index) for _line, code, index in sorted(found)]

    def _facts(self, named: Iterable[str | int]) -> list[int]:
        """Locks by their ids, flags by their names, and events by their indexes."""
        facts = self.shelf.facts
        return sorted(
            facts[each] if isinstance(each, str) else len(self._locks) + each
            for each in named
            if isinstance(each, int) or each in facts
        )

    def _card(self, card: Card) -> Value:
        prose = self.shelf.prose
        hints = [
            laid_out(
                kinds.Hint([]),
                3,
                say=prose(hint.say),
                free=hint.free,
                until=self._facts(hint.until),
                after=self._facts(hint.after),
                time=hint.time,
            )
            for hint in card.hints
        ]
        lock = self._lock_index.get(card.id, kinds.NO_LOCK)
        return laid_out(kinds.Card([]), 3, lock=lock, hints=hints, solution=prose(card.solution))

    def _lock(self, card: Card) -> Value:
        shelf, machine, kind = self.shelf, machine_of(card), kind_of(card.machine)
        return laid_out(
            kinds.Lock(0, []),
            10,
            label=shelf.label(card.label),
            kind=kind.plays_as,
            after=self._facts(card.after),
            not_yet=shelf.prose(card.not_yet),
            otherwise=shelf.prose(card.otherwise),
            prompt=shelf.prose(machine.prompt),
            picture=shelf.picture(machine.picture),
            tune=shelf.tune(machine.tune),
            parts=kind.parts(shelf, card),
            answers=self._answers(card),
            tries=card.tries,
        )

    def _answers(self, card: Card) -> Value:
        penalties = self.adventure.penalties
        penalty = penalties.machine if card.machine else penalties.code
        rows = [(each.entries, outcome) for each in card.answers or () for outcome in each.outcomes]
        rows += [((), card.spent)] if card.spent else []
        return [
            laid_out(kinds.Answer([]), entries=entries, outcome=self._outcome(outcome, penalty))
            for entries, outcome in rows
        ]

    def _outcome(self, outcome: Outcome, penalty: int = 0) -> Value:
        shelf, gives = self.shelf, outcome.gives
        return laid_out(
            kinds.Outcome([]),
            9,
            say=shelf.prose(outcome.say),
            reveals=shelf.label(", ".join(map(self.adventure.label, outcome.reveals))),
            discards=shelf.label(", ".join(map(self.adventure.label, outcome.discards))),
            gives=[gives.color == "blue", gives.value] if gives else [],
            time=-penalty * outcome.wrong if outcome.time is None else outcome.time,
            wrong=(kinds.FREE_MISS if outcome.time == 0 else kinds.NEAR_MISS) * outcome.wrong,
            win=outcome.win,
            tune=shelf.tune(outcome.tune),
            picture=shelf.picture(outcome.picture),
            lose=outcome.lose,
            sets=self._facts(outcome.sets),
            after=self._facts(outcome.after),
            unless=self._facts(outcome.unless),
        )

    def _hidden_object(self, index: int, found: HiddenObject) -> Value:
        adventure, label = self.adventure, self.shelf.label
        # `found` is from the source; its words are this language's.
        hidden = next(
            each for each in adventure.cards[found.on].hides if each.card == found.hidden.card
        )
        in_turn = adventure.limit * (index + 1) // (len(self._hidden) + 1)
        return laid_out(
            kinds.HiddenObject([]),
            6,
            on=label(adventure.label(found.on)),
            card=label(adventure.label(hidden.card)),
            say=self.shelf.prose(hidden.say),
            due=in_turn if hidden.at is None else hidden.at,
            needs=sorted(self._facts(facts) for facts in found.needs),
            proved_by=self._facts(found.proved_by),
        )
