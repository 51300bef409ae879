"""One conversation with a box that has been stopped: requests to firmware/usb_agent.py."""

import base64
import json
from collections.abc import Callable
from typing import Any

from escapement.findings import Fault
from escapement.hardware.boards.models import MODELS, OWN_NAME, Model, recognise
from escapement.hardware.firmware_files import OLDEST_MICROPYTHON
from escapement.hardware.usb.requests import PIECE, agent, call

BYTECODE = 6
INSTALL_MICROPYTHON = (
    "Download MicroPython for your Pico from micropython.org/download, hold the BOOTSEL button "
    "while you plug the Pico in, and drag the .uf2 file onto the drive that appears."
)

Repl = Callable[[str], tuple[str, str]]
"""Runs code on the box, and gives what it printed and its traceback. Raises ConnectionError."""

_IDENTIFY = """import json, os, sys
_is = sys.implementation
print(json.dumps([_is.name, _is.version[:3], getattr(_is, "_mpy", 0) & 255, os.uname().machine]))
"""
_FILES_KEPT = "Its files are kept."
# The official file opens with a block that the first RP2350s write into the filesystem.
_FILES_AT_RISK = "On a Pico 2 that can damage a stored file, so first copy off any that you need."


class Trouble(Fault):
    """Its text is for a terminal. A page words it from its `reason` and its `facts`."""

    def __init__(self, reason: str, text: str, **facts: str | int) -> None:
        super().__init__(text)
        self.reason, self.facts = reason, facts


class BoxError(Trouble):
    """A request raised an exception on the box."""


class Link:
    def __init__(self, repl: Repl, port: str) -> None:
        self._repl = repl
        self.port = port
        name, version, bytecode, machine = json.loads(self._execute(_IDENTIFY))
        self.micropython = ".".join(map(str, version))
        self.model = _check_runtime(port, name, tuple(version), bytecode, machine)
        self.has_rom = machine.startswith(OWN_NAME)
        """Whether it is our own MicroPython, which runs the firmware from flash."""
        self._execute(agent())

    def run(self, code: str) -> str:
        return self._execute(f"begin()\n{code}")

    def ask(self, expression: str) -> Any:
        return json.loads(self.run(f"say({expression})"))

    def read(self, path: str, offset: int = 0, count: int = 4096) -> bytes | None:
        """A part of a file, or None if there is no such file."""
        encoded = self.ask(call("read", path, offset, count))
        return None if encoded is None else base64.b64decode(encoded)

    def read_whole(self, path: str, size: int) -> bytes:
        return b"".join(self.read(path, at, PIECE) or b"" for at in range(0, size, PIECE))

    def _execute(self, code: str) -> str:
        try:
            printed, error = self._repl(code)
        except ConnectionError as broken:
            raise Trouble(
                "cut",
                f"Lost the connection to the box at {self.port}. It has kept its adventures, "
                "scores and saved game. Check the cable and run the command again.",
            ) from broken
        if error:
            reason, cause = "box_error", error.strip().splitlines()[-1]
            if cause in ("OSError: 28", "OSError: [Errno 28] ENOSPC"):
                reason, cause = "full", "its flash is full. Make room with `escapement remove`"
            raise BoxError(reason, f"The box at {self.port} reports: {cause}.", cause=cause)
        return printed


def _check_runtime(
    port: str, name: str, version: tuple[int, ...], bytecode: int, machine: str
) -> Model:
    runs = f"The board at {port} runs"
    oldest = ".".join(map(str, OLDEST_MICROPYTHON))
    number = ".".join(map(str, version))
    if name != "micropython":
        raise Trouble("foreign", f"{runs} {name}, not MicroPython. {INSTALL_MICROPYTHON}")
    if version < OLDEST_MICROPYTHON:
        raise Trouble(
            "old_micropython",
            f"{runs} MicroPython {number}, and the box needs {oldest} or later. "
            f"{INSTALL_MICROPYTHON} {_FILES_KEPT if 'RP2040' in machine else _FILES_AT_RISK}",
            version=number,
            oldest=oldest,
        )
    if bytecode != BYTECODE:
        raise Trouble(
            "new_micropython",
            f"{runs} MicroPython {number}, which is too new for this version of Escapement. "
            f"Update Escapement, or install a MicroPython from {oldest} to 1.29.",
            version=number,
        )
    model = recognise(machine)
    if model is None:
        known = ", ".join(model.title for model in MODELS.values())
        text = f"{runs} MicroPython for {machine!r}. The box is made for these: {known}."
        raise Trouble("no_pico", text, machine=machine, known=known)
    return model
