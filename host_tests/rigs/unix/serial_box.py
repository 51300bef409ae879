"""A stand-in for a Pico on USB, made of the Unix port. It has no parts, and is very quick."""

import json
import os
import struct
import subprocess
import tempfile
import tty
from contextlib import contextmanager
from pathlib import Path

from escapement.hardware.boards.models import MODELS
from host_tests.rigs.unix import micropython
from host_tests.rigs.volumes import Operation, files_of, volume_of

_SCRIPT = Path(__file__).parent / "inside" / "raw_repl.py"
_RECORD = struct.Struct("<1sIH")


class SerialBox:
    def __init__(self, files=None, *, model="pico", blocks=None, machine=None, **implementation):
        facts = MODELS[model]
        self.volume = volume_of(files or {}, blocks or facts.blocks)
        self.operations = []
        """The erases and page programs of the last connection."""
        self.restarts = 0
        self._machine = machine or f"{facts.machine} with {facts.chip}"
        self._implementation = implementation

    def files(self):
        return files_of(self.volume)

    @contextmanager
    def serial_port(self, cut_at=None):
        """With `cut_at`, the power goes at the start of that flash operation (1 is the first)."""
        facts = {"machine": self._machine, "implementation": self._implementation, "cut_at": cut_at}
        facts["serial"] = str(id(self))
        ours, theirs = os.openpty()
        tty.setraw(theirs)
        with tempfile.TemporaryDirectory() as scratch:
            volume, journal = Path(scratch, "volume"), Path(scratch, "journal")
            volume.write_bytes(self.volume)
            journal.touch()
            command = [micropython(), "-X", "heapsize=8M", _SCRIPT, volume, journal]
            with subprocess.Popen(
                [*command, json.dumps(facts)], stdin=ours, stdout=ours
            ) as process:
                os.close(ours)
                try:
                    yield os.ttyname(theirs)
                finally:
                    process.kill()
                    process.wait()
                    os.close(theirs)
                    self._replay(journal)

    def _replay(self, journal):
        self.operations = []
        with journal.open("rb") as file:
            while head := file.read(_RECORD.size):
                kind, offset, size = _RECORD.unpack(head)
                if kind == b"R":
                    self.restarts += 1
                else:
                    self.operations.append(Operation(offset, file.read(size) or None))
                    self.operations[-1].apply(self.volume)
