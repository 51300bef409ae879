"""A game played on the simulator, and then again in a Pico W's heap, turn for turn.

The Unix port of MicroPython 1.25 in 32 bits has a Pico's sizes of object and its collector, so its
heap fills and breaks up as a Pico's does. It plays in seconds what takes the emulator an hour.
"""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path
from zlib import crc32

from escapement.hardware.boards.wiring import Wiring
from escapement.hardware.runtime import debian
from escapement.hardware.usb.contents import CRASHES, new_box
from escapement.simulator.box import SimulatedBox
from escapement.simulator.portable.parts import KEYS
from gamebox.storage.settings import pin_mark
from gamebox.storage.volumes import unsealed
from host_tests.rigs.cache import CACHE, not_provided
from host_tests.rigs.volumes import files_of, volume_of

PICO_W = 165 * 1024
_BLOCKS = 352
_PIN = "2468"
_SCRIPT = Path(__file__).parent / "inside" / "replayed_box.py"
_ROOT = CACHE / "micropython-1.25-i386"
_RELEASE = "trixie"
_PACKAGES = "micropython libc6 libffi8 libmbedtls21 libmbedcrypto16 libmbedx509-7"


def find():
    """The command."""
    program, libraries = _ROOT / "usr/bin/micropython", _ROOT / "usr/lib/i386-linux-gnu"
    if not program.is_file():
        raise not_provided("The Unix port of MicroPython in 32 bits")
    return [libraries / "ld-linux.so.2", "--library-path", libraries, program]


def provide():
    with tempfile.TemporaryDirectory() as scratch:
        archive = debian.Archive(Path(scratch, "apt"), _RELEASE, "i386")
        for package in _PACKAGES.split():
            archive.unpack(package, _RELEASE, Path(scratch, "root"))
        shutil.move(Path(scratch, "root"), _ROOT)


class RecordedBox(SimulatedBox):
    """It has a PIN, which is typed whenever it is asked for."""

    def __init__(self, tables, language="en", more=None):
        super().__init__(tables, language, pin=pin_mark(_PIN))
        self.flash.files |= more or {}
        self._at_first = self.flash.files | new_box(tables, Wiring())
        self._lives = []  # the turns of each power-on

    def power_on(self):
        self._lives.append([])
        super().power_on()

    def press(self, keys):
        for key in keys:
            super().press(key)
            if self.showing() == "PinEntry":
                super().press(_PIN + "#")

    def turn(self):
        screen, life = self.firmware and self.screen(), self._lives[-1]
        if hasattr(screen, "tick_once") and "tick_once" not in vars(screen):
            # A script ticks a device by this call, where no key could.
            screen.tick_once = lambda: (life.append("."), type(screen).tick_once(screen))
        closed = sum(1 << KEYS.index(key) for key in self.parts.closed)
        moment = f"{self.parts.time.now} {self._game_time} {closed}"
        pause = super().turn()
        life.append(f"{moment} {crc32(self.firmware.board.oled.frame)}")
        return pause

    def replay(self, heap=PICO_W):
        """Fails unless it shows every picture, and stores every result, as the simulator did."""
        with tempfile.NamedTemporaryFile() as flash:
            Path(flash.name).write_bytes(volume_of(self._at_first, _BLOCKS))
            size = heap * 1024 // 1000  # the collector's own tables take the rest
            given = [str(each) for pair in self.given_variants.items() for each in pair]
            for life in self._lives:
                command = [*find(), "-X", f"heapsize={size}", _SCRIPT, flash.name, *given]
                ended = subprocess.run(
                    command, input="\n".join(life), capture_output=True, text=True, timeout=300
                )
                held = files_of(Path(flash.name).read_bytes())
                told = ended.stdout + ended.stderr + held.get(CRASHES, b"").decode()
                assert not ended.returncode and not told, told
        stored, due = _results(held), _results(self.flash.files)
        for name in stored | due:
            assert stored.get(name) == due.get(name), f"{name} ends {held.get(name, b'')[-80:]}"


def _results(files):
    """With their stories, which must be parsed: only CPython escapes what is not ASCII."""
    return {
        name: [json.loads(unsealed(line)) for line in file.split(b"\n") if line]
        if name.startswith("/save/stories")
        else file
        for name, file in files.items()
        if name.startswith(("/save/results", "/save/stories", "/save/scores"))
    }
