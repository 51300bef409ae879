"""A small deck played out in every order, on the box's real rules."""

import heapq
from collections import defaultdict
from itertools import count
from typing import NamedTuple

from gamebox.rules import hints, locks
from host_tests.tools.analysis.checker.machinery import entries_within_reach, seconds_by_hand
from host_tests.tools.analysis.checker.sitting import Cards, Sitting

MOST_STEPS = 100_000


class TooManyMoments(Exception):
    pass


class Moment(NamedTuple):
    cards: Cards
    holding: frozenset
    state: str
    rest: tuple  # all else that the future depends on: the clock, tries, machines


class Step(NamedTuple):
    to: Moment
    kind: str
    """One of "move"; "wait"; "slip", a wrong answer; "trap", a loss; "accident", not meant."""


class EveryPlay:
    def __init__(self, adventure, most_steps=MOST_STEPS):
        self.adventure = adventure
        self.cards = adventure.cards
        events = adventure.events
        self._minds_the_clock = any(event.left is not None for event in events)
        self._minds_misses = self._minds_the_clock or any(c.tries for c in self.cards.values())
        first = Sitting(adventure)
        self.start = self._moment(first)
        self.sittings, self.distance, self.following = {}, {}, {}
        self._given = set()  # each lock, with the place of an outcome among all of its own
        self._reach, self._by_hand = {}, {}
        order = count()
        queue = [(self._events_heard(first), next(order), self.start, first)]
        while queue:
            far, _, moment, sitting = heapq.heappop(queue)
            if moment in self.distance:
                continue
            self.distance[moment], self.sittings[moment] = far, sitting
            self.following[moment] = steps = set()
            for kind, cost, after in () if sitting.box.is_over() else self._actions(sitting):
                if (step := next(order)) > most_steps:
                    raise TooManyMoments
                if (reached := self._moment(after)) != moment:
                    steps.add(Step(reached, kind))
                    if reached not in self.distance:
                        further = far + cost + self._events_heard(after)
                        heapq.heappush(queue, (further, step, reached, after))

    def _moment(self, sitting):
        box, rest = sitting.box, ()
        if not box.is_over():
            waits_on_the_clock = self._minds_the_clock and any(
                event.left is not None and not box.facts[box.terms.locks + index]
                for index, event in enumerate(self.adventure.events)
            )
            rest = (
                tuple(sitting.coming().items()),
                waits_on_the_clock and max(box.remaining(), -600),
                self._minds_misses and box.log.details,
                frozenset(box.tries_used.items()),
                frozenset(self._waits(sitting)),
                frozenset(item for item in sitting.left_at.items() if item[1]),
            )
        return Moment(sitting.cards, sitting.holding(), box.state, rest)

    def _waits(self, sitting):
        """With no events, time makes no difference."""
        box = sitting.box
        for lock, missed in box.missed_at.items() if self.adventure.events else ():
            if left := box.seconds_until(missed + 1000 * box.terms.wait):
                yield lock, left

    def _events_heard(self, sitting):
        return sum(map(is_a_move, (self.adventure.events[index] for index in sitting.heard)))

    def _actions(self, now):
        """Each with its kind, the moves that it counts as, and the sitting after it."""
        for card in now.can_take():
            (after := now.again()).take([card])
            after.wait(0)
            yield "move", 1, after
        for card in now.can_work_out():
            (after := now.again()).learn(card.gives.color, card.gives.value, card.id)
            yield "accident" if now.is_held_back(card) else "move", 1, after
        for flag in self.adventure.inputs:
            (after := now.again()).set(flag)
            yield "move", 1, after
        for joke in self.adventure.answers:
            yield from (self._entering(now, None, joke, entry) for entry in joke.entries)
        for card in self.adventure.locks():
            if now.cards.up(card.id):
                yield from self._answering(now, card)
        soonest = min(now.coming().values(), default=0)
        for seconds in {soonest, soonest - 1} if len(self.adventure.events) > 1 else {soonest}:
            if seconds > 0:
                (after := now.again()).wait(seconds)
                yield "wait", 0, after

    def _answering(self, now, card):
        lock = now.open(card)
        known = {
            entry: answer
            for answer in card.answers
            for entry in answer.entries
            if now.knows(card, answer)
        }
        if card.is_code:
            yield from (self._entering(now, card, known[entry], entry) for entry in known)
        entries, by_hand = self._within_reach(now, card, lock) if lock else ((), None)
        for entry, left_at in entries:
            is_a_guess = not any(entry in answer.entries for answer in card.answers)
            if entry is None:
                (after := now.again()).left_at[card.id] = left_at
                yield "accident", 0, after
            elif entry in known or (is_a_guess and card.tries):
                seconds = by_hand.get(entry, 0) if by_hand else 0
                kind, cost, after = self._entering(
                    now, card, known.get(entry), entry, lock, seconds
                )
                after.left_at[card.id] = left_at
                is_a_feat = by_hand is not None and entry not in by_hand
                yield "accident" if is_a_feat else kind, cost, after

    def _within_reach(self, now, card, lock):
        box = now.box
        flags = bytes(box.facts[box.terms.first_flag() :])
        key = card.id, flags, now.left_at.get(card.id), box.tries_used.get(lock.index)
        if key not in self._reach:
            self._reach[key] = list(entries_within_reach(now, card, lock))
        if lock.kind == "device" and key[:2] not in self._by_hand:
            self._by_hand[key[:2]] = seconds_by_hand(now, lock)
        return self._reach[key], self._by_hand.get(key[:2])

    def _entering(self, now, card, answer, entry, lock=None, seconds=0):
        after = now.again()
        if seconds := seconds + locks.wait_left(now.box, lock):
            after.wait(seconds)
            if after.box.is_over():
                return "move", 0, after  # it is a fair loss
            if (after.cards, after.holding()) != (now.cards, now.holding()):
                return "wait", 0, after
        verdict = after.enter(entry, lock)
        if verdict.kind == locks.WHICH_LOCK:  # they name it, which is as good as opening it
            return "wait", 0, now
        meant = verdict.lock.label == (card.id if card else "-")
        if meant and card and verdict.kind in (locks.RIGHT, locks.WRONG):
            self._given.add((card.id, verdict.lock.answer(entry, now.box.facts)))
        loses = [each for each in (verdict.outcome, verdict.spent) if each and each.lose]
        is_a_trap = loses and (verdict.spent or not leads_players_on(card, answer))
        timed_out = after.box.is_over() and after.box.remaining() <= 0
        is_a_slip = not (verdict.kind == locks.RIGHT or leads_players_on(card, answer) or timed_out)
        kind = "accident" if not meant else "trap" if is_a_trap else "slip" if is_a_slip else "move"
        return kind, int(bool(answer or verdict.spent)), after

    def playing(self):
        return [moment for moment in self.distance if moment.state == "running"]

    def can_be_won(self):
        return self.start in self._hopeful()

    def _hopeful(self):
        won = [moment for moment in self.distance if moment.state == "won"]
        return self._leading_to(won, ("move", "wait", "slip"))

    def _leading_to(self, moments, kinds):
        """These moments, and all from which steps of those kinds reach one."""
        earlier = defaultdict(list)
        for moment, steps in self.following.items():
            for step in steps:
                earlier[step.to] += [moment] if step.kind in kinds else []
        found, waiting = set(moments), list(moments)
        for moment in waiting:
            waiting += set(earlier[moment]) - found
            found.update(earlier[moment])
        return found

    def meant(self):
        """The moments that need no accident."""
        found = [self.start]
        seen = set(found)
        for moment in found:
            onward = {step.to for step in self.following[moment] if step.kind != "accident"}
            found += onward - seen
            seen |= onward
        return found

    def shortest_win(self):
        return min((far for at, far in self.distance.items() if at.state == "won"), default=None)

    def unreachable(self):
        return set(self.cards) - {card for moment in self.distance for card in moment.cards.seen}

    def unheard(self, card):
        """Each of its answers, once for each of that answer's outcomes that no play gets."""
        listed = [answer for answer in card.answers or () for _ in answer.outcomes]
        return [each for place, each in enumerate(listed) if (card.id, place) not in self._given]

    def gives_a_hint(self, card):
        """While its lock is unsolved."""
        return any(
            hints.next_hint(now.box, card.number, now.table.card(card.number)) >= 0
            for now in (self.sittings[at] for at in self.playing() if card.id not in at.holding)
        )

    def accidental_sums(self):
        """Each card and the two numbers that add up to it, to the fewest moves that show it."""
        found = {}
        for moment in self.playing():
            for terms in self.sittings[moment].sums():
                card = self.cards.get(str(sum(terms)))
                meant = [tuple(sorted(total.terms)) for total in card.sums] if card else []
                if card and moment.cards.in_deck(card.id) and terms not in meant:
                    found.setdefault((card.id, terms), self.distance[moment])
        return found

    def stuck(self, kinds=("move", "wait", "slip")):
        """The moments after which no step of these kinds gets players any further."""

        def is_getting_on(moment):
            return any(is_a_move(e) and not e.outcome.lose for e in self._coming(moment)) or any(
                step.kind in kinds and gets_on(moment, step.to) for step in self.following[moment]
            )

        getting_on = self._leading_to(list(filter(is_getting_on, self.playing())), kinds)
        return [moment for moment in self.playing() if moment not in getting_on]

    def dead_ends(self):
        """Those at which no loss is on its way either, unless the clock brings it to every team.

        It is no help that a further slip would bring one, unless it leads to an answer that loses.
        """
        bad_endings = [moment for moment in self.playing() if self._can_end_badly(moment)]
        hopeful = self._hopeful() | self._leading_to(bad_endings, ("move", "wait", "slip"))
        but_for_slips = [
            moment
            for moment in self.stuck(("move", "wait"))
            if moment not in hopeful and not self._coming(moment)
        ]
        return [moment for moment in (*self.stuck(), *but_for_slips) if not self._is_losing(moment)]

    def _coming(self, moment):
        return [self.adventure.events[index] for index in self.sittings[moment].coming()]

    def _is_losing(self, moment):
        is_doomed = any(event.outcome.lose and event.after for event in self._coming(moment))
        return is_doomed or self._can_end_badly(moment)

    def _can_end_badly(self, moment):
        return any(
            step.kind == "move" and step.to.state == "lost" for step in self.following[moment]
        )


def gets_on(before, after):
    def names(moment):
        return {name for name in moment.holding if isinstance(name, str)}

    changed = before.cards != after.cards or names(before) != names(after)
    return after.state == "won" or (changed and after.state != "lost")


def is_a_move(event):
    """One that changes the game and is no mere part of solving a lock, which flags are not."""
    said = event.outcome
    changes = said.reveals or said.discards or said.gives or said.sets or said.win or said.lose
    at_once = event.at == 0 and len(event.after) == 1 and not event.after[0].islower()
    return bool(changes) and not (at_once and not event.unless)


def leads_players_on(card, answer):
    """Whether they are meant to give this answer, and not another one of its lock."""
    if card is None or answer is None:
        return False

    def can_be_right(each):
        return any(not (outcome.wrong or outcome.lose) for outcome in each.outcomes)

    return can_be_right(answer) or not any(map(can_be_right, card.answers))
