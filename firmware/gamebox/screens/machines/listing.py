"""What the machines that are lists share: rows that scroll, up and down and sideways."""

from gamebox.screens.machines.machine import SECOND_LEGEND, Mechanism
from gamebox.ui.canvas import LINE, TOP, WIDTH
from gamebox.ui.screen import FIELD
from gamebox.ui.words import _
from gamebox.ui.wrap import BREAK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.rules.adventure import Lock
    from gamebox.screens.play import Play
    from gamebox.ui.canvas import Canvas, Legend

ROWS = 3
RIGHT = WIDTH - 4  # where a row's text ends
_PAUSE = 5  # steps for which a long label rests at each end
_TICKS_A_STEP = 2


class Listing(Mechanism):
    repeats = "28"

    def __init__(self, play: "Play", lock: "Lock") -> None:
        super().__init__(play, lock)
        self._first = 0
        self._ticks = 0
        self._sliding = False

    def jobs(self) -> "Legend":
        raise NotImplementedError

    def draw_rows(self, canvas: "Canvas") -> None:
        raise NotImplementedError

    def work(self, key: str) -> "int | None":
        self._ticks = 0
        return super().work(key)

    def tick(self) -> None:
        super().tick()
        if self._sliding:
            self._ticks += 1
            if not self._ticks % _TICKS_A_STEP:
                self.box.stale |= FIELD

    def draw(self, canvas: "Canvas") -> None:
        self.draw_field(canvas)

    def draw_field(self, canvas: "Canvas") -> None:
        canvas.clear(TOP, SECOND_LEGEND + 8 - TOP)
        canvas.legend(self.jobs(), SECOND_LEGEND)
        self._sliding = False
        self.draw_rows(canvas)

    def in_view(self, canvas: "Canvas", at: int, count: int, shown: int = ROWS) -> range:
        """The rows to draw, with that one among them. It draws the scroll bar."""
        self._first = first = min(max(self._first, at - shown + 1), at)
        if count > shown:
            track = ROWS * LINE
            size = max(4, track * shown // count)
            top = TOP + 1 + (track - size) * first // (count - shown)
            canvas.frame.vline(WIDTH - 1, top, size, 1)
        return range(first, min(count, first + shown))

    def words(self, words: "str | int") -> str:
        return self.play.adventure.text(words).replace(BREAK, "").replace("\n", " ")

    def fitted(self, canvas: "Canvas", text: str, room: int, chosen: bool) -> str:
        """As much as fits. On the chosen row, a long label slides along to show the rest."""
        measure = canvas.book.measure
        excess = measure(text) - room
        if excess <= 0:
            return text
        if chosen:
            hidden = 0
            while excess > 0:
                excess -= measure(text[hidden])
                hidden += 1
            self._sliding = True
            steps = self._ticks // _TICKS_A_STEP % (hidden + 2 * _PAUSE)
            text = text[min(hidden, max(0, steps - _PAUSE)) :]
        return canvas.fit(text, room)

    def describe_row(self, canvas: "Canvas", words: str, y: int, chosen: bool) -> None:
        """Whole, however the row is cut or slides."""
        canvas.describe(_("Chosen: {}").format(words) if chosen else words, y, LINE)
