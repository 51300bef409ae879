"""A word, spelt as on a phone's keypad. The letters of each key are on the screen."""

from gamebox.machines.word import NEXT, Spelling
from gamebox.screens.machines.machine import Machine
from gamebox.ui.canvas import TOP, WIDTH
from gamebox.ui.screen import FIELD
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.rules.adventure import Lock
    from gamebox.screens.play import Play
    from gamebox.ui.canvas import Canvas, Legend

_SETTLES_AFTER = 1200
# Where each column of keys begins. The first is wide, unless an alphabet needs the room.
_COLUMNS, _EVEN_COLUMNS = (0, 62, 96), (0, 44, 88)


class Word(Machine):
    rules = Spelling
    logic: Spelling
    erases = True

    def __init__(self, play: "Play", lock: "Lock") -> None:
        super().__init__(play, lock)
        self.letters = self.logic.letters
        self._has_just_settled = False

    @property
    def tapping(self) -> str:
        """The key whose letter can still be changed."""
        return str(self.cursor - 1) if self.cursor else ""

    def key(self, key: str) -> "int | None":
        is_late, self._has_just_settled = self._has_just_settled, False
        if key == NEXT and is_late and self.in_trail:
            return FIELD  # a slow speller means the next letter, and not the digit
        if key in "*#AB":
            self.cursor = 0
        if key == "*" and self.state:
            return self.work(key)
        return super().key(key)

    def tick(self) -> None:
        super().tick()
        if self.cursor and self.box.idle >= _SETTLES_AFTER:
            self.cursor, self._has_just_settled = 0, True
            self.box.stale |= FIELD

    def legend(self) -> "Legend":
        rare = (("0", self.letters[0]),) if self.letters[0] else self.clue_key()
        ok = ("#", _("Help")) if rare and self.offers_help() else self.ok_key()
        return (self.star_key(),) + rare + (ok,)

    def draw(self, canvas: "Canvas") -> None:
        has_room = max(map(canvas.small.measure, self.letters[2:])) <= WIDTH - _COLUMNS[2] - 9
        columns, onward = (_COLUMNS, _("Next letter")) if has_room else (_EVEN_COLUMNS, "→")
        for index in range(9):
            job = self.letters[index + 1] if index else onward
            canvas.key(str(index + 1), job, columns[index % 3], TOP + 19 + index // 3 * 9)
        self.draw_field(canvas)

    def draw_field(self, canvas: "Canvas") -> None:
        word, top = self.state.decode()[-19:], TOP + 2
        canvas.clear(top, 15)
        canvas.frame.rect(0, top, WIDTH, 15, 1)
        if self.tapping:
            x = canvas.text(word[:-1], 3, top + 1)
            canvas.frame.fill_rect(x - 1, top + 2, 7, 11, 1)
            canvas.text(word[-1], x, top + 1, None, False)
        else:
            canvas.text(word + "_", 3, top + 1)
        if not word:
            example = _("For {}, press 3 twice").format(self.letters[3][1:2])
            canvas.right(example, WIDTH - 3, top + 4, canvas.small)
