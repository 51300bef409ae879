"""A message that tells of a wait counts it down."""

from gamebox.rules.hints import comes_in
from gamebox.screens.telling import Tale
from gamebox.ui.message import Message
from gamebox.ui.screen import WHOLE
from gamebox.ui.words import _, minutes_and_seconds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox.rules.adventure import Card
    from gamebox.screens.play import Play
    from gamebox.ui.box import Box


def await_hint(play: "Play", card: "Card", part: int) -> Tale:
    def wait() -> str:
        left = comes_in(play.game, card, part)
        return _("The next hint comes in {}.").format(minutes_and_seconds(left)) if left > 0 else ""

    tale = Tale(play, _("Not yet"), wait())
    tale.show()
    keep_true(play.box, wait)
    return tale


def keep_true(box: "Box", wait: "Callable[[], str]") -> None:
    """`wait` words the last paragraph of the message on top, and is empty once it is over."""
    message, shown = box.stack[-1], wait()
    assert isinstance(message, Message)
    count = len(box.canvas.wrap(shown))

    def tick() -> None:
        nonlocal shown
        if wait() != shown:
            shown = wait()
            lines = box.canvas.wrap(shown or _("The wait is over.")) + [""] * count
            message.pages.lines[-count:] = lines[:count]
            box.stale = WHOLE

    message.tick = tick  # type: ignore[method-assign]
