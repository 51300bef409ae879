"""One life of the RP2040, from power or reset to the next."""

import operator
from contextlib import nullcontext
from types import SimpleNamespace

from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.execute_batch import execute_batch
from rp2040py.rp2040 import RP2040

from escapement.hardware.uf2.blocks import FLASH_START
from host_tests.rigs.pico.divider import Divider

CYCLE_NS = 8
_STACK = slice(0x40000, 0x42000)  # in SRAM: the two scratch banks, filled from the top
_PAINT = b"\xa5"
_MEMORY_ACCESS = [f"{way}_uint{bits}" for way in ("read", "write") for bits in (8, 16, 32)]


class Chip:
    """Has the three attributes that rp2040py's instruction loop wants of a simulator."""

    __slots__ = (
        *("_limit", "_stall_ns", "_stalled_before", "_waited_ns"),
        *("cache", "clock", "ended", "rp2040", "stopped"),
    )

    def __init__(self, flash, cache=None):
        self.cache = cache
        self._stalled_before = cache.stalled if cache else 0
        self.rp2040 = rp2040 = RP2040()
        if cache:
            cache.attach(rp2040)
        self.clock = rp2040.clock
        self.stopped = self.ended = False
        self._stall_ns = self._waited_ns = 0
        self._limit = self.clock.create_alarm(self._stop)
        rp2040.logger = SimpleNamespace(
            debug=operator.is_, info=operator.is_, warning=operator.is_, error=_fail
        )
        rp2040.load_bootrom(BOOTROM_B1)
        rp2040.flash[: len(flash)] = flash
        rp2040.sram[_STACK] = _PAINT * (_STACK.stop - _STACK.start)
        rp2040.core.pc = FLASH_START
        rp2040.on_break = lambda code: _fail("core", f"breakpoint at {rp2040.core.pc:#x}")
        Divider(rp2040.sio)
        # Both cost Python's time at every instruction or call, and the box uses neither.
        rp2040.pio = []
        rp2040.core.bl_taken = operator.is_
        # Cython looks these up at every access to memory. Binding them once halves that.
        for name in _MEMORY_ACCESS:
            setattr(rp2040, name, getattr(rp2040, name))

    @property
    def awake_ns(self):
        stalled = self.cache.stalled - self._stalled_before if self.cache else 0
        return (self.rp2040.core.cycles + stalled) * CYCLE_NS + self._waited_ns

    @property
    def stack_used(self):
        return len(bytes(self.rp2040.sram[_STACK]).lstrip(_PAINT))

    def run(self, nanos):
        """Runs for that long, or until the chip's life is ended."""
        until = self.clock.nanos + nanos
        while not self.ended and (left := until - self.clock.nanos) >= 1:
            if self._stall_ns:
                step = min(left, self._stall_ns)
                self._stall_ns -= step
                self.wait(step)
            else:
                self.stopped = False
                self._limit.schedule(left)
                with self.cache.charging() if self.cache else nullcontext():
                    execute_batch(self, 1)

    def empty_cache(self):
        if self.cache:
            self.cache.empty()

    def wait(self, nanos):
        """A short busy wait, charged at once and not emulated turn by turn."""
        self._waited_ns += nanos
        self.clock.tick(nanos)

    def stall(self, nanos):
        """A long one, in which `run` may end: timers and PWM go on, and no instruction does."""
        self._stall_ns += nanos
        self._stop()

    def end(self):
        self.ended = True
        self._stop()

    def _stop(self):
        self.stopped = True


def _fail(part, message):
    raise RuntimeError(f"The emulator stopped in {part}: {message}")
