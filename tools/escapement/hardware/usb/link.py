"""One conversation with a box: stop it, make requests of firmware/usb_agent.py, restart it."""

import ast
import base64
import errno
import io
import json
import os
import re
import struct
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import Any

import serial
from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from escapement import shipped
from escapement.findings import Fault
from escapement.hardware.boards.models import MODELS, Model, recognise
from escapement.hardware.firmware_files import OLDEST_MICROPYTHON
from escapement.hardware.uf2.image import OWN_NAME
from escapement.hardware.usb.ports import INSTALL_MICROPYTHON
from escapement.hardware.usb.requests import call

BYTECODE = 6
ANSWER_SECONDS = 6.0
REQUEST_SECONDS = 60.0

# mpremote unpacks whatever a timed-out read gives it, hence struct.error.
_BROKEN = (OSError, TransportError, struct.error)
_IDENTIFY = """import json, os, sys
_is = sys.implementation
print(json.dumps([_is.name, _is.version[:3], getattr(_is, "_mpy", 0) & 255, os.uname().machine]))
"""
_FILES_KEPT = "Its files are kept."
# The official file opens with a block that the first RP2350s write into the filesystem.
_FILES_AT_RISK = "On a Pico 2 that can damage a stored file, so first copy off any that you need."


class BoxError(Fault):
    """A request raised an exception on the box."""


class Link:
    def __init__(self, transport: Any, port: str) -> None:
        self._transport = transport
        self.port = port
        name, version, bytecode, machine = json.loads(self._execute(_IDENTIFY))
        self.micropython = ".".join(map(str, version))
        self.model = _check_runtime(port, name, tuple(version), bytecode, machine)
        self.has_rom = machine.startswith(OWN_NAME)
        """Whether it is our own MicroPython, which runs the firmware from flash."""
        agent = ast.parse(shipped.USB_AGENT.read_text(encoding="utf-8"))
        self._execute(ast.unparse(agent))  # without its comments

    def run(self, code: str) -> str:
        return self._execute(f"begin()\n{code}")

    def ask(self, expression: str) -> Any:
        return json.loads(self.run(f"say({expression})"))

    def read(self, path: str, offset: int = 0, count: int = 4096) -> bytes | None:
        """A part of a file, or None if there is no such file."""
        encoded = self.ask(call("read", path, offset, count))
        return None if encoded is None else base64.b64decode(encoded)

    def _execute(self, code: str) -> str:
        try:
            with redirect_stdout(io.StringIO()):  # mpremote prints raw bytes when it gives up
                printed, error = self._transport.exec_raw(code, timeout=REQUEST_SECONDS)
        except _BROKEN as broken:
            raise Fault(
                f"Lost the connection to the box at {self.port}. It has kept its adventures, "
                "scores and saved game. Check the cable and run the command again."
            ) from broken
        if error:
            cause = error.decode(errors="replace").strip().splitlines()[-1]
            if cause in ("OSError: 28", "OSError: [Errno 28] ENOSPC"):
                cause = "its flash is full. Make room with `escapement remove`"
            raise BoxError(f"The box at {self.port} reports: {cause}.")
        return str(printed.decode(errors="replace"))


@contextmanager
def connect(port: str) -> Iterator[Link]:
    """The box is restarted afterwards, whatever happens in between."""
    transport = _open(port)
    try:
        _interrupt(transport, port)
        try:
            yield Link(transport, port)
        finally:
            with suppress(*_BROKEN):
                _restart(transport)
    finally:
        with suppress(*_BROKEN):
            transport.close()
        transport.serial.close()


def _open(port: str) -> Any:
    # On Windows mpremote takes the name for a pattern. pyserial adds this prefix again by itself.
    name = port.removeprefix("\\\\.\\")
    try:
        transport = SerialTransport(name, timeout=ANSWER_SECONDS)
    except (TransportError, ValueError, re.error) as error:
        raise Fault(_why_closed(port)) from error
    transport.serial.write_timeout = REQUEST_SECONDS
    return transport


def _why_closed(port: str) -> str:
    """mpremote has one message for every cause."""
    try:
        serial.Serial(port, exclusive=True).close()
    except OSError as error:
        if error.errno == errno.EACCES and os.name != "nt":
            return (
                f"You may not open {port}. On Linux run `sudo usermod -aG dialout $USER`, "
                "then log out and in again."
            )
        if error.errno not in (errno.EBUSY, errno.EAGAIN) and "PermissionError" not in str(error):
            return f"There is no serial port {port}. Leave out --port to have the box found."
    return f"{port} is busy. Close the program that uses it (Thonny, a terminal) and try again."


def _interrupt(transport: Any, port: str) -> None:
    # mpremote sends one Ctrl-C, which a box that is just starting can miss.
    for _ in range(2):
        with suppress(*_BROKEN), redirect_stdout(io.StringIO()):
            transport.enter_raw_repl(timeout_overall=ANSWER_SECONDS)
            transport.serial.timeout = REQUEST_SECONDS
            return
    raise Fault(
        f"The board at {port} does not answer as MicroPython does. Unplug it, plug it in again "
        f"and retry. If it has no MicroPython: {INSTALL_MICROPYTHON}"
    )


def _restart(transport: Any) -> None:
    # A soft reset from the ordinary REPL runs main.py, and keeps the port for the next command.
    # Ctrl-C first abandons a request that was only half sent.
    transport.serial.timeout = ANSWER_SECONDS
    with redirect_stdout(io.StringIO()):
        transport.enter_raw_repl(soft_reset=False, timeout_overall=ANSWER_SECONDS)
    transport.exit_raw_repl()
    transport.read_until(1, b">>> ", timeout_overall=ANSWER_SECONDS)
    transport.serial.write(b"\x04")
    transport.read_until(1, b"soft reboot\r\n", timeout_overall=ANSWER_SECONDS)


def _check_runtime(
    port: str, name: str, version: tuple[int, ...], bytecode: int, machine: str
) -> Model:
    runs = f"The board at {port} runs"
    oldest = ".".join(map(str, OLDEST_MICROPYTHON))
    number = ".".join(map(str, version))
    if name != "micropython":
        raise Fault(f"{runs} {name}, not MicroPython. {INSTALL_MICROPYTHON}")
    if version < OLDEST_MICROPYTHON:
        raise Fault(
            f"{runs} MicroPython {number}, and the box needs {oldest} or later. "
            f"{INSTALL_MICROPYTHON} {_FILES_KEPT if 'RP2040' in machine else _FILES_AT_RISK}"
        )
    if bytecode != BYTECODE:
        raise Fault(
            f"{runs} MicroPython {number}, which is too new for this version of Escapement. "
            f"Update Escapement, or install a MicroPython from {oldest} to 1.29."
        )
    model = recognise(machine)
    if model is None:
        known = ", ".join(model.title for model in MODELS.values())
        raise Fault(f"{runs} MicroPython for {machine!r}. The box is made for these: {known}.")
    return model
