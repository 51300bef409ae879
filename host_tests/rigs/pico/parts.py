"""The keypad, the display and the buzzer, as the chip's pins meet them."""

from itertools import pairwise
from typing import NamedTuple

from rp2040py.gpio_pin import GPIOPinState
from rp2040py.peripherals.i2c import R_TX_EMPTY

from escapement.simulator.portable.oled_model import OledModel
from host_tests.rigs.pico.chip import CYCLE_NS

LEGENDS = ("123A", "456B", "789C", "*0#D")
_I2C_FUNCTION = 3


class Keypad:
    """Bare contacts with no diodes, so three corners of a rectangle close the fourth."""

    def __init__(self, wiring):
        self._contacts = {
            key: frozenset((row, column))
            for row, keys in zip(wiring.rows, LEGENDS, strict=True)
            for column, key in zip(wiring.columns, keys, strict=False)
        }
        self._numbers = (*wiring.rows, *wiring.columns)
        self.closed = set()
        self._pins = {}
        self._held_low = set()

    def attach(self, chip):
        self._pins = {number: chip.rp2040.gpio[number] for number in self._numbers}
        self._held_low = set()
        for pin in self._pins.values():
            pin.add_listener(self._settle)
        self._settle()

    def close(self, key):
        self.closed.add(self._contacts[key])
        self._settle()

    def open(self, key):
        self.closed.discard(self._contacts[key])
        self._settle()

    def _settle(self, *_):
        if not self.closed and not self._held_low:
            return
        low = {number for number, pin in self._pins.items() if pin.value == GPIOPinState.LOW}
        for _ in self.closed:
            low = low.union(*(contact for contact in self.closed if contact & low))
        for number in low - self._held_low:
            self._pins[number].set_input_value(False)
        for number in self._held_low - low:
            self._pins[number].release_input()
        self._held_low = low


class Display:
    """A controller on the I2C bus. Every byte takes its nine clock periods."""

    def __init__(self, wiring, now):
        self._wiring = wiring
        self._now = now
        self.plugged = True
        self.model = OledModel(wiring.display)
        self.bytes_sent = 0
        self.changed_ms = 0.0
        """When the last transfer that changed a pixel ended."""
        self._seen = bytes(self.model.pixels())

    def unplug(self):
        self.plugged = False
        self.lose_power()

    def plug(self):
        self.plugged = True

    def lose_power(self):
        self.model = OledModel(self._wiring.display)
        self._seen = bytes(self.model.pixels())

    def attach(self, chip):
        wiring = self._wiring
        bus = chip.rp2040.i2c[wiring.sda >> 1 & 1]
        pins = [chip.rp2040.gpio[number] for number in (wiring.sda, wiring.scl)]
        transfer = bytearray()

        def clock_out():
            chip.wait(9 * (bus.scl_low_period + bus.scl_high_period) * CYCLE_NS)

        def connect(address, _mode):
            clock_out()
            wired = all(pin.function_select == _I2C_FUNCTION for pin in pins)
            bus.complete_connect(self.plugged and wired and address == wiring.address)

        def write(byte):
            clock_out()
            transfer.append(byte)
            bus.complete_write(self.plugged)

        def stop():
            if transfer and self.plugged:
                self.receive(bytes(transfer))
            transfer.clear()
            bus.int_raw |= R_TX_EMPTY  # rp2040py forgets it after a refusal, which then times out
            bus.complete_stop()

        bus.on_connect, bus.on_write_byte, bus.on_stop = connect, write, stop

    def receive(self, transfer):
        self.bytes_sent += len(transfer)
        self.model.write(transfer)
        pixels = bytes(self.model.pixels())
        if pixels != self._seen:
            self._seen, self.changed_ms = pixels, self._now()


class Tone(NamedTuple):
    start_ms: float
    hertz: float
    ms: float


class Buzzer:
    def __init__(self, wiring, now):
        self._number = wiring.buzzer
        self._now = now
        self.high = False
        self.edges = []
        """The times of the pin's rising edges."""

    def attach(self, chip):
        self.high = False
        chip.rp2040.gpio[self._number].add_listener(self._changed)

    def tones(self):
        """Every run of at least four periods that are equal to within 2 %."""
        runs = []
        for start, end in pairwise(self.edges):
            if runs and abs((end - start) / (runs[-1][1] - runs[-1][0]) - 1) < 0.02:
                runs[-1].append(end)
            else:
                runs.append([start, end])
        return [
            Tone(run[0], 1000 * (len(run) - 1) / (run[-1] - run[0]), run[-1] - run[0])
            for run in runs
            if len(run) > 4
        ]

    def _changed(self, state, _before):
        self.high = state == GPIOPinState.HIGH
        if self.high:
            self.edges.append(self._now())
