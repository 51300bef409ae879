"""Every way of not reaching a box gets a message that says what to do."""

import errno
import os
from types import SimpleNamespace

import pytest
import serial
from mpremote import transport_serial

from escapement.hardware.usb import cable, ports
from host_tests.rigs.unix.serial_box import SerialBox


@pytest.fixture
def silent_port():
    ours, theirs = os.openpty()
    yield os.ttyname(theirs)
    os.close(ours)
    os.close(theirs)


def refusal(result):
    assert result.exit_code == 1, result.output
    return result.stderr


@pytest.mark.parametrize("command", [["flash"], ["flash", "--all"], ["list"], ["doctor"]])
def test_no_box(escapement, plug, silent_port, command):
    plug(silent_port, vid=0x2341)  # an Arduino, which mpremote alone would take
    message = refusal(escapement(*command))
    assert "No box found" in message
    assert "cable that carries data" in message


def test_a_blank_pico_is_known_by_its_drive(escapement, monkeypatch, tmp_path):
    (tmp_path / "RPI-RP2").mkdir()
    (tmp_path / "RPI-RP2" / "INFO_UF2.TXT").write_text("UF2 Bootloader\nModel: Raspberry Pi RP2\n")
    monkeypatch.setattr(ports, "_DRIVES", [f"{tmp_path}/*"])
    assert "RPI-RP2, so it is not running MicroPython" in refusal(escapement("list"))


def test_a_pico_with_another_program(escapement, plug, silent_port):
    plug(silent_port, pid=0x000A)
    assert "runs something other than MicroPython. Download" in refusal(escapement("list"))


def test_a_port_that_does_not_answer(escapement, monkeypatch, silent_port):
    monkeypatch.setattr(cable, "ANSWER_SECONDS", 0.05)
    result = escapement("list", "--port", silent_port)
    assert "does not answer as MicroPython" in refusal(result)
    assert result.stdout == ""


def test_a_busy_port(escapement, silent_port):
    with serial.Serial(silent_port, exclusive=True):
        assert "is busy. Close" in refusal(escapement("list", "--port", silent_port))


def test_a_forbidden_port(escapement, monkeypatch, silent_port):
    def forbid(_port):
        raise serial.SerialException(errno.EACCES, "Permission denied")

    monkeypatch.setattr(serial.Serial, "open", forbid)
    assert "dialout" in refusal(escapement("list", "--port", silent_port))


def test_what_is_not_a_port(escapement, tmp_path):
    (tmp_path / "notes").write_text("mine")
    for name in ("missing", "notes"):
        assert "There is no serial port" in refusal(escapement("list", "--port", tmp_path / name))
    assert (tmp_path / "notes").read_text() == "mine"


@pytest.fixture
def windows(monkeypatch):
    """As far as mpremote can tell. Returns the names that are opened; none of them exists."""
    opened = []

    def fail(port):
        opened.append(port.name)
        raise serial.SerialException(errno.ENOENT, "No such port")

    monkeypatch.setattr(transport_serial, "os", SimpleNamespace(name="nt"))
    monkeypatch.setattr(serial.Serial, "open", fail)
    return opened


def test_the_long_name_of_a_windows_port(escapement, windows):
    assert "There is no serial port" in refusal(escapement("list", "--port", r"\\.\COM10"))
    assert windows[0] == "COM10"


@pytest.mark.parametrize("name", ["COM(3", "*", r"\\?\COM10"])
def test_a_windows_port_whose_name_is_a_bad_pattern(escapement, windows, name):
    assert f"There is no serial port {name}" in refusal(escapement("list", "--port", name))


def test_two_boxes_need_a_choice(escapement, plug, tmp_path):
    plug(f"{tmp_path}/one")
    plug(f"{tmp_path}/two")
    assert "2 boxes are connected" in refusal(escapement("flash"))
    assert escapement("flash", "--all", "--port", tmp_path / "one").exit_code == 2


@pytest.mark.unix
@pytest.mark.parametrize(
    ("board", "message"),
    [
        ({"version": [1, 24, 1]}, "MicroPython 1.24.1, and the box needs 1.25 or later"),
        ({"version": [1, 24, 1]}, "Its files are kept"),
        ({"version": [1, 24, 1], "model": "pico2"}, "can damage a stored file"),
        ({"version": [2, 0, 0], "_mpy": 7}, "too new"),
        ({"name": "circuitpython"}, "runs circuitpython, not MicroPython"),
        ({"machine": "Generic ESP32 module with ESP32"}, "made for these: Pico, "),
    ],
)
def test_a_runtime_that_will_not_do_is_left_alone(escapement, board, message):
    box = SerialBox(**board)
    assert message in refusal(escapement("flash", on=box))
    assert (box.operations, box.restarts) == ([], 1)
