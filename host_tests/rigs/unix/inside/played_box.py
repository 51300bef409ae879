"""The shipped firmware on the Unix port: simulated parts, and littlefs on a recorded flash.

Arguments: the folder that holds the `portable` package, the number of blocks, the wiring's JSON.
Each line of input is an expression; the output is a line for each flash write, then its value.
"""

import gc
import io
import json
import os
import sys
from binascii import a2b_base64, b2a_base64, crc32

import vfs

sys.path.insert(0, sys.argv[1])
from portable.parts import Parts, machine_module
from portable.player import Player
from portable.powered import HOME, PoweredBox

SECTOR, PAGE = 4096, 256
ERASE, SECTOR_COUNT, SECTOR_SIZE = 6, 4, 5
chip = memoryview(bytearray(b"\xff" * SECTOR * int(sys.argv[2])))
SIZES = {SECTOR_COUNT: len(chip) // SECTOR, SECTOR_SIZE: SECTOR}


def collect_if_due():
    """The only place for it. A Pico's flash driver allocates nothing, but this one does, and a
    collection inside it would close forgotten files while littlefs is going through them."""
    gc.enable()
    bytearray(1)
    gc.disable()


class Flash:
    """The chip, for one power-on. Files left open by an earlier one cannot reach it."""

    powered = True

    def readblocks(self, block, buffer, offset):
        start = block * SECTOR + offset
        buffer[:] = chip[start : start + len(buffer)]

    def writeblocks(self, block, buffer, offset):
        for at in range(0, len(buffer), PAGE):
            start = block * SECTOR + offset + at
            page = bytes(buffer[at : at + PAGE])
            # Programming can only clear bits.
            bits = int.from_bytes(page, "big") & int.from_bytes(chip[start : start + PAGE], "big")
            self.change(start, bits.to_bytes(PAGE, "big"), text_of(page))

    def ioctl(self, request, block):
        if request == ERASE:
            self.change(block * SECTOR, b"\xff" * SECTOR, None)
        return SIZES.get(request, 0)

    def change(self, start, content, programmed):
        if self.powered:
            chip[start : start + len(content)] = content
            print(json.dumps([start, programmed, box.shown, box.account()]))


class Box(PoweredBox):
    shown = None  # the account when the display was last drawn
    player = frames = None

    def power_on(self):
        self.flash = Flash()
        vfs.mount(vfs.VfsLfs2(self.flash, progsize=PAGE), "/")
        sys.path[:] = [HOME]
        packs = self.load("packs")
        packs.Packs.umount = lambda _packs: None  # a Pico never needs it
        packs.use(HOME)
        super().power_on()

    def turn(self):
        collect_if_due()
        return super().turn()

    def load(self, module):
        __import__(module)
        return sys.modules[module]

    def unload(self):
        self.flash.powered = False
        self.shown = None
        for name in list(sys.modules):
            if name.startswith("gamebox") or name == "packs":
                del sys.modules[name]
        vfs.umount("/packs")
        vfs.umount("/")

    def watch(self, canvas):
        super().watch(canvas)
        oled = self.firmware.board.oled

        def show():
            self.shown = self.account()
            type(oled).show(oled)

        oled.show = show

    def film(self):
        """From now on, `frames` has a checksum of the display after each key."""
        self.frames = []

    def press(self, keys):
        for key in keys:
            super().press(key)
            if self.frames is not None:
                self.frames.append(crc32(self.pixels()))

    def choose(self, adventure):
        self.player = Player(self, adventure)

    def account(self):
        """All that the box has in memory and should not lose."""
        if not self.firmware:
            return None
        play = self.firmware.activity
        settings = dict(self.firmware.settings.__dict__)
        if not play or play.game.state == "ready":
            return {"settings": settings, "game": None}
        game = play.game
        return {
            "settings": settings,
            "played": game.played,
            "state": game.state,
            "machines": {str(lock): list(state) for lock, state in play.saved.machines.items()},
            "game": {
                "adventure": play.saved.adventure,
                "timed": game.timed,
                "deeds": game.deeds,
                "gained": game.gained,
                "hints": [game.hints, sorted(game.hints_seen.items())],
                "facts": list(game.facts),
                "objects": list(game.objects_shown),
                "unread": [sorted(news.__dict__.items()) for news in game.unread],
                "losses": [(e.count, e.lost) for e in (game.penalties, game.codes, game.machines)],
            },
        }


def text_of(content):
    return b2a_base64(content, newline=False).decode()


def set_sector(start, text):
    chip[start : start + SECTOR] = a2b_base64(text)


def put_file(path, text):
    with open(path, "wb") as file:
        file.write(a2b_base64(text))


def read_whole_table(text):
    """Returns "read", or the reason for refusing it."""
    reader = box.load("gamebox.table.reader")
    try:
        table = reader.Table(io.BytesIO(a2b_base64(text)), "en")
        for language in table.header.languages:
            table.speak(language)
            for kind in range(8):
                collect_if_due()
                for subject in range(30):
                    table.find(kind, subject)
    except reader.BadTable as refusal:
        return refusal.args[0]
    return "read"


def fill_flash(free_blocks):
    for blocks in range(free_blocks, 0, -1):
        try:
            with open("/filler", "wb") as file:
                for _block in range(blocks):
                    collect_if_due()
                    file.write(bytes(SECTOR - 16))  # each also holds a few pointers
            return
        except OSError:
            pass


def heap_in_use():
    gc.collect()
    return gc.mem_alloc()


def serve():
    gc.threshold(1_000_000)
    while line := sys.stdin.readline():
        collect_if_due()
        try:
            reply = {"value": eval(line)}
        except Exception as error:
            report = io.StringIO()
            sys.print_exception(error, report)
            reply = {"error": report.getvalue()}
        print(json.dumps(reply))


parts = Parts(json.loads(sys.argv[3]))
sys.modules["machine"] = machine_module(parts)
sys.modules["time"] = parts.time
vfs.umount("/")
os.chdir("/")
box = Box(parts)
serve()
