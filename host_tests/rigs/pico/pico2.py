"""An emulated Pico 2, with a keypad and a display. Its chip runs in Node, on rp2350js.

It has no buzzer, props or flash cache, and its times are no measurements.
"""

import json
import subprocess
import tempfile
from pathlib import Path
from types import SimpleNamespace

from escapement.hardware.boards.models import MODELS
from escapement.hardware.boards.wiring import Wiring
from escapement.hardware.uf2.blocks import FLASH_START
from host_tests.rigs import rp2350js
from host_tests.rigs.pico.board import EmulatedPico
from host_tests.rigs.volumes import Operation

BLANK = b"\xff" * 4 * 1024 * 1024
VOLUME = MODELS["pico2"].filesystem - FLASH_START


class EmulatedPico2(EmulatedPico):
    """Its process ends with `power_off`, or at the end of a `with`."""

    def __init__(self, flash, battery_volts=None):
        super().__init__(flash, battery_volts=battery_volts)
        self.flash.volume_at = VOLUME

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.power_off()

    def power_on(self):
        self._chip = self._chip or _Chip(self)


class _Chip:
    stack_used = 0  # not measured

    def __init__(self, pico):
        self._pico = pico
        self.clock = SimpleNamespace(nanos=0)
        self.awake_ns = self._stall_ns = 0
        self._image = tempfile.NamedTemporaryFile()  # noqa: SIM115
        Path(self._image.name).write_bytes(pico.flash.content)
        wiring = Wiring()
        pins = {"keypad": [*wiring.rows, *wiring.columns], "sda": wiring.sda, "scl": wiring.scl}
        script = Path(__file__).with_name("rp2350.mjs")
        supply = {"plugged": pico.usb.plugged, "volts": pico.battery_volts or 4.7}
        wired = json.dumps(pins | supply | {"address": wiring.address})
        self._node = subprocess.Popen(
            ["node", script, rp2350js.find(), self._image.name, wired],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def run(self, nanos):
        """It may stop early, at a write to the flash."""
        pico, stall = self._pico, min(nanos, self._stall_ns)
        self._stall_ns -= stall
        asked = {
            "stall": stall,
            "nanos": nanos - stall,
            "contacts": [list(contact) for contact in pico.keypad.closed],
            "usb": pico.usb.take_waiting().hex(),
        }
        print(json.dumps(asked), file=self._node.stdin, flush=True)
        line = self._node.stdout.readline()
        assert line, "The emulator stopped"
        answer = json.loads(line)
        self.clock.nanos, self.awake_ns = answer["nanos"], answer["nanos"] - answer["asleep"]
        for event in answer["events"]:
            if self._node.returncode is None:
                self._pass_on(event)

    def _pass_on(self, event):
        pico = self._pico
        match event:
            case "display", data:
                pico.display.receive(bytes.fromhex(data))
            case "usb", data:
                pico.usb.received += bytes.fromhex(data)
            case "erase", offset:
                pico.flash.write(self, Operation(offset, None))
            case "program", offset, data:
                pico.flash.write(self, Operation(offset, bytes.fromhex(data)))
            case ["reset"]:
                pico.reset()

    def stall(self, nanos):
        self._stall_ns += nanos

    def end(self):
        self._node.communicate()
        self._image.close()
