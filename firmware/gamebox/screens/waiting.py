"""A message that tells of a wait counts it down."""

from gamebox.ui.message import Message
from gamebox.ui.screen import WHOLE
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox.ui.box import Box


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
