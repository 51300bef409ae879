"""The batteries' gauge, and the warning that they are low."""

from time import ticks_add, ticks_diff

from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.drivers.battery import Battery
    from gamebox.ui.canvas import Canvas

GAUGE_WIDTH = 13
_POLL_EVERY = 5000


class Gauge:
    def __init__(self, battery: "Battery", now: int) -> None:
        self._battery = battery
        self._due = ticks_add(now, _POLL_EVERY)
        self._warned = False

    def has_moved(self, now: int) -> bool:
        if ticks_diff(now, self._due) < 0:
            return False
        self._due = ticks_add(now, _POLL_EVERY)
        before = self._battery.bars
        self._battery.poll()
        return self._battery.bars != before

    def warning_due(self) -> bool:
        return self._battery.bars == 0 and self._battery.steady and not self._warned

    def warning(self) -> tuple[str, str]:
        """Its title and text. It is given once."""
        self._warned = True
        return _("Batteries low"), _("Change the batteries soon, or plug in USB. No game is lost.")

    def draw(self, canvas: "Canvas", x: int, y: int, colour: int) -> None:
        """Nothing on USB power."""
        bars = self._battery.bars
        if bars is not None:
            canvas.frame.rect(x, y, GAUGE_WIDTH - 2, 7, colour)
            canvas.frame.vline(x + GAUGE_WIDTH - 2, y + 2, 3, colour)
            for bar in range(bars):
                canvas.frame.vline(x + 2 + 2 * bar, y + 2, 3, colour)
