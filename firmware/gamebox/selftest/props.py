"""The self-test's step for a box that has props: 5 tries one, and each switch shows its state."""

from gamebox.settings.props import PropList
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox.drivers.props import Props
    from gamebox.ui.box import Box
    from gamebox.ui.canvas import Legend


class PropTest(PropList):
    def __init__(self, box: "Box", props: "Props", leave: "Callable[[bool], None]") -> None:
        """`leave` is told whether it is to go on, or back."""
        super().__init__(box, props)
        self.title = _("Self-test: props")
        self._leave = leave

    def key(self, key: str) -> None:
        if key in "*#":
            self.props.rest()
            self._leave(key == "#")
        elif key == "5":
            self.choose(self.chosen)
        else:
            super().key(key)

    def legend(self) -> "Legend":
        return ("8", "↓"), ("5", _("Try")), ("#", _("Next"))
