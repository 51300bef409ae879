"""Puts a rebuilt table on the box, and plays the game so far on it again.

Keys cannot be replayed: a message that has grown by a page would swallow one. So the saved game's
deeds go through the firmware's rules again, each matched to the new table by card and by entry.
"""

from typing import Any

from escapement.web.playing.live_box import LiveBox
from gamebox.rules import deeds
from gamebox.rules.adventure import FREE_MISS, Answer, Lock
from gamebox.rules.deeds import Deed
from gamebox.rules.game import ANY_CODE, READY, RUNNING
from gamebox.rules.hints import SOLUTION
from gamebox.rules.locks import NO_ANSWER, NOWHERE, RIGHT
from gamebox.table.header import path_of

_MISSES = (deeds.WRONG_CODE, deeds.WRONG_MACHINE, deeds.BONUS)
_HOSTS = (deeds.LIMIT, deeds.FREE_ERRORS, deeds.TEAM, deeds.GIVE_UP)
_CONSEQUENCES = (deeds.SET, deeds.TRY, deeds.SPENT, deeds.LOSE, deeds.ENDING)


def install(box: LiveBox, name: str, table: bytes, old_name: str | None = None) -> list[str]:
    """Returns the locks that had been solved, and that the same answer no longer opens."""
    if box.flash.files.get(path_of(name)) == table:
        return []
    box.flash.files.pop(path_of(old_name or name), None)
    box.flash.files[path_of(name)] = table
    old = box.play()
    if old and old.saved.adventure == (old_name or name):
        return _replay(box, old, name)
    if box.firmware and not box.firmware.activity:
        box.power_off()  # the list remembers the titles that it has shown
        box.power_on()
    return []


def _replay(box: LiveBox, old: Any, name: str) -> list[str]:
    started = old.game.state != READY
    done = [Deed(*stored) for stored in old.saved.deeds()] if started else []
    play = box.new_game(name)
    if not started:
        return []
    box.firmware.unwind()
    play.run()
    again = _Again(box, old.table, play.game)
    for deed, *consequences in _moves(done):
        again.wait_until(deed.played)
        if not play.game.is_over():
            again.do(deed, consequences)
        elif deed.kind in (deeds.TEAM, deeds.NUMBER, deeds.MARK):  # or it would count twice
            again.copy(deed)
    again.wait_until(old.game.played)
    while len(play.game.unread) > len(old.game.unread):
        play.game.record(deeds.READ)
    if old.game.state != RUNNING:
        play.pause()
    return again.still_shut


def _moves(done: list[Deed]) -> list[list[Deed]]:
    """Each deed with those that followed from it. The new rules will say what follows now."""
    moves: list[list[Deed]] = []
    for deed in done:
        if moves and deed.kind in _CONSEQUENCES and deed.played == moves[-1][0].played:
            moves[-1].append(deed)
        else:
            moves.append([deed])
    return moves


def key_of(table: Any, lock: Lock) -> str:
    """What a lock is known by from one build to the next. A puzzle's label may be reworded."""
    key: str = table.name(lock.index).key if table.terms.puzzles else lock.label
    return key


class _Again:
    def __init__(self, box: LiveBox, old_table: Any, game: Any) -> None:
        self.still_shut: list[str] = []
        self._old = old_table
        self._game = game
        self._is_another_variant = old_table.variant != game.variant
        self._automatic = bool(box.firmware.settings.automatic)
        self._schedule = box.load("gamebox.rules.schedule").Schedule(game)
        self._hints = box.load("gamebox.rules.hints")
        self._rules = box.load("gamebox.rules.locks")
        self._undo = box.load("gamebox.rules.undoing").undo
        self._last_penalty = 0
        self._typed: list[Deed] = []
        table, terms = game.adventure, game.terms
        self._locks = {key_of(table, lock): lock for lock in map(table.lock, range(terms.locks))}
        hidden = map(table.hidden, range(terms.hidden_objects))
        self._objects = {(each.on, each.card): index for index, each in enumerate(hidden)}
        self._inputs = {name: fact for name, fact in box.flags().items() if fact in terms.inputs}

    def wait_until(self, played: int) -> None:
        """Events are not copied: they fire by themselves, at their new times."""
        self._schedule.advance(max(0, played - self._game.played), self._automatic)

    def do(self, deed: Deed, consequences: list[Deed]) -> None:
        game, kind = self._game, deed.kind
        if kind == deeds.HINT:
            number = self._number_now(deed.subject)
            card = game.adventure.card(number)
            if card.solution if deed.part == SOLUTION else deed.part < len(card.hints):
                self._hints.take_hint(game, number, card, deed.part)
        elif kind == deeds.HELP:
            hidden = self._old.hidden(deed.subject)
            if (hidden.on, hidden.card) in self._objects:
                self._hints.take_help(game, self._objects[hidden.on, hidden.card])
        elif kind == deeds.PENALTY:
            self._last_penalty = game.played
            game.take_penalty()
        elif kind == deeds.UNDO:
            self._undo(game, self._last_penalty, game.log.deeds())
        elif kind in (deeds.TYPED, deeds.ENTERED):
            self._typed.append(deed)
        elif kind == deeds.UNCHARGED:
            self._typed = []
        elif kind == deeds.SOLVED:
            self._solve(self._old.lock(deed.subject), deed.part)
        elif kind in _MISSES:
            self._miss(deed, any(each.kind == deeds.TRY for each in consequences))
        elif kind in _HOSTS or (kind == deeds.FINISH and not game.terms.has_win):
            self.copy(deed)
        elif kind == deeds.LOSE:  # a free miss leaves no deed but its consequences
            self._answer(self._old.lock(deed.subject), deed.part)
        elif kind == deeds.SET and deed.subject not in self._old.terms.inputs:
            self._miss_freely(deed.subject)
        for each in (deed, *consequences):  # a switch can close while the clock stands still
            if each.kind == deeds.SET and each.subject in self._old.terms.inputs:
                self._close_switch(each.subject)

    def copy(self, deed: Deed) -> None:
        self._game.record(deed.kind, deed.subject, deed.part, detail=deed.detail)

    def _now(self, old_lock: Lock) -> Any:
        return self._locks.get(key_of(self._old, old_lock))

    def _number_now(self, number: int) -> int:
        """A puzzle's is its place, which may have changed."""
        if not self._old.terms.puzzles:
            return number
        lock = self._now(self._old.lock(number - 1))
        return lock.index + 1 if lock else 0

    def _judge(self, lock: Lock, entry: bytes, opened: bool = True) -> Any:
        """A `wait` that has grown is not held against them."""
        for waiting in (lock.index, ANY_CODE):
            self._game.missed_at.pop(waiting, None)
        return self._rules.judge(self._game, lock, entry, opened)

    def _close_switch(self, old_fact: int) -> None:
        name = self._old.flags()[old_fact - self._old.terms.first_flag()].name
        if name in self._inputs:
            self._game.set_flag(self._inputs[name])

    def _solve(self, old_lock: Lock, answer: int) -> None:
        """An answer that the author has since changed is not held against them."""
        lock = self._now(old_lock)
        if lock and self._is_another_variant and answer < len(lock.answers):
            old_lock = lock
        for entry in Answer(old_lock.answers[answer]).entries if lock else ():
            assert lock is not None
            known = lock.answer(entry, self._game.facts)
            right = known >= 0 and not lock.outcome(known).wrong
            if right and self._judge(lock, entry).kind == RIGHT:
                return
        self.still_shut.append(old_lock.label)

    def _answer(self, old_lock: Lock, answer: int, opened: bool = True) -> None:
        if lock := self._now(old_lock):
            self._judge(lock, Answer(old_lock.answers[answer]).entries[0], opened)

    def _miss_freely(self, old_fact: int) -> None:
        for old_lock in map(self._old.lock, range(self._old.terms.locks)):
            for answer, outcome in enumerate(map(old_lock.outcome, range(len(old_lock.answers)))):
                if outcome.wrong == FREE_MISS and old_fact in outcome.sets:
                    self._answer(old_lock, answer)
                    return

    def _miss(self, deed: Deed, took_a_try: bool) -> None:
        game, terms = self._game, self._game.terms
        typed, self._typed = self._typed, []
        old_lock = None if deed.subject == NOWHERE else self._old.lock(deed.subject)
        lock = self._now(old_lock) if old_lock else None
        if old_lock and not lock:
            return
        if old_lock and deed.part != NO_ANSWER:
            self._answer(old_lock, deed.part, opened=took_a_try or not old_lock.tries)
            return
        # Of most plain misses the box keeps only a fingerprint, so they all stay misses.
        cost = terms.code_penalty if deed.kind == deeds.WRONG_CODE else terms.machine_penalty
        subject = lock.index if lock else NOWHERE
        for each in typed:
            self.copy(each)
        time = 0 if game.free_errors else -cost
        game.note(deed.kind, subject, NO_ANSWER, time, deed.detail)
        if lock and self._rules.tries_left(game, lock):
            self._rules.use_a_try(game, lock)
        game.commit()
