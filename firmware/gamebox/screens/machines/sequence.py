"""Buttons to press in order. Each has its note."""

from gamebox.machines.sequence import Buttons
from gamebox.screens.machines.machine import Machine
from gamebox.ui.canvas import FOOT, TOP, WIDTH
from gamebox.ui.screen import WHOLE
from gamebox.ui.words import _
from gamebox.ui.wrap import shorten

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.rules.adventure import Lock
    from gamebox.screens.play import Play
    from gamebox.ui.canvas import Canvas, Legend
    from gamebox.ui.font import Font

_PITCHES = (523, 587, 659, 698, 784, 880, 988, 1047, 1175)
_NOTES = ("C5", "D5", "E5", "F5", "G5", "A5", "B5", "C6", "D6")
_FIELD_TOP = FOOT - 11
_ROOM = _FIELD_TOP - TOP - 1
_ECHO_ROOM = 95
_CAP = 9
_WIDEST = 19  # columns beside a key cap; only ten or more CJK characters need more
_PAGE_TICKS = 25


class Sequence(Machine):
    rules = Buttons
    erases = True

    def __init__(self, play: "Play", lock: "Lock") -> None:
        super().__init__(play, lock)
        canvas = play.box.canvas
        labels = [play.adventure.text(label) for label in lock.parts]
        self._labels = [shorten(label, canvas.body.columns, _WIDEST) for label in labels]
        letters = "".join(labels)
        spells = len(letters) == len(labels) and canvas.small.has(letters)
        self._echoes = letters if spells else "123456789"
        self._font = canvas.body
        self._lay_out(canvas)
        if self._pages > 1 and canvas.small.has("".join(self._labels)):
            self._font = canvas.small
            self._lay_out(canvas)
        self._ticks = 0

    def key(self, key: str) -> "int | None":
        if key == "*" and self.state:
            return super().work(key)
        return super().key(key)

    def work(self, key: str) -> "int | None":
        if key == "0":
            if self.lock.tune:
                self.show_clue()
            else:
                self.open_menu()
            return None
        button = int(key) - 1
        if button < len(self._labels):
            self.box.play((_PITCHES[button], 220))
        return super().work(key)

    def tick(self) -> None:
        """Labels that cannot all be seen at once take turns."""
        super().tick()
        if self._pages > 1:
            self._ticks = (self._ticks + 1) % (_PAGE_TICKS * self._pages)
            if not self._ticks % _PAGE_TICKS:
                self.box.stale = WHOLE

    def legend(self) -> "Legend":
        return self.star_key(), ("0", "♪" if self.lock.tune else _("Menu")), self.ok_key()

    def draw(self, canvas: "Canvas") -> None:
        font = self._font
        each_page = self._across * self._down
        first = self._ticks // _PAGE_TICKS * each_page
        for place, label in enumerate(self._labels[first : first + each_page]):
            x = place % self._across * (WIDTH // self._across)
            y = TOP + 1 + place // self._across * (_ROOM // self._down)
            canvas.key(str(first + place + 1), "", x, y + (font.height - 8) // 2)
            canvas.text(label, x + _CAP, y - (font is canvas.body), font)
        self.draw_field(canvas)

    def draw_field(self, canvas: "Canvas") -> None:
        canvas.clear(_FIELD_TOP, 11)
        canvas.frame.rect(0, _FIELD_TOP, WIDTH, 10, 1)
        pressed = "".join(self._echoes[button] for button in self.state)
        shown = pressed
        while canvas.small.measure(shown) > _ECHO_ROOM:
            shown = "…" + shown[2:]
        canvas.text(shown + "_", 3, _FIELD_TOP + 1, canvas.small)
        if self.state:
            canvas.right("♪" + _NOTES[self.state[-1]], WIDTH - 3, _FIELD_TOP + 1, canvas.small)

    def _lay_out(self, canvas: "Canvas") -> None:
        font: Font = self._font
        widest = max(canvas.width(label, font) for label in self._labels) + _CAP
        count = len(self._labels)
        self._across = min(2 if count == 4 else 3, max(1, WIDTH // widest))
        rows = (count + self._across - 1) // self._across
        self._down = min(rows, _ROOM // font.height)
        self._pages = (rows + self._down - 1) // self._down
