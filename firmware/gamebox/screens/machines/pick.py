"""A list of things to tick or, in a trail whose every answer is one item, to choose from."""

from gamebox.machines.pick import Ticks
from gamebox.rules.adventure import Answer
from gamebox.screens.machines.listing import RIGHT, Listing
from gamebox.ui.canvas import LINE, TOP
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.rules.adventure import Lock
    from gamebox.screens.play import Play
    from gamebox.ui.canvas import Canvas, Legend

_LEFT = 15


class Pick(Listing):
    rules = Ticks

    def __init__(self, play: "Play", lock: "Lock") -> None:
        super().__init__(play, lock)
        self._wants_one = self.in_trail and all(
            len(entry) == 1 for record in lock.answers for entry in Answer(record).entries
        )

    @property
    def _is_single(self) -> bool:
        """Key 5 still ticks, so that every entry which the check counts on can be made."""
        return self._wants_one and not self.state

    def entry(self) -> bytes:
        return bytes([self.cursor]) if self._is_single else self.state

    def is_untouched(self, entry: bytes) -> bool:
        return not self._is_single and super().is_untouched(entry)

    def answer(self, entry: bytes) -> None:
        if entry or not self.in_trail:
            super().answer(entry)
        else:
            self.work("5")  # as in any other list, # takes the row that is lit

    def answered(self) -> None:
        if self.in_trail:
            self.reset()

    def draw_rows(self, canvas: "Canvas") -> None:
        items, y = self.lock.parts, TOP
        left = 3 if self._is_single else _LEFT
        for index in self.in_view(canvas, self.cursor, len(items)):
            chosen = index == self.cursor
            ink = int(not chosen)
            if chosen:
                canvas.highlight(y)
            if not self._is_single:
                canvas.frame.rect(2, y + 2, 9, 9, ink)
            if bytes([index]) in self.state:
                canvas.frame.fill_rect(4, y + 4, 5, 5, ink)
            label = self.words(items[index])
            shown = self.fitted(canvas, label, RIGHT - left, chosen)
            canvas.text(shown, left, y, canvas.book, not chosen)
            if canvas.listener:
                ticked = _("Yes") if bytes([index]) in self.state else _("No")
                self.describe_row(
                    canvas, label + ("." if self._is_single else ": " + ticked + "."), y, chosen
                )
            y += LINE

    def jobs(self) -> "Legend":
        tick = _("Tick") + " %d/%d" % (len(self.state), len(self.lock.parts))
        return (("28", _("Move")), ("5", tick))[: 2 - self._is_single]
