"""What the box shows when it starts."""

from gamebox.home.games import offer_unfinished
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.ui.box import Box

# Each screen is imported when it is needed, which keeps the start quick and the heap small.


def welcome(box: "Box", crashed: bool, in_game: bool) -> None:
    """After a crash outside a game, no saved game is offered: that may be what crashed."""
    if crashed:
        from gamebox.ui.message import Message

        text = _("Something went wrong. A game in play was saved, and can go on.")
        box.begin(
            Message(box, _("Sorry"), text, then=lambda: _open(box) if in_game else box.show_list())
        )
    elif box.board.keypad.down() and not box.settings.pin_in_force():  # it can release props
        from gamebox.selftest.steps import start

        start(box, lambda: _greet(box))
    else:
        _greet(box)


def _greet(box: "Box") -> None:
    if not box.settings.language:
        from gamebox.settings.lists import LanguageList

        box.begin(LanguageList(box, [], lambda: _open(box)))
    else:
        _open(box)


def _open(box: "Box") -> None:
    box.show_list()
    offer_unfinished(box)
