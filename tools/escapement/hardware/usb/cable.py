"""A command's way to a box, through mpremote: stop it, give a link to it, restart it."""

import errno
import io
import os
import re
import struct
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import Any

import serial
from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from escapement.findings import Fault
from escapement.hardware.usb.link import INSTALL_MICROPYTHON, Link

ANSWER_SECONDS = 6.0
REQUEST_SECONDS = 60.0

# mpremote unpacks whatever a timed-out read gives it, hence struct.error.
_BROKEN = (OSError, TransportError, struct.error)


@contextmanager
def connect(port: str) -> Iterator[Link]:
    """The box is restarted afterwards, whatever happens in between."""
    transport = _open(port)
    try:
        _interrupt(transport, port)
        try:
            yield Link(lambda code: _execute(transport, code), port)
        finally:
            with suppress(*_BROKEN):
                _restart(transport)
    finally:
        with suppress(*_BROKEN):
            transport.close()
        transport.serial.close()


def _execute(transport: Any, code: str) -> tuple[str, str]:
    try:
        with redirect_stdout(io.StringIO()):  # mpremote prints raw bytes when it gives up
            printed, error = transport.exec_raw(code, timeout=REQUEST_SECONDS)
    except _BROKEN as broken:
        raise ConnectionError from broken
    return printed.decode(errors="replace"), error.decode(errors="replace")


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
