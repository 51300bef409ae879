from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from serial.tools import list_ports

from escapement.commands import main
from escapement.hardware.usb import ports


@pytest.fixture(autouse=True)
def plug(monkeypatch):
    """Adds a device to the computer's USB list, which starts empty: no real box is ever met."""
    devices = []
    monkeypatch.setattr(list_ports, "comports", lambda *_links: devices)
    monkeypatch.setattr(ports, "_DRIVES", [])

    def plug(device, vid=0x2E8A, pid=0x0005):
        devices.append(SimpleNamespace(device=device, vid=vid, pid=pid))

    return plug


@pytest.fixture
def escapement():
    """Runs a command; with `on`, against that stand-in box."""

    def run(*arguments, on=None, cut_at=None):
        if on is None:
            return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        with on.serial_port(cut_at) as port:
            return run(*arguments, "--port", port)

    return run
