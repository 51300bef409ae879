"""A board of switches. Up to nine have a key each; more are reached with a cursor."""

from gamebox.machines.grid import Switches
from gamebox.screens.machines.machine import SECOND_LEGEND, Mechanism
from gamebox.ui.canvas import LINE, TOP, WIDTH
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.rules.adventure import Lock
    from gamebox.screens.play import Play
    from gamebox.ui.canvas import Canvas


class Grid(Mechanism):
    rules = Switches

    def __init__(self, play: "Play", lock: "Lock") -> None:
        board = Switches(lock.parts)
        self.columns = board.size.columns
        self.rows = board.size.rows
        self.keyed = board.keyed
        self.room = int(self.rows <= 2)
        super().__init__(play, lock)

    def draw(self, canvas: "Canvas") -> None:
        if self.keyed:
            canvas.centred(_("Digits switch on and off"), SECOND_LEGEND, canvas.small)
        else:
            canvas.legend((("2468", _("Move")), ("5", _("Switch"))), SECOND_LEGEND)
        self.draw_prompt(canvas)
        self.draw_field(canvas)

    def draw_field(self, canvas: "Canvas") -> None:
        below = TOP + LINE * self.prompt_fits
        frame, room = canvas.frame, SECOND_LEGEND - below - 1
        canvas.clear(below, room + 1)
        height = min(18, room // self.rows)
        width = min(height + 6, WIDTH // self.columns)
        left = (WIDTH - width * self.columns) // 2
        top = below + 1 + (room - height * self.rows) // 2
        for cell in range(self.columns * self.rows):
            x, y = left + cell % self.columns * width, top + cell // self.columns * height
            on = bytes([cell + 1]) in self.state
            if self.keyed:
                (frame.fill_rect if on else frame.rect)(x + 1, y, width - 2, height - 1, 1)
                canvas.text(
                    str(cell + 1), x + width // 2 - 2, y + height // 2 - 4, canvas.small, not on
                )
                continue
            (frame.fill_rect if on else frame.rect)(x + 3, y + 2, width - 6, height - 4, 1)
            if cell == self.cursor:
                frame.rect(x, y, width, height, 1)
                frame.rect(x + 1, y, width - 2, height, 1)
        if canvas.listener:
            canvas.describe(self._in_words(), below, room + 1)

    def _in_words(self) -> str:
        """Switches are numbered along each row, from the top left."""
        on = ", ".join(str(cell) for cell in self.state) or "0/%d" % (self.columns * self.rows)
        words = "%d × %d. %s: %s." % (self.columns, self.rows, _("Switched on"), on)
        return words if self.keyed else words + " " + _("Chosen: {}").format(self.cursor + 1)
