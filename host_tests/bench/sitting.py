"""A player at the emulated Pico, with a stopwatch. All times are emulated milliseconds."""

import random
import re
from pathlib import Path

from escapement.hardware.boards.wiring import Wiring
from escapement.hardware.usb.contents import CRASHES, LAUNCHER, new_box
from escapement.simulator.box import fresh_files
from gamebox.storage import files
from host_tests.rigs.pico import EmulatedPico, FlashCache, flash_image

INSIDE = Path(__file__).parent / "inside"
_HEAP_PIN = 22
_HELD = 70
_QUIET = 40  # with no change for this long, a screen is finished
_DELIBERATE = 400  # sooner, the box would take the same key for a double press
_LEAP = 4000


def _all_but_the_header_clock(pixels):
    return pixels[:80] + pixels[128:]


def below_the_big_clock(pixels):
    return bytes(column & 0xF0 for column in pixels[768:896]) + pixels[896:]


def box_with(tables, inside=(), erase_ms=45, more=None, language="en", kind="stock"):
    """With default settings. `inside` names scripts for it to run before the firmware starts."""
    held = fresh_files(tables, language, Wiring()) | new_box(tables, Wiring()) | (more or {})
    before, start, after = held[LAUNCHER].decode().partition("start.run(home)")
    assert start
    scripts = "".join(f"exec(open('/{name}').read(), {{}}); " for name in inside)
    held |= {f"/{name}": (INSIDE / name).read_bytes() for name in inside}
    held[LAUNCHER] = (before + scripts + start + after).encode()
    return EmulatedPico(flash_image(held, kind), erase_ms=erase_ms, cache=FlashCache())


def heap_of(pico):
    """The bytes in use after a collection, as the firmware runs. It needs heap.py inside."""
    heard = pico.usb.received
    heard.clear()
    pico.pulse(_HEAP_PIN)
    pico.run_until(lambda: heard.endswith(b"\n"))
    return int(re.search(rb"heap (\d+)", heard)[1])


class Sitting:
    def __init__(self, tables, *, inside=(), erase_ms=45, more=None, language="en", kind="stock"):
        self.pico = box_with(tables, inside, erase_ms, more, language, kind)
        self.chance = random.Random(1)
        self._last_key = ""
        self.closed_ms = 0
        """When the last key's contact closed."""
        self.pico.run_until(lambda: any(self.pico.pixels()))
        self.lit_ms = self.pico.display.changed_ms

    def start_game(self):
        """The first adventure of the list: past its story, with its clock running."""
        self.pico.run(50)
        self.press("#")
        self.press("*")
        self.press("#", bytes)
        assert files.path_of("game") in self.pico.files()

    def press(self, key, watched=_all_but_the_header_clock):
        """From the contact to the last changed pixel. It comes at a random moment of the loop."""
        pico = self.pico
        pico.run(
            self.chance.uniform(30, 130) + _DELIBERATE * (key == self._last_key and key in "#0")
        )
        self._last_key = key
        seen, closed, changed = watched(pico.pixels()), pico.now, None
        pico.close(key)
        pico.at(closed + _HELD, lambda: pico.open(key))
        self.closed_ms = closed
        looked = pico.display.changed_ms
        while changed is None or pico.now < max(changed + _QUIET, closed + _HELD):
            assert pico.now < closed + 3000, f"{key} changed nothing. {pico.usb.received}"
            pico.run(0.5)
            if pico.display.changed_ms != looked:
                looked = pico.display.changed_ms
                if watched(pico.pixels()) != seen:
                    seen, changed = watched(pico.pixels()), looked
        return changed - closed

    def return_to_clock(self):
        """Reads whatever has come up. Every screen but the clock has a lit header."""
        while self.pico.pixels()[0] == 0xFF:
            self.press("#")

    def think_until(self, moment):
        """Leaps over idle time. The firmware sees it pass, and so writes all its checkpoints."""
        pico = self.pico
        while moment - pico.now > _LEAP:
            pico.leap(_LEAP)
            awake = -1
            while pico.awake_ms - awake > 2:
                awake = pico.awake_ms
                pico.run(6)
        pico.run(self.chance.uniform(150, 450))

    def heap(self):
        return heap_of(self.pico)

    def check_for_crashes(self):
        crashes = self.pico.files().get(CRASHES)
        assert not crashes, crashes.decode()
