"""A form: a choice for each labelled field."""

from gamebox.machines.form import Choices
from gamebox.screens.machines.listing import RIGHT, ROWS, Listing
from gamebox.ui.canvas import LINE, TOP
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.rules.adventure import Lock
    from gamebox.screens.play import Play
    from gamebox.ui.canvas import Canvas, Legend

_LEFT = 3
_ARROW = 8


class Form(Listing):
    rules = Choices
    logic: Choices
    repeats = "2468"

    def __init__(self, play: "Play", lock: "Lock") -> None:
        super().__init__(play, lock)
        width = play.box.canvas.book.measure
        longest = max(
            width(self.words(field.label)) + max(width(self.words(each)) for each in field.choices)
            for field in self.logic.fields
        )
        # Otherwise the chosen field opens out, with its choice on a line of its own.
        self._side_by_side = longest + 2 * _ARROW <= RIGHT - _LEFT

    def jobs(self) -> "Legend":
        return (("28", _("Move")), ("46", _("Change")))[len(self.logic.fields) == 1 :]

    def draw_rows(self, canvas: "Canvas") -> None:
        fields, entry, y = self.logic.fields, self.entry(), TOP
        shown = ROWS if self._side_by_side else ROWS - 1
        for index in self.in_view(canvas, self.cursor, len(fields), shown):
            label = self.words(fields[index].label)
            choice = self.words(fields[index].choices[entry[index]])
            chosen, whole, book = index == self.cursor, label + ": " + choice, canvas.book
            if canvas.listener:
                self.describe_row(canvas, whole + ".", y, chosen)
            if chosen:
                canvas.highlight(y)
            elif not self._side_by_side:
                label, choice = whole, ""
            label = self.fitted(canvas, label, RIGHT - _LEFT, chosen)
            canvas.text(label, _LEFT, y, book, not chosen)
            if chosen and not self._side_by_side:
                y += LINE
                canvas.frame.hline(0, y, RIGHT + 2, 1)
                canvas.highlight(y)
                canvas.describe("", y, LINE)
            choice = self.fitted(canvas, choice, RIGHT - _LEFT - 2 * _ARROW, chosen)
            left = canvas.right(choice, RIGHT - _ARROW + 1, y, book, not chosen)
            if chosen:
                canvas.text("‹", left - _ARROW + 1, y - 1, None, False)
                canvas.right("›", RIGHT + 1, y - 1, None, False)
            y += LINE
