"""A device: its keys and ticks run its author's rules, and its picture is drawn from its values."""

import gc
from time import ticks_diff

from gamebox.devices.drawing import Drawing, frames_of, on_one_line
from gamebox.devices.legend import KeyLine, in_words
from gamebox.devices.voice import Voice
from gamebox.devices.works import NO_ANSWER, TICK
from gamebox.machines.device import Apparatus
from gamebox.rules.game import RUNNING
from gamebox.rules.locks import wait_left
from gamebox.screens.machines.machine import Machine
from gamebox.screens.telling import paragraphs, tune_of, with_tune
from gamebox.table.records import DAMAGED, BadTable
from gamebox.ui.canvas import FOOT, HEIGHT, LINE, TOP, WIDTH
from gamebox.ui.screen import FIELD, WHOLE
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox.rules.adventure import Lock
    from gamebox.screens.play import Play
    from gamebox.ui.canvas import Canvas, Legend

_CAPTION, _MOST_CAUGHT_UP = 2500, 500  # milliseconds, as is the next
_BREATH = 1000  # without ticks after a tick's message, so that the next cannot keep players in


class Device(Machine):
    rules = Apparatus
    logic: Apparatus

    def __init__(self, play: "Play", lock: "Lock") -> None:
        super().__init__(play, lock)
        self._caption: list[str] = []
        self._caption_ms = self._owed = 0
        self._beat = self.box.now
        self._played: int | None = None  # when it last ticked, if it has been on show since
        self._said = ""  # by the last tick
        gc.collect()  # or its parts would be strewn over the last large gap of a Pico W's heap
        try:
            self._set_up()
        except (ArithmeticError, AttributeError, IndexError, TypeError, ValueError):
            raise BadTable(DAMAGED)

    def begin(self) -> None:
        if not self._keys.names_all:
            self._show_keys()
        super().begin()

    def _set_up(self) -> None:
        box, adventure, plan = self.box, self.play.adventure, self.logic.plan
        self.logic.fit(adventure)
        works = self.logic.works
        self.values = works.unpack(self.state)
        self._flags = self.logic.read_flags()
        self.repeats = plan.repeats
        sprites = [frames_of(adventure, blob) for blob in plan.sprites]
        self._drawing = Drawing(box.canvas, box.board.oled.frame, sprites, self._word)
        self._voice = Voice(self._word, lambda place: tune_of(self.play, plan.tunes[place]))
        labels = [on_one_line(adventure.text(label)) for label in plan.labels]
        keys = [(str(key), label) for key, label in enumerate(labels, 1) if works.entries[key] >= 0]
        own = [("0", _("Menu"))] + [self.ok_key()] * bool(plan.submit)
        self._keys = KeyLine(("*", _("Back")), keys, own, box.canvas)

    def key(self, key: str) -> "int | None":
        changed = None
        if key == "0":
            self.open_menu()
        elif key != "#":
            changed = super().key(key)
        elif not self.logic.plan.submit:
            self._keys.turn()
        elif not self.box.one_too_many() and not self.refuses_for_now():
            answer = self.logic.submit(self.values)
            if answer is not None:
                is_idle = self.is_untouched(self.logic.entry_of(answer, self.state))
                self.answer(b"" if is_idle else self._take(answer))
        self._mind_the_cover()
        return changed

    def work(self, key: str) -> "int | None":
        if self.refuses_for_now():
            return None
        self._caption = []
        self._turn(int(key))
        return FIELD

    def tick(self) -> None:
        self._pass_time()
        flags = self.logic.read_flags()
        if flags != self._flags:
            self._flags = flags
            self.box.stale |= FIELD
        if self.logic.plan.per_second > 0:
            self._run_ticks()

    def tick_once(self) -> None:
        if self.play.game.state == RUNNING and not wait_left(self.play.game, self.lock):
            self._turn(TICK)
            self._mind_the_cover()
            if self.box.stack[-1] is not self:
                self._owed = -_BREATH * self.logic.plan.per_second

    def menu_key(self) -> str:
        return "0"

    def menu(self) -> "list[tuple[str, Callable[[], None]]]":
        named = any(label for _keys, label in self._keys.jobs)
        return [(_("Its keys"), self._show_keys)] * named + super().menu()

    def reset(self) -> None:
        super().reset()
        self.values = self.logic.works.start
        self._caption, self._owed = [], 0

    def answered(self) -> None:
        pass

    def close(self) -> None:
        self.box.unwind()
        del self._drawing, self.logic.works  # a Pico W needs their room for the reward

    def legend(self) -> "Legend":
        return self._keys.shown()

    def draw(self, canvas: "Canvas") -> None:
        self.logic.read_flags()
        self._drawing.draw(self.logic.works, self.values)
        if self._caption:
            canvas.frame.fill_rect(0, FOOT - LINE - 2, WIDTH, LINE + 2, 0)
            canvas.frame.hline(0, FOOT - LINE - 1, WIDTH, 1)
            canvas.prose(self._caption, 0, 1, FOOT - LINE)
        if canvas.listener:
            canvas.describe(self._keys.spoken(), FOOT, HEIGHT - FOOT)

    def draw_field(self, canvas: "Canvas") -> None:
        canvas.clear(TOP, FOOT - TOP)
        self.draw(canvas)

    def _run_ticks(self) -> None:
        """By the game's clock, so that a slow picture or a flash write loses none."""
        played, per_second = self.play.game.played, self.logic.plan.per_second
        if self._played is not None:
            self._owed += min(played - self._played, _MOST_CAUGHT_UP) * min(per_second, 10)
        self._played = played
        while self._owed >= 1000 and self._played is not None:
            self._owed -= 1000
            self.tick_once()
        if self.play.game.state == RUNNING:
            self.box.beat_within((1000 - self._owed) // per_second + 1)

    def _pass_time(self) -> None:
        box = self.box
        passed = min(ticks_diff(box.now, self._beat), _MOST_CAUGHT_UP)
        self._beat = box.now
        if self._keys.wait(max(0, passed)):
            box.stale |= WHOLE
        self._caption_ms -= passed
        if self._caption and self._caption_ms < 0:
            self._caption = []
            box.stale |= FIELD

    def _mind_the_cover(self) -> None:
        """The time that it spends under a menu or a message makes no ticks."""
        if self.box.stack[-1] is not self:
            self._played = None

    def _turn(self, rule: int) -> None:
        voice = self._voice
        voice.hush()
        turned = self.logic.turn(self.values, rule, voice.ask)
        if turned is None:
            return
        values, answer = turned
        if values != self.values:
            self.values = values
            self.change(self.logic.works.pack(values))
            self.box.stale |= FIELD
        if voice.notes:
            self.box.play(voice.notes)
        if answer != NO_ANSWER:
            self.answer(self._take(answer))
        if rule != TICK and not self.box.settings.volume:
            voice.said += [with_tune(self.play, "", written) for written in voice.written]
        said = paragraphs(*voice.said)
        if said:
            self._say(said, rule == TICK and said == self._said)
        if rule == TICK:
            self._said = said

    def _say(self, text: str, again: bool) -> None:
        lines = self.box.canvas.wrap(text)
        if len(lines) > 1 or self.box.stack[-1] is not self:
            if not again:
                self.tell(text)
            return
        if lines != self._caption:
            self._caption = lines
            self.box.stale |= FIELD
        self._caption_ms = _CAPTION

    def _take(self, answer: int) -> bytes:
        """The entry for an answer. Its caller sends it, which spares the stack a frame."""
        entry = self.logic.entry_of(answer, self.state)
        if answer != NO_ANSWER:
            self.reset()
        return entry

    def _word(self, place: int) -> str:
        return self.play.adventure.text(self.logic.plan.words[place])

    def _show_keys(self) -> None:
        self.tell(paragraphs(*map(in_words, self._keys.jobs)))
