"""What a parent, a teacher or a club may change in one game."""

from gamebox.rules.deeds import FREE_ERRORS, TEAM
from gamebox.rules.game import READY
from gamebox.storage import prepared
from gamebox.ui.entry import NumberEntry, ask_minutes
from gamebox.ui.menu import Chooser
from gamebox.ui.message import Message
from gamebox.ui.words import _, minutes_and_seconds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox.screens.play import Play

LONGEST_GAME = 999  # minutes


class Host(Chooser):
    wary = "#"

    def __init__(self, play: "Play") -> None:
        self.play = play
        super().__init__(play.box, _("For the host"), len(self._rows()))

    def row(self, index: int) -> tuple[str, str]:
        return self._rows()[index][:2]

    def choose(self, index: int) -> None:
        self._rows()[index][2]()

    def _rows(self) -> "list[tuple[str, str, Callable[[], None]]]":
        game = self.play.game
        rows: list[tuple[str, str, Callable[[], None]]] = []
        if self.play.clock():
            if game.state == READY:
                rows.append((_("Time limit"), minutes_and_seconds(game.limit), self._ask_limit))
            else:
                rows.append((_("Add minutes"), "", lambda: self._ask_change(1)))
                rows.append((_("Take minutes"), "", lambda: self._ask_change(-1)))
        if game.state == READY:
            rows.append((_("Free errors"), _("On") if game.free_errors else _("Off"), self._free))
        rows.append((_("Team number"), str(game.team or ""), lambda: ask_team(self.play)))
        if game.variant:
            rows.append((_("Variant"), str(game.variant), self._ask_variant))
        return rows

    def _ask_variant(self) -> None:
        play = self.play
        if play.table and play.game.state == READY:
            from gamebox.screens.variants import ask_variant

            ask_variant(play, play.table)
        else:
            self.box.push(Message(self.box, _("Variant"), _("It stays once the game has begun.")))

    def _free(self) -> None:
        self.play.game.record(FREE_ERRORS, part=int(not self.play.game.free_errors))
        keep_choices(self.play)

    def _ask_limit(self) -> None:
        def done(minutes: int) -> None:
            if minutes:
                self.play.game.set_limit(60 * minutes)
                keep_choices(self.play)

        ask_minutes(self.box, _("Time limit"), _how_many(), LONGEST_GAME, done)

    def _ask_change(self, sign: int) -> None:
        box, game = self.box, self.play.game
        title = _("Add minutes") if sign > 0 else _("Take minutes")
        most = LONGEST_GAME if sign > 0 else (min(game.limit, game.remaining()) - 1) // 60

        def done(minutes: int) -> None:
            if minutes and not game.is_over():
                game.set_limit(game.limit + sign * 60 * minutes)
                box.unwind()
                box.just_read = True  # so that a # too many does not pause the clock

        if most > 0:
            ask_minutes(box, title, _how_many(), most, done)
        else:
            box.push(Message(box, title, _("The last minute cannot be taken.")))


def keep_choices(play: "Play") -> None:
    """Boxes are prepared in advance, and until the start there is no saved game to hold them."""
    given = TEAM, 0, play.box.settings.team, 0, 0, 0
    if play.game.state == READY and not prepared.keep(play.saved, given):
        text = _("The box is full and cannot save. Play on, but keep the power on.")
        play.box.push(Message(play.box, _("Not saved"), text))


def ask_team(play: "Play") -> None:
    def done(digits: str) -> None:
        if digits:
            play.game.record(TEAM, int(digits))
            keep_choices(play)
            if play.table and play.game.variant and play.game.state == READY:
                from gamebox.screens.variants import follow_team

                follow_team(play, play.table)

    question = _("The team's number, for the results? 0 for none.")
    play.box.push(NumberEntry(play.box, _("Team number"), question, done, 3))


def _how_many() -> str:
    return _("How many minutes? The game sets no best score.")
