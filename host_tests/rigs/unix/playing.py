"""A box to play on, made of the Unix port: real MicroPython, real littlefs, the shipped .mpy."""

import json
import resource
import subprocess
from base64 import b64decode, b64encode
from pathlib import Path
from typing import NamedTuple

from escapement.hardware.boards.wiring import Wiring
from escapement.hardware.uf2.blocks import SECTOR
from escapement.hardware.usb.contents import CRASHES, new_box
from escapement.simulator import portable
from escapement.simulator.box import fresh_files
from host_tests.rigs.unix import micropython
from host_tests.rigs.volumes import Operation, files_of, volume_of

_SCRIPT = Path(__file__).parent / "inside" / "played_box.py"
_HANG = 180  # seconds of processor time


class Write(NamedTuple):
    operation: Operation
    shown: dict | None
    """The box's account of itself when it last drew the display."""
    meant: dict | None
    """Its account at the moment of the write."""


def box_files(tables, language="en", wiring=None, **settings):
    """Every file of a flashed box whose owner has chosen these settings."""
    wiring = wiring or Wiring()
    return fresh_files(tables, language, wiring, **settings) | new_box(tables, wiring)


class UnixBox:
    """Like SimulatedBox, it starts switched off. Use it in a `with`."""

    def __init__(self, files, wiring=None, blocks=352):
        self.volume = bytearray(b"\xff" * blocks * SECTOR)
        self.writes = []
        """Every erase and page program so far; clear it at will."""
        facts = [Path(portable.__file__).parents[1], str(blocks), (wiring or Wiring()).to_json()]
        self._process = subprocess.Popen(
            [micropython(), "-X", "heapsize=10M", _SCRIPT, *facts],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (_HANG, _HANG)),
        )
        self.set_volume(volume_of(files, blocks))

    def __enter__(self):
        return self

    def __exit__(self, *_exception):
        with self._process:
            self._process.kill()

    def ask(self, expression):
        """Its value inside, where `box` is the PoweredBox."""
        print(expression, file=self._process.stdin, flush=True)
        while (line := self._process.stdout.readline()).startswith("["):
            offset, page, shown, meant = json.loads(line)
            self.writes.append(Write(Operation(offset, page and b64decode(page)), shown, meant))
            self.writes[-1].operation.apply(self.volume)
        if not line.startswith("{"):
            self._process.stdin.close()
            line += self._process.stdout.read()
            raise AssertionError(f"Ended by {self._process.wait()} at {expression:.80}: {line}")
        reply = json.loads(line)
        assert "error" not in reply, reply["error"]
        return reply["value"]

    def set_volume(self, volume):
        for start in range(0, len(volume), SECTOR):
            sector = volume[start : start + SECTOR]
            if not self.volume.startswith(sector, start):
                self.volume[start : start + SECTOR] = sector
                self.ask(f"set_sector({start}, {b64encode(sector)})")

    def files(self):
        return files_of(self.volume)

    def crashes(self):
        return self.files().get(CRASHES, b"").decode()

    def power_on(self):
        self.ask("box.power_on()")

    def power_off(self):
        self.ask("box.power_off()")

    def press(self, keys):
        self.ask(f"box.press({keys!r})")

    def run(self, milliseconds, stride=0):
        self.ask(f"box.run({milliseconds}, {stride})")

    def pixels(self):
        return b64decode(self.ask("text_of(box.pixels())"))

    def showing(self):
        return self.ask("box.showing()")

    def account(self):
        return self.ask("box.account()")

    def choose(self, adventure):
        """Switches on and chooses it, as making a Player does."""
        self.ask(f"box.choose({adventure!r})")

    def play(self, action):
        return self.ask(f"box.player.play({action!r})")
