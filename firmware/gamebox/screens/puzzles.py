"""The puzzles of a trail that are open, to choose from by name."""

from gamebox.screens.trail import TrailClock
from gamebox.ui.menu import Chooser
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox.ui.screen import Screen


def trail_items(clock: "Screen") -> "list[tuple[str, Callable[[], None]]]":
    """For the game's menu."""
    if not isinstance(clock, TrailClock):
        return []
    choice = [(_("Choose a puzzle"), clock.offer_choice)] * (len(clock.open) > 1)
    return [(_("Answer"), clock.ask), (_("Hint"), clock.hint)] + choice


class Puzzles(Chooser):
    def __init__(self, clock: TrailClock) -> None:
        super().__init__(clock.box, _("Choose a puzzle"), len(clock.open))
        self._clock = clock
        self._open = clock.open
        self.move_to(clock.open.index(clock.at_hand))

    def row(self, index: int) -> tuple[str, str]:
        return self._clock.play.adventure.name(self._open[index]).name, ""

    def fitted(self, left: str, room: int) -> str:
        return self.box.canvas.fit(left, room)

    def choose(self, index: int) -> None:
        self.box.pop()
        self._clock.choose(self._open[index])
