"""The score, and the end of the story."""

from gamebox.rules import score
from gamebox.rules.game import LOST
from gamebox.screens.sharing import Share
from gamebox.screens.telling import loss_tale, outcome_tale
from gamebox.ui.canvas import WIDTH
from gamebox.ui.menu import Menu
from gamebox.ui.screen import Screen
from gamebox.ui.words import _, minutes_and_seconds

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
        outros = [] if game.state == LOST else play.adventure.outros(game.is_late())
        self.outro = outros[game.ending] if outros else None
        self._has_solutions = self._solutions_due = bool(play.table) and game.state == LOST

    def key(self, key: str) -> None:
        self.play.conclude()
        if key == "#" and self._solutions_due:
            self._offer_solutions()
        elif key in "*#":
            from gamebox.screens.menus import leave, open_review

            box, play = self.box, self.play
            items = [
                (_("Share: QR code"), lambda: box.push(Share(play, self.stars))),
                (_("Review"), lambda: open_review(play)),
            ]
            if self.outro or play.game.loss:
                items.append((_("The end"), self.tell_outro))
            if self._has_solutions:
                items.append((_("Solutions"), self._offer_solutions))
            items.append((_("Team number"), box.guarded(self._ask_team)))
            items.append((_("Back to the list"), box.guarded(lambda: leave(play))))
            box.push(Menu(box, _("Menu"), items))

    def ignores_twice(self, key: str, arrived: bool) -> bool:
        return key == "#" and arrived

    def legend(self) -> "Legend":
        return (("#", _("Solutions") if self._solutions_due else _("Menu")),)

    def draw(self, canvas: "Canvas") -> None:
        play, game, small = self.play, self.play.game, canvas.small
        if game.state == LOST:
            canvas.text(_("Game over") if game.loss else _("Given up"), 0, 0)
        else:
            for index in range(5):
                _draw_star(canvas, 1 + 14 * index, index < self.stars)
            canvas.describe("%d/5 ★" % self.stars, 0)
        canvas.right(minutes_and_seconds(game.total()), WIDTH, 0)
        canvas.frame.hline(0, 13, WIDTH, 1)
        rows: list[tuple[str, int | None, int | None]] = [
            (_("Hints"), game.hints, None),
            (_("Penalties"), game.penalties.count, game.penalties.lost),
            (_("Wrong codes"), game.codes.count, game.codes.lost),
            (_("Machine errors"), game.machines.count, game.machines.lost),
            (_("Paused"), None, play.paused()),
        ]
        if game.terms.puzzles:
            rows = [rows[0], (_("Wrong answers"), game.machines.count, game.machines.lost), rows[4]]
        elif not play.table:
            rows = [rows[1], rows[4]]
        y = 15 + (5 - len(rows)) * 7 // 3
        for label, count, seconds in rows:
            canvas.text(label, 0, y, small)
            if count is not None:
                canvas.right(str(count), 92, y, small)
            if seconds is not None:
                canvas.right(minutes_and_seconds(seconds), WIDTH, y, small)
            y += 8 if len(rows) == 5 else 12
        canvas.text(self._note(), 0, 56, small)

    def _note(self) -> str:
        play = self.play
        if play.game.restarts:
            return "%s: %d" % (_("Restarts"), play.game.restarts)
        if play.game.is_adjusted():
            return _("Adjusted game")
        if not play.game.timed:
            return _("No timer")
        if play.is_best or not play.result_is_kept:
            return _("Best score!") if play.is_best else _("Not saved")
        return _("Variant {}").format(play.game.variant) if play.game.variant else ""

    def _ask_team(self) -> None:
        from gamebox.screens.host import ask_team

        ask_team(self.play)

    def _offer_solutions(self) -> None:
        from gamebox.screens.solutions import offer_solutions

        self._solutions_due = False
        self.box.guard(lambda: offer_solutions(self.play))

    def tell_outro(self) -> None:
        if self.play.game.loss:
            loss_tale(self.play, self.play.game.loss).show()
        elif self.outro:
            tale = outcome_tale(self.play, _("The end"), self.outro, "", "")
            tale.is_reward = True
            tale.show()


def _draw_star(canvas: "Canvas", x: int, earned: bool) -> None:
    rows = ((5, 1), (5, 1), (4, 3), (4, 3), (0, 11), (1, 9), (2, 7), (2, 7), (2, 7))
    if not earned:
        canvas.frame.fill_rect(x + 4, 5, 3, 3, 1)
        return
    for y, (left, width) in enumerate(rows):
        canvas.frame.hline(x + left, y + 1, width, 1)
    for y, left, width in ((10, 1, 3), (10, 7, 3), (11, 1, 1), (11, 9, 1)):
        canvas.frame.hline(x + left, y, width, 1)
