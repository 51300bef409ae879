"""The records by which `gamebox.rules` judges answers and brings events.

The rehearsal plays on these alone. A table's edition adds what is shown and heard.
"""

from collections.abc import Iterable, Iterator

from escapement.adventure.machines import kind_of
from escapement.adventure.model import Adventure, Card, Event, Outcome
from escapement.adventure.records import Laid, Value, laid_out
from escapement.analysis.checker.deck import can_be_opened
from gamebox.rules import adventure as kinds

_CODES_A_BUCKET = 32

# The fields that version 1 of the table always wrote: see `laid_out`.
_TERMS_FIELDS_V1 = 13
_TRIGGER_FIELDS_V1 = 6
_LOCK_FIELDS_V1 = 10
_OUTCOME_FIELDS_V1 = 9


class Rulebook:
    def __init__(self, adventure: Adventure) -> None:
        self.adventure = adventure
        self._locks = [card for card in adventure.cards.values() if card.is_lock or card.machine]
        # The codes that belong to no card come last, as one more lock that nothing solves.
        self._locks.append(Card("-", answers=adventure.answers))
        self.facts = {"-": len(self._locks) - 1}  # unless a puzzle has that name
        self.facts |= {card.id: index for index, card in enumerate(self._locks[:-1])}
        """The number of each lock, by its id, and of each flag, by its name."""
        first_flag = len(self._locks) + len(adventure.events)
        self.facts |= {name: fact for fact, name in enumerate(adventure.flags, first_flag)}
        self._codes = sorted(
            (answer.line, code, index)
            for index, card in enumerate(self._locks)
            if card.is_code
            for answer in card.answers or ()
            for code in answer.entries
        )
        self._buckets = len(self._codes) // _CODES_A_BUCKET + 1

    def terms(self, **more: Value) -> Laid:
        adventure = self.adventure
        return laid_out(
            kinds.Terms([]),
            _TERMS_FIELDS_V1,
            limit=adventure.limit,
            button_penalty=adventure.penalties.button,
            wait=adventure.penalties.wait,
            code_penalty=adventure.penalties.code,
            machine_penalty=adventure.penalties.machine,
            code_lengths=sorted({len(code) for _, code, _ in self._codes}),
            locks=len(self._locks),
            code_buckets=self._buckets,
            triggers=[self._trigger(event) for event in adventure.events],
            flags=len(adventure.flags),
            **more,
        )

    def records(self) -> Iterator[tuple[int, int, Value]]:
        """Those of the codes and the locks, each after its kind and its subject."""
        yield from self._code_records()
        yield from ((kinds.LOCK, index, self._lock(card)) for index, card in enumerate(self._locks))

    def _code_records(self) -> Iterator[tuple[int, int, Value]]:
        buckets: dict[int, list[Value]] = {}
        for _, code, lock in self._codes:
            buckets.setdefault(int(code) % self._buckets, []).append([code, lock])
        yield from ((kinds.CODES, bucket, codes) for bucket, codes in buckets.items())

    def _shown_of_lock(self, card: Card) -> dict[str, Value]:
        return {}

    def _shown_of_outcome(self, outcome: Outcome) -> dict[str, Value]:
        return {}

    def _facts(self, named: Iterable[str | int]) -> list[int]:
        """Locks by their ids, flags by their names, and events by their indexes."""
        return sorted(
            self.facts[each] if isinstance(each, str) else len(self._locks) + each
            for each in named
            if isinstance(each, int) or each in self.facts
        )

    def _trigger(self, event: Event) -> Value:
        return laid_out(
            kinds.Trigger([]),
            _TRIGGER_FIELDS_V1,
            by_clock=event.left is not None,
            seconds=event.at or event.left or 0,
            after=self._facts(event.after),
            unless=self._facts(event.unless),
            time=event.outcome.time or 0,
            win=event.outcome.win,
            lose=event.outcome.lose,
            sets=self._facts(event.outcome.sets),
        )

    def _lock(self, card: Card) -> Value:
        return laid_out(
            kinds.Lock(0, []),
            _LOCK_FIELDS_V1,
            **self._shown_of_lock(card),
            kind=kind_of(card.machine).plays_as,
            after=self._facts(card.after),
            answers=self._answers(card),
            tries=card.tries * can_be_opened(card),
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
        return laid_out(
            kinds.Outcome([]),
            _OUTCOME_FIELDS_V1,
            **self._shown_of_outcome(outcome),
            time=-penalty * outcome.wrong if outcome.time is None else outcome.time,
            wrong=(kinds.FREE_MISS if outcome.time == 0 else kinds.NEAR_MISS) * outcome.wrong,
            win=outcome.win,
            lose=outcome.lose,
            sets=self._facts(outcome.sets),
            after=self._facts(outcome.after),
            unless=self._facts(outcome.unless),
        )


class BareTable(kinds.Adventure):
    """A rulebook as the rules look things up in it."""

    def __init__(self, book: Rulebook) -> None:
        super().__init__(kinds.Terms(book.terms()))
        self.facts = book.facts
        self._records = {(kind, subject): record for kind, subject, record in book.records()}

    def find(self, kind: int, subject: int) -> Value | None:
        return self._records.get((kind, subject))

    def event(self, index: int) -> kinds.Outcome:
        """It has no words."""
        return kinds.Outcome([])
