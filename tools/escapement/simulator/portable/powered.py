"""The firmware running on the parts, a turn of its loop at a time."""

from .parts import TICKS_PERIOD, Parts
from .transcript import HEIGHT, Transcript

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

HOME = "/firmware/a"
_HELD = _APART = 40  # milliseconds of a key press
_DELIBERATE = 400


class PoweredBox:
    """A subclass says how the firmware's modules are loaded, and where its files are."""

    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        self.tones = parts.tones
        self.firmware: Any = None  # its Box, for those who need to know what is on the screen
        self.transcript = Transcript()
        self.messages = self.transcript.messages
        self.game_time_runs = True
        self.given_variants: dict[str, int] = {}  # the firmware's Box says what they mean
        self._game_time = 0
        self._last_key = ""
        self._turns: Iterator[int] | None = None

    def load(self, module: str) -> "Any":
        raise NotImplementedError

    def unload(self) -> None:
        raise NotImplementedError

    def power_on(self) -> None:
        start = self.load("gamebox.start")
        make_box = start.Box

        def watched_box(*arguments: object) -> "Any":
            self.firmware = make_box(*arguments)
            self.firmware.given_variants = self.given_variants
            self.watch(self.firmware.canvas)
            return self.firmware

        start.Box = watched_box
        self._turns = start.turns(start.connect(), HOME, lambda: self._game_time % TICKS_PERIOD)
        self.turn()

    def power_off(self) -> None:
        self._turns = self.firmware = None
        self.parts.lose_power()
        self.transcript.cleared(0, HEIGHT)
        self.unload()

    def watch(self, canvas: "Any") -> None:
        canvas.listener = self.transcript

    def turn(self) -> int:
        """Runs the loop until it would sleep, and returns for how long."""
        pause = 0 if self._turns else 4
        while self._turns and not pause:
            pause = next(self._turns)
        return pause

    def run(self, milliseconds: int, stride: int = 0) -> None:
        """With a stride the loop sleeps that long each turn, which makes hours cheap."""
        while milliseconds > 0:
            step = min(milliseconds, stride or 4)
            milliseconds -= step
            self.parts.time.now += step
            self._game_time += step * self.game_time_runs
            for timer in self.parts.timers:
                timer(None)
            self.turn()

    def close(self, key: str) -> None:
        self._last_key = key
        self.parts.closed.add(key)

    def open(self, key: str) -> None:
        self.parts.closed.discard(key)

    def press(self, keys: str) -> None:
        for key in keys:
            self.close(key)
            self.run(_HELD, _HELD)
            self.open(key)
            self.run(_APART, _APART // 2)

    def press_deliberately(self, keys: str) -> None:
        """With a pause before a key that comes again, which could pass for a double press."""
        for key in keys:
            if key == self._last_key:
                self.run(_DELIBERATE, _DELIBERATE)
            self.press(key)

    def pixels(self) -> bytes:
        return self.parts.display.pixels() if self.parts.display else bytes(1024)

    def screen(self) -> "Any":
        return self.firmware.stack[-1]

    def shows(self, kind: str) -> bool:
        """Whether the top screen is, say, a `ui.menu.Menu`. It fails if there is no such class."""
        module, name = kind.rsplit(".", 1)
        return isinstance(self.screen(), getattr(self.load("gamebox." + module), name))

    def shows_part_of(self, package: str) -> bool:
        return type(self.screen()).__module__.startswith(self.load("gamebox." + package).__name__)

    def showing(self) -> str:
        """The name of the top screen's class, for a test or a report."""
        return type(self.screen()).__name__
