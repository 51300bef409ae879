"""Typing a number."""

from gamebox.ui.canvas import FOOT, TOP, WIDTH
from gamebox.ui.screen import DIGITS, FIELD, Screen
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox.ui.box import Box
    from gamebox.ui.canvas import Canvas, Legend

# More than any answer has, so that one digit too many never passes for the right answer.
LONGEST = 13
FIELD_TOP = FOOT - 16


def draw_field(canvas: "Canvas", text: str, top: int = FIELD_TOP) -> None:
    """A frame with what has been typed. It grows to the right, so that few pixels change."""
    canvas.clear(top, 16)
    canvas.frame.rect(0, top, WIDTH, 15, 1)
    canvas.text(text, 3, top + 1)


class NumberEntry(Screen):
    def __init__(
        self,
        box: "Box",
        title: str,
        question: str,
        done: "Callable[[str], None]",
        longest: int = LONGEST,
    ) -> None:
        """The question has two lines. It closes before `done` gets the digits, if any."""
        super().__init__(box)
        self.title = title
        self.typed = ""
        self._lines = [line.rstrip() for line in box.canvas.wrap(question)]
        self._done = done
        self._longest = longest

    def key(self, key: str) -> "int | None":
        if key in DIGITS:
            self.typed = (self.typed + key)[: self._longest]
            return FIELD
        if key == "*" and self.typed:
            self.typed = ""
        elif key in "*#":
            self.box.pop()
            if key == "#":
                self._done(self.typed)
        return None

    def ignores_twice(self, key: str, arrived: bool) -> bool:
        return key == "#" and arrived

    def legend(self) -> "Legend":
        return ("*", _("Clear, back")), ("#", _("OK"))

    def draw(self, canvas: "Canvas") -> None:
        for index, line in enumerate(self._lines):
            canvas.text(line, 1, TOP + 3 + 12 * index, canvas.book)
        self.draw_field(canvas)

    def draw_field(self, canvas: "Canvas") -> None:
        draw_field(canvas, self.typed + "_")


def ask_minutes(
    box: "Box", title: str, question: str, most: int, done: "Callable[[int], None]"
) -> None:
    """It asks until it has from 1 to `most`, or nothing, which `done` gets as 0."""

    def check(digits: str) -> None:
        if digits and not 0 < int(digits) <= most:
            ask_minutes(box, title, _("From 1 to {} minutes, please.").format(most), most, done)
        else:
            done(int(digits or "0"))

    box.push(NumberEntry(box, title, question, check, 4))
