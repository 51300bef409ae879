"""Players at a table with a box. The box is the real `gamebox.rules`, reading a compiled table.

Only what is done with the cards is written here, and it shares no code with the checker.
"""

import functools
import io
from itertools import compress
from typing import NamedTuple

from escapement.simulator.box import SimulatedBox
from escapement.table import compile_table
from gamebox.rules import hints, locks, schedule
from gamebox.rules.adventure import NO_LOCK
from gamebox.rules.deeds import EVENT
from gamebox.rules.game import Game


class Cards(NamedTuple):
    seen: frozenset = frozenset()
    discarded: frozenset = frozenset()
    told: frozenset = frozenset()  # (colour, value, card)

    def up(self, *cards):
        return all(card in self.seen and card not in self.discarded for card in cards)

    def in_deck(self, card):
        return card not in self.seen and card not in self.discarded


class Log:
    def __init__(self, details=frozenset()):
        self.details = details
        self.events = ()

    def append(self, deeds):
        self.details |= {deed[-1] for deed in deeds if deed[-1] > 1}
        self.events += tuple(deed[2] for deed in deeds if deed[0] == EVENT)

    def copy(self):
        return _copy(self)

    def has_detail(self, detail):
        return detail in self.details


def _copy(thing):
    """Several times as quick as `copy.copy`, and most of a comparison is spent here."""
    twin = object.__new__(type(thing))
    twin.__dict__ = vars(thing).copy()
    return twin


@functools.cache
def _reader():
    return SimulatedBox({}).load("gamebox.table.reader")


def open_table(adventure):
    table = _reader().Table(io.BytesIO(compile_table(adventure)[0]), adventure.language)
    table.find, table.lock = functools.cache(table.find), functools.cache(table.lock)
    table.card, table.event = functools.cache(table.card), functools.cache(table.event)
    table.hidden = functools.cache(table.hidden)
    return table


def is_a_puzzle(card):
    return card.answers is None and (card.machine or card.clues)


def labels(listed):
    return listed.split(", ") if listed else []


class Sitting:
    """Each action changes it. `again` gives a copy to try another."""

    def __init__(self, adventure):
        self.adventure = adventure
        self.deck = adventure.cards
        self.table = open_table(adventure)
        self.box = Game(self.table, Log())
        self._changing = [name for name, part in vars(self.box).items() if hasattr(part, "copy")]
        terms = self.box.terms
        self._names = [self.table.lock(index).label for index in range(terms.locks)]
        self._names += [*range(len(terms.triggers)), *adventure.flags]
        self.cards = Cards()
        self.left_at = {}  # where each machine has been left
        self.heard = []  # the events of the last action
        self.owed = 0  # presses of the penalty key
        self.take(adventure.start)
        self.box.run()
        self.wait(0)

    def again(self):
        twin = _copy(self)
        twin.box = box = _copy(self.box)
        parts = vars(box)
        for name in self._changing:
            parts[name] = parts[name].copy()
        box.solved_at = box.solved_at[:]
        twin.left_at, twin.heard = dict(self.left_at), []
        return twin

    def take(self, names):
        new, waiting = set(), list(names)
        while waiting:
            name = waiting.pop()
            if self.cards.in_deck(name) and name not in new:
                new.add(name)
                waiting += self.deck[name].shows
        self.owed += sum(self.deck[name].penalty for name in new)
        crossed = {other for name in new for other in self.deck[name].discards}
        seen, discarded, told = self.cards
        self.cards = Cards(seen | new, discarded | crossed, told)

    def learn(self, color, value, card):
        self.cards = self.cards._replace(told=self.cards.told | {(color, value, card)})

    def hear(self, outcome, card=None):
        self.take(labels(outcome.reveals))
        gone = self.cards.discarded | set(labels(outcome.discards))
        self.cards = self.cards._replace(discarded=gone)
        if outcome.gives:
            blue, value = outcome.gives
            self.learn("blue" if blue else "red", value, card if card in self.deck else None)

    def wait(self, seconds):
        """A penalty card is paid for as soon as it is taken."""
        box, step = self.box, 0
        while True:
            schedule.Schedule(box).advance(1000 * step, automatic=False)
            for event in box.log.events:
                self.heard.append(event)
                self.hear(self.table.event(event))
            box.log.events, box.unread, seconds, step = (), [], seconds - step, 0
            if box.is_over() or not (self.owed or seconds):
                return
            if self.owed:
                self.owed -= 1
                box.take_penalty()
            else:
                step = min([seconds, *self.coming().values()])

    def coming(self):
        """The seconds until each event that is on its way."""
        box = self.box
        due = {index: schedule.due_at(box, index) for index in range(len(self.adventure.events))}
        return {index: (at - box.played) // 1000 for index, at in due.items() if at is not None}

    def open(self, card):
        """The lock, if the box lets players open it by its number."""
        index = NO_LOCK if card.number is None else self.table.card(card.number).lock
        lock = None if index == NO_LOCK else self.table.lock(index)
        return None if lock is None or locks.too_early(self.box, lock) else lock

    def enter(self, entry, lock=None):
        """With no lock, as a bare code. Returns the box's verdict."""
        verdict = locks.judge(self.box, lock, entry) if lock else locks.try_code(self.box, entry)
        for outcome in filter(None, (verdict.outcome, verdict.spent)):
            self.hear(outcome, verdict.lock.label)
        self.wait(0)
        return verdict

    def set(self, flag):
        self.box.set_flag(self.box.terms.first_flag() + self.adventure.flags.index(flag))
        self.wait(0)

    def knows(self, lock, answer):
        is_right = any(not outcome.wrong for outcome in answer.outcomes)
        return self.cards.up(lock.id, *(lock.clues if is_right else ()))

    def sums(self):
        cards = self.cards
        held = {(color, value) for color, value, card in cards.told if not card or cards.up(card)}
        for card in self.deck.values():
            if cards.up(card.id) and card.color:
                held.add((card.color, card.number))
            if cards.up(card.id) and card.gives and not is_a_puzzle(card):
                held.add((card.gives.color, card.gives.value))
        reds = [value for color, value in held if color == "red"]
        return {tuple(sorted((red, value))) for red in reds for c, value in held if c == "blue"}

    def can_take(self):
        """The cards that players can add up to, work out, find by eye, or have the box name."""
        sums, found = self.sums(), []
        for card in self.deck.values():
            if any(tuple(sorted(total.terms)) in sums for total in card.sums):
                found.append(card.id)
            if self.cards.up(card.id):
                found += [hidden.card for hidden in card.hides]
            if self.cards.up(card.id, *card.clues):
                found += card.leads_to
        for index in range(self.box.terms.hidden_objects):
            hidden = self.table.hidden(index)
            if hidden.on in self.cards.seen and hints.is_open(self.box, index, hidden):
                found.append(hidden.card)
        return [card for card in dict.fromkeys(found) if self.cards.in_deck(card)]

    def can_work_out(self):
        return [
            card
            for card in self.deck.values()
            if card.gives and is_a_puzzle(card) and self.cards.up(card.id, *card.clues)
        ]

    def is_held_back(self, card):
        """Whether the box says "not yet" to a card machine."""
        waits = card.machine and card.after
        return bool(waits) and not self.holding() >= set(card.after)

    def holding(self):
        """The locks that are solved, the events that have fired and the flags that are set."""
        return frozenset(compress(self._names, self.box.facts))
