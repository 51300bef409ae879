"""The screens that a game rests on. On each, * is the menu, 0 undoes and # goes on."""

from gamebox.survival.screens.menu import open_menu
from gamebox.survival.screens.parts import LOWER_KEYS, tag
from gamebox.ui.message import Pages
from gamebox.ui.screen import DIGITS, Screen
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox.survival.session import Session
    from gamebox.ui.canvas import Canvas, Legend


class Scene(Screen):
    wary = "#0"
    status = ""  # for the right end of the header

    def __init__(self, session: "Session", title: str, onward: str) -> None:
        """`onward` names what # does, if anything."""
        super().__init__(session.box)
        self.session = session
        self.game = session.game
        self.title = title
        self.onward = onward

    def go_on(self) -> None:
        raise NotImplementedError

    def digit(self, digit: int) -> None:
        pass

    def ignores_twice(self, key: str, arrived: bool) -> bool:
        """The same digit twice is how a large cost is paid."""
        return key in self.wary or (arrived and key in DIGITS)

    def key(self, key: str) -> None:
        if key == "*":
            open_menu(self.session)
        elif key == "0":
            self.session.undo()
        elif key in DIGITS:
            self.digit(int(key))
        elif key == "#" and self.onward:
            self.go_on()

    def legend(self) -> "Legend":
        jobs = ("*", _("Menu")), ("0", _("Undo")), ("#", self.onward)
        return jobs if self.onward else jobs[:2]


class Prompt(Scene):
    """Something to read and do at the table."""

    def __init__(
        self, session: "Session", title: str, text: str, onward: str, then: "Callable[[], None]"
    ) -> None:
        super().__init__(session, title, onward)
        self.pages = Pages(self.box.canvas, text)
        self._then = then

    def go_on(self) -> None:
        if self.pages.at_end():
            self._then()
        else:
            self.pages.page += 1

    def key(self, key: str) -> None:
        if key == "0" and self.pages.page:
            self.pages.page -= 1
        else:
            super().key(key)

    def legend(self) -> "Legend":
        jobs = list(super().legend())
        if self.pages.page:
            jobs[1] = ("0", _("Back"))
        if not self.pages.at_end():
            jobs[-1] = ("#", _("More"))
        return jobs

    def draw(self, canvas: "Canvas") -> None:
        self.pages.draw(canvas)


class Pick(Prompt):
    """Three lines that ask for one of the survivors, each of whom has the key of their number."""

    def offer(self, seats: list[int], picked: "Callable[[int], None]") -> "Pick":
        self._seats = seats
        self._picked = picked
        return self

    def digit(self, digit: int) -> None:
        if digit - 1 in self._seats:
            self._picked(digit - 1)

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        x = 0
        for seat in self._seats:
            x = canvas.key(str(seat + 1), tag(seat), x, LOWER_KEYS) + 12
