"""Lists to choose from."""

from gamebox.ui.canvas import LINE, LINES, TOP, WIDTH
from gamebox.ui.screen import Screen
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox.ui.box import Box
    from gamebox.ui.canvas import Canvas, Legend


class Chooser(Screen):
    """Asks only for the rows in view, so the list can be of any length."""

    repeats = "28"

    def __init__(self, box: "Box", title: str, count: int) -> None:
        super().__init__(box)
        self.title = title
        self.count = count
        self.chosen = 0
        self._first = 0

    def row(self, index: int) -> tuple[str, str]:
        """Its text at the left, and at the right."""
        raise NotImplementedError

    def choose(self, index: int) -> None:
        raise NotImplementedError

    def fitted(self, left: str, room: int) -> str:
        """The box's own words are known to fit, and need no measuring."""
        return left

    def back(self) -> None:
        self.box.pop()

    def move_to(self, index: int) -> None:
        self.chosen = index % self.count
        self._first = min(max(self._first, self.chosen - LINES + 1), self.chosen)

    def key(self, key: str) -> None:
        if key in "28":
            self.move_to(self.chosen + (1 if key == "8" else -1))
        elif key == "#":
            self.choose(self.chosen)
        elif key == "*":
            self.back()

    def legend(self) -> "Legend":
        return ("*", _("Back")), ("2", "↑"), ("8", "↓"), ("#", _("OK"))

    def draw(self, canvas: "Canvas") -> None:
        for index in range(self._first, min(self.count, self._first + LINES)):
            y = TOP + (index - self._first) * LINE
            left, right = self.row(index)
            plain = index != self.chosen
            if not plain:
                canvas.highlight(y)
            end = canvas.right(right, WIDTH - 3, y, canvas.book, plain)
            canvas.text(self.fitted(left, end - (5 if right else 3)), 3, y, canvas.book, plain)
            if canvas.listener and not plain:
                canvas.describe(_("Chosen: {}").format(left + " " + right), y, LINE)
        canvas.scroll_bar(self._first, LINES, self.count)


class Menu(Chooser):
    costs = False  # whether its first row does, so that the # which opened it must not choose

    def __init__(
        self, box: "Box", title: str, items: "list[tuple[str, Callable[[], None]]]"
    ) -> None:
        """It closes before the chosen item acts."""
        super().__init__(box, title, len(items))
        self.items = items

    def row(self, index: int) -> tuple[str, str]:
        return self.items[index][0], ""

    def choose(self, index: int) -> None:
        self.box.pop()
        self.items[index][1]()

    def ignores_twice(self, key: str, arrived: bool) -> bool:
        return self.costs and arrived
