"""The shipped firmware with as little as possible beside it in the heap.

Arguments: the flash's file, then any adventure and its variant. Each line of input is a turn: the
ticks, the game's ticks, a bit for each closed key, and the checksum of the picture that is due.
"""

import gc
import os
import sys
from binascii import crc32

import vfs

chip = open(sys.argv[1], "r+b")
now = game_now = closed = low = 0
timer = None


class Flash:
    def readblocks(self, block, buffer, offset):
        chip.seek(block * 4096 + offset)
        chip.readinto(buffer)

    def writeblocks(self, block, buffer, offset):
        chip.seek(block * 4096 + offset)
        chip.write(buffer)

    def ioctl(self, request, _block):
        return chip.seek(0, 2) // 4096 if request == 4 else 4096 if request == 5 else 0


class Part:
    """Any part of `machine`, on the reference wiring and on USB."""

    IN, OUT, OPEN_DRAIN, PULL_UP, PERIODIC = range(5)

    def __init__(self, pin, *_more, value=1, callback=None, **_settings):
        global timer
        timer = callback or timer
        self.pin = pin
        if not value:
            self.value(0)

    def value(self, level=None):
        global low
        if level is not None:
            row = 15 << 4 * (self.pin - 2) if 2 <= self.pin <= 5 else 0
            low = low & ~row if level else low | row
        return not (6 <= self.pin <= 9 and closed & low & 0x1111 << self.pin - 6)

    def init(self, *_more, **_settings):
        pass

    freq = duty_u16 = writevto = init

    def read_u16(self):
        return 31_000


class Modules:
    Pin = I2C = PWM = ADC = Timer = Part
    sleep_ms = sleep_us = abs

    def ticks_ms():
        return now

    def ticks_add(ticks, delta):
        return ticks + delta

    def ticks_diff(later, earlier):
        return later - earlier


def watched_box(*arguments):
    global box
    box = None  # after a crash, the old one must not keep its room
    box = make_box(*arguments)
    if sys.argv[2:]:
        box.given_variants[sys.argv[2]] = int(sys.argv[3])
    return box


sys.modules["machine"] = sys.modules["time"] = Modules
gc.collect()
vfs.umount("/")
vfs.mount(vfs.VfsLfs2(Flash(), progsize=256), "/")
os.chdir("/")
sys.path[:] = ["/firmware/a"]
import packs  # noqa: E402

packs.ticks_ms = iter(range(0, 1 << 29, 20)).__next__  # on a Pico, loading takes time
packs.use("/firmware/a")
del packs, sys.modules["packs"]
from gamebox import start  # noqa: E402

make_box, start.Box = start.Box, watched_box
turns = start.turns(start.connect(), "/firmware/a", lambda: game_now)
for line in sys.stdin.buffer:
    if line == b".\n":
        box.stack[-1].tick_once()
        continue
    now, game_now, closed, picture = map(int, line.split())
    timer(None)
    while not next(turns):
        pass
    if crc32(box.board.oled.frame) != picture:
        print("At", now, "ms it shows something else:", box.stack)
        break
