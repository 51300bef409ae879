"""Text in pages, and questions."""

from gamebox.ui.canvas import LINE, LINES, TOP, WIDTH
from gamebox.ui.prose import page_starts
from gamebox.ui.screen import Screen
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox.ui.box import Box
    from gamebox.ui.canvas import Canvas, Legend, Picture


class Pages:
    """A text, under a picture if there is one, cut into pages."""

    def __init__(
        self, canvas: "Canvas", text: str, picture: "Picture | None" = None, lead: str = ""
    ) -> None:
        """The text begins with `lead`. A picture that leaves that no room goes on the last page."""
        self.lines = canvas.wrap(text) if text else []
        self.picture = picture
        self.page = 0
        self._above = (picture.height + LINE - 1) // LINE if picture else 0
        room, end = LINES - self._above, len(self.lines)
        first = min(LINES, len(canvas.wrap(lead))) if lead else 0
        waits = first > room
        starts = self._starts = page_starts(self.lines, LINES if waits else room, LINES, first)
        if waits and end - starts[-1] > room:
            starts.append(end)
        self.count = len(starts)
        self._picture_page = self.count - 1 if waits else 0
        starts.append(end)

    def shows_first(self, words: str) -> bool:
        return words in "".join(self.lines[: self._starts[1]])

    def at_end(self) -> bool:
        return self.page == self.count - 1

    def draw(self, canvas: "Canvas") -> None:
        above = self._above if self.page == self._picture_page else 0
        first, end = self._starts[self.page : self.page + 2]
        if self.picture and above:
            room = (above if end > first else LINES) * LINE
            left, top = (WIDTH - self.picture.width) // 2, TOP + (room - self.picture.height) // 2
            canvas.picture(self.picture, left, top)
            if canvas.listener:
                canvas.describe(_("A picture."))
        canvas.prose(self.lines, first, end - first, TOP + above * LINE)
        canvas.scroll_bar(self.page, 1, self.count)


class Message(Screen):
    ways: "tuple[str, str] | None" = None  # other names for its last jobs

    def __init__(
        self,
        box: "Box",
        title: str,
        text: str,
        picture: "Picture | None" = None,
        then: "Callable[[], None] | None" = None,
        lead: str = "",
    ) -> None:
        """`then` follows once it is closed, by either key."""
        super().__init__(box)
        self.title = title
        self.pages = Pages(box.canvas, text, picture, lead)
        self.then = then
        self.zero: tuple[str, Callable[[], None]] | None = None  # a job for key 0, and its name

    def key(self, key: str) -> None:
        pages = self.pages
        if key == "#" and not pages.at_end():
            pages.page += 1
        elif key == "*" and pages.page:
            pages.page -= 1
        elif key in "*#":
            self.close(key)
        elif key == "0" and self.zero:
            self.zero[1]()

    def close(self, key: str) -> None:
        self.box.pop()
        self.box.just_read = key == "#"
        if self.then:
            self.then()

    def last_jobs(self) -> tuple[str, str]:
        """What * does on the first page, and # on the last."""
        return self.ways or (_("Back"), _("OK"))

    def legend(self) -> "Legend":
        leave, accept = self.last_jobs()
        jobs = [("*", _("Back") if self.pages.page else leave)] if self.pages.page or leave else []
        if self.zero:
            jobs.append(("0", self.zero[0]))
        jobs.append(("#", accept if self.pages.at_end() else _("More")))
        return jobs

    def draw(self, canvas: "Canvas") -> None:
        self.pages.draw(canvas)


class Question(Message):
    wary = "#"

    def __init__(self, box: "Box", title: str, text: str, yes: "Callable[[], None]") -> None:
        super().__init__(box, title, text)
        self.yes = yes

    def close(self, key: str) -> None:
        self.box.pop()
        if key == "#":
            self.yes()

    def last_jobs(self) -> tuple[str, str]:
        return _("No"), _("Yes")
