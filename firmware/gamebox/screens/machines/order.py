"""A list to rearrange: lift an item, move it, and put it down."""

from gamebox.machines.order import Shuffle
from gamebox.screens.machines.listing import RIGHT, ROWS, Listing
from gamebox.ui.canvas import LINE, TOP, WIDTH
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.ui.canvas import Canvas, Legend

_LEFT = 16
_LIFT = 6  # how far a lifted item stands out


class Order(Listing):
    rules = Shuffle
    logic: Shuffle

    def jobs(self) -> "Legend":
        lifted, _row = self.logic.hand(self.cursor)
        if lifted:
            return ("28", _("Carry")), ("5", _("Put down"))
        return ("28", _("Move")), ("5", _("Pick up"))

    def draw_rows(self, canvas: "Canvas") -> None:
        order, y = self.entry(), TOP
        lifted, at = self.logic.hand(self.cursor)
        for row in self.in_view(canvas, at, len(order)):
            held = bool(lifted) and row == at
            if held:
                canvas.highlight(y)
                canvas.text("↑↓", 2, y + 3, canvas.small, False)
            else:
                if len(order) > ROWS:  # where all are in view, numbers only invite typing them
                    canvas.right(str(row + 1), _LEFT - 3, y + 3, canvas.small)
                if row == at:
                    canvas.frame.rect(0, y, WIDTH - 2, LINE + 1, 1)
            left = _LEFT + _LIFT * held
            label = self.words(self.lock.parts[order[row]])
            shown = self.fitted(canvas, label, RIGHT - left, row == at)
            canvas.text(shown, left, y, canvas.book, not held)
            if canvas.listener:
                self.describe_row(canvas, "%d: %s." % (row + 1, label), y, row == at)
            y += LINE
