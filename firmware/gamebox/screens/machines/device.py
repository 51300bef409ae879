"""A device: its keys and ticks run its author's rules, and its picture is drawn from its values."""

from time import ticks_diff

from gamebox.devices import legend, verbs
from gamebox.devices.drawing import Drawing, frames_of
from gamebox.devices.works import NO_ANSWER, THEN, TICK
from gamebox.machines.device import Apparatus
from gamebox.rules.adventure import BLOB
from gamebox.rules.game import RUNNING
from gamebox.screens.machines.machine import Machine
from gamebox.screens.telling import Tale, paragraphs, tune_of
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

_CAPTION, _LEGEND_TURN, _MOST_CAUGHT_UP = 2500, 2500, 500  # milliseconds
_MOST_SOUNDS = 64  # and sayings, of one rule
_MOST_NOTES = 512
_LOWEST, _HIGHEST, _LONGEST_BEEP = 40, 8000, 5000


class Device(Machine):
    rules = Apparatus
    logic: Apparatus

    def __init__(self, play: "Play", lock: "Lock") -> None:
        super().__init__(play, lock)
        try:
            self._set_up()
        except (ArithmeticError, AttributeError, IndexError, TypeError, ValueError):
            raise BadTable(DAMAGED)
        self._asked: list[tuple[int, int, int]] = []
        self._caption: list[str] = []
        self._caption_ms = self._legend_ms = self._owed = 0
        self._beat = self.box.now
        self._played: int | None = None  # when it last ticked, if it has been on show since

    def _set_up(self) -> None:
        box, adventure, plan = self.box, self.play.adventure, self.logic.plan
        self.logic.fit(*adventure.find(BLOB, plan.rules))
        works = self.logic.works
        if len(works.entries) <= THEN or not len(works.start) == len(plan.highs) == works.size:
            raise ValueError
        self.values = works.unpack(self.state)
        self._flags = self.logic.read_flags()
        self.repeats = plan.repeats
        self._words: dict[int, str] = {}
        sprites = [frames_of(*adventure.find(BLOB, blob)) for blob in plan.sprites]
        self._drawing = Drawing(box.canvas, box.board.oled.frame, sprites, self._word)
        labels = [_on_one_line(adventure.text(label)) for label in plan.labels]
        keys = [(str(key), label) for key, label in enumerate(labels, 1) if works.entries[key] >= 0]
        self._jobs = legend.grouped(keys)
        short = [legend.shortened(job, box.canvas.small) for job in self._jobs]
        self._all_named = all(job[1] in shown[1] for job, shown in zip(self._jobs, short))
        self._own_jobs = [("0", _("Menu"))] + [("#", _("Try"))] * bool(plan.submit)
        self._legend = legend.lines_of(("*", _("Back")), short + self._own_jobs)

    def begin(self) -> None:
        if not self._all_named:
            self._show_keys()
        super().begin()

    def key(self, key: str) -> "int | None":
        changed = None
        if key == "0":
            self.open_menu()
        elif key != "#":
            changed = super().key(key)
        elif not self.logic.plan.submit:
            self._legend_ms += _LEGEND_TURN - self._legend_ms % _LEGEND_TURN
        elif not self.box.one_too_many():
            answer = self.logic.submit(self.values)
            if answer is not None:
                self._give(answer)
        self._mind_the_cover()
        return changed

    def work(self, key: str) -> "int | None":
        self._caption = []
        self._turn(int(key))
        return FIELD

    def tick(self) -> None:
        self._pass_time()
        flags = self.logic.read_flags()
        if flags != self._flags:
            self._flags = flags
            self.box.stale |= FIELD
        if self.logic.plan.per_second:
            self._run_ticks()

    def tick_once(self) -> None:
        if self.play.game.state == RUNNING:
            self._turn(TICK)
            self._mind_the_cover()

    def menu_key(self) -> str:
        return "0"

    def menu(self) -> "list[tuple[str, Callable[[], None]]]":
        named = any(label for _keys, label in self._jobs)
        return [(_("Its keys"), self._show_keys)] * named + super().menu()

    def reset(self) -> None:
        super().reset()
        self.values = self.logic.works.start
        self._caption, self._owed = [], 0

    def answered(self) -> None:
        pass

    def legend(self) -> "Legend":
        return self._legend[self._legend_ms // _LEGEND_TURN % len(self._legend)]

    def draw(self, canvas: "Canvas") -> None:
        self.logic.read_flags()
        self._drawing.draw(self.logic.works, self.values)
        if self._caption:
            canvas.frame.fill_rect(0, FOOT - LINE - 2, WIDTH, LINE + 2, 0)
            canvas.frame.hline(0, FOOT - LINE - 1, WIDTH, 1)
            canvas.prose(self._caption, 0, 1, FOOT - LINE)
        if canvas.listener:
            jobs = [("*", _("Back"))] + self._jobs + self._own_jobs
            canvas.describe(" ".join(map(_in_words, jobs)), FOOT, HEIGHT - FOOT)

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
        self._beat, line = box.now, self.legend()
        self._legend_ms = (self._legend_ms + passed) % (_LEGEND_TURN * len(self._legend))
        if self.legend() is not line:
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
        self._asked = []
        turned = self.logic.turn(self.values, rule, self._ask)
        if turned is None:
            return
        values, answer = turned
        if values != self.values:
            self.values = values
            self.change(self.logic.works.pack(values))
            self.box.stale |= FIELD
        said = self._sound(rule) if self._asked else ""
        if answer != NO_ANSWER:
            self._give(answer)
        if said:
            self._say(said)

    def _ask(self, verb: int, a: int, b: int, _c: int, _d: int, _e: int) -> None:
        """Only noted, since a rule that faults further on does nothing at all."""
        if len(self._asked) < _MOST_SOUNDS:
            self._asked.append((verb, a, b))

    def _sound(self, rule: int) -> str:
        """Plays what the rule asked for, and returns what it said."""
        plan = self.logic.plan
        notes: list[int] = []
        said = []
        for verb, a, b in self._asked:
            if verb == verbs.BEEP and b > 0:
                notes += [min(max(a, _LOWEST), _HIGHEST) if a > 0 else 0, min(b, _LONGEST_BEEP)]
            elif verb == verbs.SAY and 0 <= a < len(plan.words):
                said.append(self.play.adventure.text(plan.words[a]))
            elif verb == verbs.PLAY and 0 <= a < len(plan.tunes) and len(notes) < _MOST_NOTES:
                tune, written = tune_of(self.play, plan.tunes[a])
                notes.extend(tune)
                if rule != TICK and not self.box.settings.volume:
                    said.append(written)
        if notes:
            self.box.play(notes)
        return paragraphs(*sorted(set(said), key=said.index))

    def _say(self, text: str) -> None:
        lines = self.box.canvas.wrap(text)
        if len(lines) > 1 or self.box.stack[-1] is not self:
            Tale(self.play, self.title, text).show()
            return
        if lines != self._caption:
            self._caption = lines
            self.box.stale |= FIELD
        self._caption_ms = _CAPTION

    def _give(self, answer: int) -> None:
        entry = self.logic.entry_of(answer, self.state)
        if answer != NO_ANSWER:
            self.reset()
        self.answer(entry)

    def _word(self, place: int) -> str:
        if place not in self._words:
            self._words[place] = _on_one_line(
                self.play.adventure.text(self.logic.plan.words[place])
            )
        return self._words[place]

    def _show_keys(self) -> None:
        Tale(self.play, self.title, paragraphs(*map(_in_words, self._jobs))).show()


def _in_words(job: tuple[str, str]) -> str:
    return " ".join(job[0]) + (job[1] and ": " + job[1])


def _on_one_line(text: str) -> str:
    return text.replace("\x1e", "").replace("\n", " ")
