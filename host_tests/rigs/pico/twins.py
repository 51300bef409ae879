"""The simulator and the emulated Pico, worked by the same fingers at the same moments."""

import tempfile
from pathlib import Path

from PIL import Image

from escapement.simulator.box import SimulatedBox
from escapement.simulator.picture import to_image

_STEP_MS = 60  # a key is held for one step, and left for one
_LONGEST_LAG_MS = 6000  # storing a result takes seconds on stock MicroPython, in a Pico W's heap
_NEAR_MS = 150
_PAST_A_DOUBLE_PRESS_MS = 720  # near its end, only one of the two boxes might take the key


class Twins(SimulatedBox):
    """A simulated box that a `Player` can play, and that holds `pico` to every screen."""

    # Scripted play would stop the clock between steps, which a Pico cannot do.
    game_time_runs = property(lambda self: True, lambda self, wish: None)

    def __init__(self, pico, tables, **options):
        super().__init__(tables, **options)
        self.pico = pico
        self.screens = set()
        """Every picture that both have shown."""
        self.kinds = set()
        self._elapsed = self._began = 0

    def power_on(self):
        super().power_on()
        self.pico.power_on()
        self.run(0)

    def power_off(self):
        super().power_off()
        self.pico.power_off()

    @property
    def running(self):
        game = self.firmware and getattr(self.firmware.activity, "game", None)
        return bool(game) and game.state == "running"

    def press(self, keys):
        for key in keys:
            # The Pico sees a key a little later. Just as a second ends, that would change a score.
            while self.running and (self._elapsed - self._began + _NEAR_MS) % 1000 < 2 * _NEAR_MS:
                self._advance(_STEP_MS)
            if not self.running:
                self._began = self._elapsed
            for change in ("close", "open"):
                for box in (self, self.pico):
                    getattr(box, change)(key)
                self._advance(_STEP_MS)
            self.run(0)

    def start_game(self):
        for _ in range(30):
            if not self.running:
                self.run(_PAST_A_DOUBLE_PRESS_MS)
                self.press("#")
        assert self.running

    def run(self, milliseconds, stride=0):
        """Then goes on until the Pico, which takes time to draw, shows the same pixels."""
        self._advance(milliseconds)
        deadline = self._elapsed + _LONGEST_LAG_MS
        while self.pico.pixels() != self.pixels():
            assert self._elapsed < deadline, f"{self.showing()} differs: see {self._keep()}"
            self._advance(_STEP_MS)
        self.screens.add(self.pixels())
        self.kinds.add(self.showing())

    def _advance(self, milliseconds):
        self._elapsed += milliseconds
        super().run(milliseconds)
        self.pico.run(milliseconds)

    def _keep(self):
        """The simulator's screen above the Pico's, and whatever the Pico has to say."""
        pair = Image.new("RGB", (512, 520), "red")
        for top, box in ((0, self), (264, self.pico)):
            pair.paste(to_image(box.pixels(), 4), (0, top))
        path = Path(tempfile.mkdtemp(), "screens.png")
        pair.save(path)
        crashes = self.pico.files().get("/save/crashes", b"")
        return f"{path}\n{(self.pico.usb.received + crashes).decode()}{self.crashes()}"
