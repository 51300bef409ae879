"""The box beside the editor. It plays the adventure as it last was sound, from any puzzle on."""

from collections.abc import Callable, Mapping
from concurrent.futures import Executor, Future
from typing import Any

from escapement.adventure.model import Adventure, Card
from escapement.analysis.checker.game import Game
from escapement.analysis.checker.rehearsal import Rehearsal
from escapement.analysis.walkthrough.solution import solve
from escapement.table import compile_table
from escapement.web.playing.portable.room import changes
from escapement.web.playing.session import Session

Sound = tuple[Adventure, bytes | None]
"""One variant, and its table if that is made already."""


class _AtOnce(Executor):
    """A Worker has no threads."""

    def submit(self, job: Callable[..., Any], /, *values: Any, **named: Any) -> Future[Any]:
        done: Future[Any] = Future()
        done.set_result(job(*values, **named))
        return done


class Bench(Session):
    def __init__(self, language: str) -> None:
        super().__init__({}, language, None, None)
        self.open_workbench(_AtOnce())
        self._shown: dict[str, Any] = {}
        self._playing: Sound | None = None
        self._from = -1
        self._variant = 1
        self._is_untouched = True
        """Until then, it goes to its puzzle again after each edit, and so shows the new words."""

    def turn(
        self, sound: Mapping[int, Sound], milliseconds: int, requests: list[Any]
    ) -> dict[str, Any]:
        """The news for the playing page, and how long it may rest."""
        self.advance(min(milliseconds, 2**29))
        news: dict[str, Any] = {"tones": self.box.new_tones(), "notice": []}
        is_sent = False
        for request in requests:
            match request:
                case ["show_all"]:
                    self._shown = {}
                case ["play_from", int(place), int(variant)]:
                    self._from, self._variant = place, variant
                    is_sent = self._is_untouched = True
                case _:
                    self._is_untouched &= request[:1] == ["shape"]
                    news["notice"] += self.act(request)
        wanted = sound.get(self._variant) or self._playing
        if wanted and (is_sent or wanted is not self._playing):
            self._begin(wanted)
        self.advance(0)
        self.box.wake()
        # That it was built again goes without saying here.
        news["notice"] += (each for told in self.announcements for each in told if each[1])
        self.announcements.clear()
        view = self.view()
        news, self._shown = changes(view, self._shown) | {k: v for k, v in news.items() if v}, view
        return news | {"rest": self.box.stride()}

    def _begin(self, sound: Sound) -> None:
        adventure, table = sound
        if self._is_untouched:
            self.box.switch(False)  # so that the game so far is not played again for nothing
        if sound is not self._playing:
            self.install(adventure.file, adventure, table or compile_table(adventure)[0])
            self._playing = sound
        if self._is_untouched:
            self.box.switch(True)
            self.box.new_game(adventure.id)
            self._follow_box()
            if 0 <= self._from < len(cards := list(adventure.cards.values())):
                self._go_to(adventure, cards[self._from])
            self.box.new_tones()

    def _go_to(self, adventure: Adventure, card: Card) -> None:
        """Plays the solution on the box's own rules, until that card is out and open."""
        box, play = self.box, self.box.play()
        edition = self.open_edition() or adventure
        game, rehearsal = _until(edition, card)
        box.firmware.unwind()
        play.run()
        schedule = box.load("gamebox.rules.schedule").Schedule(play.game)
        for step in rehearsal.steps:
            schedule.advance(1000 * step.waited, False)
            if step.move.flag:
                play.game.set_flag(game.table.facts[step.move.flag])
            elif step.move.answer and step.move.card:
                lock = play.adventure.lock(game.table.facts[step.move.card])
                box.load("gamebox.rules.locks").judge(play.game, lock, step.move.answer.entries[0])
        while play.game.unread:
            play.game.record(box.load("gamebox.rules.deeds").READ)
        self._follow_box()
        if not adventure.is_trail and (table := self._tables.get(adventure.id)):
            for each in edition.cards.values():
                if rehearsal.state & game.taken(each.id):
                    table.draw(each.label)
                    if rehearsal.state & game.gone(each.id):
                        table.discard(each.label)
            table.tidy()
            self._table_view = None
        if card.is_puzzle and not play.game.is_over():
            box.screen().choose(game.table.facts[card.id])
            if ask := box.firmware.after_key:  # which would wait for a key
                box.firmware.after_key = None
                ask()
            box.run(100)


def _until(adventure: Adventure, card: Card) -> tuple[Game, Rehearsal]:
    game, moves = solve(adventure)
    rehearsal, goal = Rehearsal(game), game.fitting(card.after)
    if not adventure.box_only:
        goal &= game.face_up(card.id, *card.clues)
    for move in moves:
        if goal.met(rehearsal.state) or move.card == card.id or (move.outcome and move.outcome.win):
            break
        rehearsal.follow([move])
    return game, rehearsal
