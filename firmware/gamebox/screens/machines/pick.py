"""A list of things to tick."""

from gamebox.machines.pick import Ticks
from gamebox.screens.machines.listing import RIGHT, Listing
from gamebox.ui.canvas import LINE, TOP
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.ui.canvas import Canvas, Legend

_LEFT = 15


class Pick(Listing):
    rules = Ticks

    def draw_rows(self, canvas: "Canvas") -> None:
        items, y = self.lock.parts, TOP
        for index in self.in_view(canvas, self.cursor, len(items)):
            chosen = index == self.cursor
            ink = int(not chosen)
            if chosen:
                canvas.highlight(y)
            canvas.frame.rect(2, y + 2, 9, 9, ink)
            if bytes([index]) in self.state:
                canvas.frame.fill_rect(4, y + 4, 5, 5, ink)
            label = self.words(items[index])
            shown = self.fitted(canvas, label, RIGHT - _LEFT, chosen)
            canvas.text(shown, _LEFT, y, canvas.book, not chosen)
            if canvas.listener:
                ticked = _("Yes") if bytes([index]) in self.state else _("No")
                self.describe_row(canvas, label + ": " + ticked + ".", y, chosen)
            y += LINE

    def jobs(self) -> "Legend":
        return ("28", _("Move")), (
            "5",
            _("Tick") + " %d/%d" % (len(self.state), len(self.lock.parts)),
        )
