"""The score as a QR code."""

from gamebox.ui.canvas import HEIGHT
from gamebox.ui.screen import Screen
from gamebox.ui.words import _, minutes_and_seconds
from gamebox.ui.wrap import BREAK, GLUE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.screens.play import Play
    from gamebox.ui.canvas import Canvas


class Share(Screen):
    has_header = False

    def __init__(self, play: "Play", stars: int) -> None:
        from gamebox.ui import qr

        super().__init__(play.box)
        game = play.game
        time = minutes_and_seconds(game.total()) if game.timed else _("No timer")
        result = "\n%d/5 %s %s %d" % (stars, time, _("Hints"), game.hints)
        if not play.table:
            result = "\n%d/5 %s" % (stars, time)
        if game.is_adjusted():
            result += "\n" + _("Adjusted game")
        if game.team:
            result = "\n" + _("Team {}").format(game.team) + result
        if game.restarts:
            result += "\n%s: %d" % (_("Restarts"), game.restarts)
        title = play.title().replace(BREAK, "").replace(GLUE, " ")
        while len((title + result).encode()) > qr.CAPACITY:
            title, result = title[:-1], result if title else result[:-1]
        self._stars = stars
        self._rows = qr.encode((title + result).encode())

    def key(self, key: str) -> None:
        if key in "*#":
            self.box.pop()

    def draw(self, canvas: "Canvas") -> None:
        canvas.frame.fill_rect(0, 0, 74, HEIGHT, 1)
        for y, row in enumerate(self._rows):
            for x, dark in enumerate(row):
                if dark:
                    canvas.frame.fill_rect(8 + 2 * x, 3 + 2 * y, 2, 2, 0)
        if canvas.listener:
            canvas.describe(_("A picture."), 0)
        canvas.text("%d/5 ★" % self._stars, 86, 18)
        canvas.key("*", _("Back"), 80, 56)
