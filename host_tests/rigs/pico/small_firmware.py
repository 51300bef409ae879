"""Boxes whose firmware only says who it is, which the emulator installs and starts quickly."""

import functools
import random
import tempfile
from pathlib import Path

from escapement.hardware.boards.models import MODELS
from escapement.hardware.boards.wiring import Wiring
from escapement.hardware.uf2 import rom
from escapement.hardware.uf2.blocks import FLASH_START
from escapement.hardware.usb import contents
from host_tests.rigs.pico import EmulatedPico
from host_tests.rigs.volumes import volume_of

OWNED = {"/save/game": b"deeds", "/save/scores": b"best", "/adventures/mine.esc": bytes(700)}
START = "def run(home): global said; said = {!r}, __file__, open(home + '/data/end').read()"


NO_PROGRESS = """UNPACKED = 0
class Progress:
    def __init__(*_): pass
    show = tell = __init__"""


@functools.cache
def small_firmwares():
    def pack(module, code):
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder, "module.py")
            source.write_text(code)
            return contents.pack({module: contents.compile_module(f"{module}.py", source)})

    def firmware(name, size):
        files = {
            "gamebox.pack": pack("start", START.format(name)),
            "gamebox.drivers.pack": pack("progress", NO_PROGRESS),
            "data/noise": random.Random(name).randbytes(size),
            "data/end": name.encode(),
        }
        loaders = {loader: contents.firmware()[loader] for loader in ("packs.mpy", "rom.mpy")}
        return {**loaders, rom.HEAD: rom.head(files), **files}

    return {"old": firmware("old", 4500), "new": firmware("new", 8200)}


def box_with(firmware):
    files = {f"/firmware/a/{name}": content for name, content in firmware.items()}
    start = {contents.LAUNCHER: contents.launcher(), contents.POINTER: b"a"}
    return {**OWNED, **files, **start, contents.WIRING: Wiring().to_json()}


def started(flash):
    """Which firmware starts, as its code and its data say, where it runs from, and the Pico."""
    pico = EmulatedPico(flash)
    pico.run(700)  # a Ctrl-C must not come sooner
    written = 0
    while written < len(pico.flash.operations):
        written = len(pico.flash.operations)
        pico.run(400)
    code, place, data = pico.execute("print(*start.said)").split()
    place = place.split("/")[1]
    assert code == data
    return code, place, pico


def stock_box(model, files):
    """Of a W's MicroPython there is only noise: all that matters is where it lies."""
    start = MODELS[model].filesystem - FLASH_START
    return random.Random(1).randbytes(start) + volume_of(files, MODELS[model].blocks)
