"""The score, the end of the story, and the score as a QR code."""

from gamebox.rules import score
from gamebox.screens.menus import leave, open_review
from gamebox.screens.telling import loss_tale, outcome_tale
from gamebox.storage.scores import Scores
from gamebox.ui.canvas import HEIGHT, WIDTH
from gamebox.ui.menu import Menu
from gamebox.ui.screen import Screen
from gamebox.ui.words import _, minutes_and_seconds
from gamebox.ui.wrap import BREAK, GLUE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.screens.play import Play
    from gamebox.ui.canvas import Canvas, Legend


class Result(Screen):
    has_header = False

    def __init__(self, play: "Play") -> None:
        super().__init__(play.box)
        game = play.game
        self.play = play
        self.stars = score.stars(game)
        outros = [] if game.loss else play.adventure.outros(game.is_late())
        self.outro = outros[game.ending] if outros else None
        self.outro_due = bool(self.outro)
        self.note = "" if game.timed else _("No timer")
        counts = play.table and game.timed and not game.loss
        if counts and Scores().offer(play.saved.adventure, self.stars, game.total(), game.hints):
            self.note = _("Best score!")

    def key(self, key: str) -> None:
        if key == "#" and self.outro_due:
            self._tell_outro()
        elif key in "*#":
            box, play = self.box, self.play
            items = [
                (_("Share: QR code"), lambda: box.push(Share(play, self.stars))),
                (_("Review"), lambda: open_review(play)),
                (_("Back to the list"), lambda: leave(play)),
            ]
            if self.outro or play.game.loss:
                items.insert(2, (_("The end"), self._tell_outro))
            box.push(Menu(box, _("Menu"), items))

    def legend(self) -> "Legend":
        return (("#", _("The end") if self.outro_due else _("Menu")),)

    def draw(self, canvas: "Canvas") -> None:
        game, small = self.play.game, canvas.small
        if game.loss:
            canvas.text(_("Game over"), 0, 0)
        else:
            for index in range(5):
                _draw_star(canvas, 1 + 14 * index, index < self.stars)
        canvas.right(minutes_and_seconds(game.total()), WIDTH, 0)
        canvas.frame.hline(0, 14, WIDTH, 1)
        canvas.text(_("Hints"), 0, 18, small)
        canvas.right(str(game.hints), 92, 18, small)
        y = 27
        for label, losses in (
            (_("Penalties"), game.penalties),
            (_("Wrong codes"), game.codes),
            (_("Machine errors"), game.machines),
        ):
            canvas.text(label, 0, y, small)
            canvas.right(str(losses.count), 92, y, small)
            canvas.right(minutes_and_seconds(losses.lost), WIDTH, y, small)
            y += 9
        canvas.text(self.note, 0, 56, small)

    def _tell_outro(self) -> None:
        self.outro_due = False
        if self.play.game.loss:
            loss_tale(self.play, self.play.game.loss).show()
        elif self.outro:
            outcome_tale(self.play, _("The end"), self.outro, "", "").show()


def _draw_star(canvas: "Canvas", x: int, earned: bool) -> None:
    rows = ((5, 1), (5, 1), (4, 3), (4, 3), (0, 11), (1, 9), (2, 7), (2, 7), (2, 7))
    if not earned:
        canvas.frame.fill_rect(x + 4, 5, 3, 3, 1)
        return
    for y, (left, width) in enumerate(rows):
        canvas.frame.hline(x + left, y + 1, width, 1)
    for y, left, width in ((10, 1, 3), (10, 7, 3), (11, 1, 1), (11, 9, 1)):
        canvas.frame.hline(x + left, y, width, 1)


class Share(Screen):
    has_header = False

    def __init__(self, play: "Play", stars: int) -> None:
        from gamebox.ui import qr

        super().__init__(play.box)
        game = play.game
        time = minutes_and_seconds(game.total()) if game.timed else _("No timer")
        result = "\n%d/5 %s %s %d" % (stars, time, _("Hints"), game.hints)
        title = play.title().replace(BREAK, "").replace(GLUE, " ")
        while len((title + result).encode()) > qr.CAPACITY:
            title = title[:-1]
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
        canvas.text("%d/5 ★" % self._stars, 86, 18)
        canvas.key("*", _("Back"), 80, 56)
