"""The results that the box has kept, by adventure."""

from gamebox.storage import expiry, results
from gamebox.ui.menu import Chooser, Menu
from gamebox.ui.message import Message
from gamebox.ui.words import _, minutes_and_seconds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox.ui.box import Box

_TITLE_ROOM = 120  # pixels


def show_results(box: "Box", title_of: "Callable[[str], str]") -> None:
    shelf = results.shelf()
    by_adventure: dict[str, list[int]] = {}
    for volume, name in enumerate(shelf):
        for at, line in enumerate(results.lines(name)):
            try:
                adventure = results.parse(line).adventure
            except ValueError:
                continue
            by_adventure.setdefault(adventure, []).append(at * len(shelf) + volume)

    def item(adventure: str) -> "tuple[str, Callable[[], None]]":
        title = box.canvas.fit(title_of(adventure), _TITLE_ROOM)
        return title, lambda: box.push(Games(box, shelf, by_adventure[adventure]))

    if by_adventure:
        box.push(Adventures(box, _("Results"), [item(each) for each in sorted(by_adventure)]))
        if expiry.is_near():
            text = _("The oldest results will soon go, and are not collected.")
            box.push(Message(box, _("Results"), text))
    else:
        box.push(Message(box, _("Results"), _("No game has ended on this box yet.")))


class Adventures(Menu):
    def choose(self, index: int) -> None:
        """It stays open, to come back to."""
        self.items[index][1]()


class Games(Chooser):
    """Of one adventure, newest first."""

    def __init__(self, box: "Box", shelf: list[str], places: list[int]) -> None:
        """A place names a file of the shelf and a line in it: all the lines would fill the heap."""
        super().__init__(box, _("Results"), len(places))
        self._shelf, self._places = shelf, places
        self._volume = -1
        self._lines: list[bytes] = []

    def _numbers(self, index: int) -> dict[str, int]:
        at, volume = divmod(self._places[-1 - index], len(self._shelf))
        if volume != self._volume:
            self._volume, self._lines = volume, results.lines(self._shelf[volume])
        return results.parse(self._lines[at]).numbers

    def row(self, index: int) -> tuple[str, str]:
        game = self._numbers(index)
        who = _("Team {}").format(game["team"]) if game["team"] else _game(game)
        stars = "%d★" % game["stars"] if game["ending"] == results.WON else "×"
        return who + "*" * game["adjusted"], stars + " " + minutes_and_seconds(game["seconds"])

    def choose(self, index: int) -> None:
        game = self._numbers(index)
        ending = ("%d/5 ★" % game["stars"], _("Game over"), _("Given up"))[game["ending"]]
        limit = " / " + minutes_and_seconds(game["limit"]) if game["limit"] else ""
        told = [
            _("Team {}").format(game["team"]) if game["team"] else "",
            _("Variant {}").format(game["variant"]) if game["variant"] else "",
            ending + ", " + minutes_and_seconds(game["seconds"]) + limit,
            "* " + _("Adjusted game") if game["adjusted"] else "",
            _("Free errors") if game["free_errors"] else "",
            "%s: %d" % (_("Hints"), game["hints"]),
            "%s: %d" % (_("Penalties"), game["penalties"]),
            "%s: %d" % (_("Wrong codes"), game["wrong_codes"]),
            "%s: %d" % (_("Machine errors"), game["machine_errors"]),
            "%s: %s" % (_("Paused"), minutes_and_seconds(game["paused"])),
            "%s: %d" % (_("Restarts"), game["restarts"]) if game["restarts"] else "",
        ]
        self.box.push(Message(self.box, _game(game), "\n".join(line for line in told if line)))


def _game(numbers: dict[str, int]) -> str:
    return _("Game {}").format(numbers["game"])
