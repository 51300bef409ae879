"""The games that the box plays: the one place that knows them all.

Each is imported when it is opened, which keeps the start quick and the heap small.
"""

from gamebox import load
from gamebox.storage import files
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox.ui.box import Box

# No adventure's id begins with a dot.
TIMER, SURVIVAL = ".timer", ".survival"
_ESCAPE_GAME = ("table.reader", "screens.telling", "screens.play", "screens.actions")
_COMPANION = ("survival.rules.record", "survival.screens.actions", "survival.screens.night")


def _open_timer(box: "Box") -> None:
    load(*_ESCAPE_GAME)
    from gamebox.screens.opening import choose_timer

    choose_timer(box)


def _open_survival(box: "Box", chosen: bool = True) -> None:
    load(*_COMPANION)
    from gamebox.survival.opening import open_companion

    open_companion(box, chosen=chosen)


def built_in() -> "list[tuple[str, str, str, Callable[[Box], None]]]":
    """Those that need no table. For each: its name, its title, a note, and what opens it."""
    return [
        (TIMER, _("Timer for any deck"), _("Clock and penalties"), _open_timer),
        (SURVIVAL, _("Survival companion"), _("Stamina, fights and dice"), _open_survival),
    ]


def open_adventure(box: "Box", name: str) -> None:
    load(*_ESCAPE_GAME)
    from gamebox.screens.opening import choose_adventure

    choose_adventure(box, name)


def offer_unfinished(box: "Box") -> None:
    """The game that was open when the power went, if there is one."""
    if files.exists("survival.open"):
        _open_survival(box, chosen=False)
    elif files.exists("game"):
        load(*_ESCAPE_GAME)
        from gamebox.screens.opening import offer_saved_game

        offer_saved_game(box)
