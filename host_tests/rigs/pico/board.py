"""The whole box: chip, flash, parts, power and cable. All times are emulated milliseconds."""

import heapq
import itertools
import os
import select
import threading
import tty
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from escapement.hardware.boards.wiring import Wiring
from host_tests.rigs.pico.chip import Chip
from host_tests.rigs.pico.flash import Flash, flash_image
from host_tests.rigs.pico.parts import Buzzer, Display, Keypad
from host_tests.rigs.pico.usb import Usb
from host_tests.rigs.volumes import files_of

STACK = 8192 - 256  # MicroPython raises RuntimeError beyond this
_VBUS_SENSE = 24
_VSYS_CHANNEL = 3
_SLICE_MS = 4


class EmulatedPico:
    """`wiring` is how the parts are really connected, whatever /wiring.json may say. With
    `battery_volts` (at VSYS) the box runs on batteries, and has USB only if `usb` says so.
    With a `FlashCache` as its `cache`, reading the flash costs time."""

    def __init__(
        self,
        flash=None,
        *,
        wiring=None,
        erase_ms=45,
        page_ms=1,
        battery_volts=None,
        usb=None,
        cache=None,
    ):
        self.cache = cache
        wiring = wiring or Wiring()
        self.flash = Flash(flash or flash_image(), erase_ms, page_ms, self.power_off)
        self.keypad = Keypad(wiring)
        self.display = Display(wiring, lambda: self.now)
        self.buzzer = Buzzer(wiring, lambda: self.now)
        self.usb = Usb()
        self.usb.plugged = battery_volts is None if usb is None else usb
        self.battery_volts = battery_volts
        self.resets = 0
        self.close, self.open = self.keypad.close, self.keypad.open
        self._chip = None
        self._earlier_ns = self._earlier_awake_ns = 0
        self._earlier_stack = 0
        self._agenda, self._order = [], itertools.count()
        self.power_on()

    @property
    def powered(self):
        return self._chip is not None

    @property
    def now(self):
        return (self._earlier_ns + (self._chip.clock.nanos if self._chip else 0)) / 1e6

    @property
    def awake_ms(self):
        """The time that the CPU has not slept: waits for the bus and the flash count."""
        return (self._earlier_awake_ns + (self._chip.awake_ns if self._chip else 0)) / 1e6

    @property
    def stack_used(self):
        """The most bytes of the stack that have been in use at once, interrupts included."""
        return max(self._earlier_stack, self._chip.stack_used if self._chip else 0)

    def check_stack(self):
        assert self.stack_used <= STACK * 3 // 4, f"{self.stack_used} of {STACK} bytes were used"

    def pixels(self):
        return bytes(self.display.model.pixels())

    def files(self):
        return files_of(self.flash.volume)

    def power_on(self):
        if self._chip:
            return
        self._chip = chip = Chip(self.flash.content, self.cache)
        for part in (self.flash, self.keypad, self.display, self.buzzer, self.usb):
            part.attach(chip)
        chip.rp2040.watchdog.on_watchdog_trigger = self._reset_by_watchdog
        chip.rp2040.gpio[_VBUS_SENSE].set_input_value(self.usb.plugged)
        chip.rp2040.adc.on_adc_read = self._convert

    def power_off(self):
        self._end_life()
        self.display.lose_power()

    def reset(self):
        """The chip starts again; the display keeps its power and its picture."""
        self._end_life()
        self.resets += 1
        self.power_on()

    def at(self, ms, action):
        """Calls `action` when `now` reaches `ms`, in whichever `run` that happens."""
        heapq.heappush(self._agenda, (ms, next(self._order), action))

    def run(self, ms):
        until = self.now + ms
        while True:
            while self._agenda and self._agenda[0][0] - self.now < 1e-5:
                heapq.heappop(self._agenda)[2]()
            if until - self.now < 1e-5:
                return
            nanos = (min(until, self._agenda[0][0] if self._agenda else until) - self.now) * 1e6
            if self._chip:
                self._chip.run(nanos)
            else:
                self._earlier_ns += nanos

    def run_until(self, done, limit_ms=5000, step_ms=5):
        deadline = self.now + limit_ms
        while not done():
            assert self.now < deadline, f"Nothing after {limit_ms} ms. USB: {self.usb.received}"
            self.run(step_ms)

    def leap(self, ms):
        """That long passes with no instruction run, which costs the emulator nothing."""
        self._chip.stall(ms * 1e6)
        self._earlier_awake_ns -= ms * 1e6
        self.run(ms)

    def pulse(self, number):
        """Pulls a spare pin low for a moment."""
        self._chip.rp2040.gpio[number].set_input_value(False)
        self.run(1)
        self._chip.rp2040.gpio[number].release_input()

    def press(self, key, hold_ms=60, rest_ms=60):
        self.close(key)
        self.run(hold_ms)
        self.open(key)
        self.run(rest_ms)

    def execute(self, code, limit_ms=5000, restart=False):
        """Stops whatever runs, runs `code` in the raw REPL, and returns what it printed.

        With `restart` there is a soft reset first, as mpremote makes.
        """
        heard = self.usb.received
        self.run_until(lambda: self._chip.clock.nanos > 100e6)  # USB takes a while to start
        heard.clear()
        self.usb.send(b"\x03")
        self.run(_SLICE_MS)
        self.usb.send(b"\r\x01")
        self.run_until(lambda: heard.endswith(b"CTRL-B to exit\r\n>"))
        if restart:
            heard.clear()
            self.usb.send(b"\x04")
            self.run_until(lambda: heard.endswith(b"CTRL-B to exit\r\n>"))
        heard.clear()
        self.usb.send(code.encode() + b"\x04")
        self.run_until(lambda: heard.count(4) == 2, limit_ms)
        printed, error, _ = heard.removeprefix(b"OK").decode().split("\x04")
        assert not error, error
        return printed.replace("\r\n", "\n")

    @contextmanager
    def serial_port(self):
        """A pty for mpremote to open. The box runs in a thread of its own meanwhile, never
        faster than real time. A power cut closes the pty, as a pulled cable does."""
        ours, theirs = os.openpty()
        tty.setraw(theirs)
        finished = threading.Event()
        with ThreadPoolExecutor(1) as pool:
            serving = pool.submit(self._serve, ours, finished)
            try:
                yield os.ttyname(theirs)
            finally:
                finished.set()
                serving.result()
                os.close(theirs)

    def _serve(self, pty, finished):
        self.usb.received.clear()
        try:
            while self.powered and self.usb.plugged and not finished.is_set():
                awake = self.awake_ms
                self.run(_SLICE_MS)
                if self.usb.received:
                    del self.usb.received[: os.write(pty, self.usb.received)]
                asleep_ms = max(0, _SLICE_MS - (self.awake_ms - awake))
                if select.select([pty], [], [], asleep_ms / 1000)[0]:
                    self.usb.send(os.read(pty, 4096))
        finally:
            os.close(pty)

    def _end_life(self):
        if self._chip:
            self._chip.end()
            self._earlier_ns += self._chip.clock.nanos
            self._earlier_awake_ns += self._chip.awake_ns
            self._earlier_stack = self.stack_used
            self._chip = None

    def _reset_by_watchdog(self):
        before = self._chip.rp2040.watchdog
        self.reset()
        after = self._chip.rp2040.watchdog
        after._reason, after.scratch_data = before._reason, before.scratch_data

    def _convert(self, channel):
        volts = 4.7 if self.usb.plugged else self.battery_volts or 0
        reading = round(volts / 9.9 * 4095) if channel == _VSYS_CHANNEL else 0
        self._chip.rp2040.adc.complete_adc_read(reading, False)
