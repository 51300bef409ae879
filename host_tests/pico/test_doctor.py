"""`escapement doctor` on boxes with something wrong, and with nothing."""

import re

import pytest

from escapement.hardware.boards.wiring import Wiring
from escapement.project import Project
from host_tests.rigs import runtime, shell
from host_tests.rigs.pico import EmulatedPico, flash_image
from host_tests.rigs.pico.boxes import used_box

pytestmark = pytest.mark.pico

CRASH = 'Firmware 0.9.0\nTraceback (most recent call last):\n  File "gamebox/start.py", line 1'


@pytest.fixture(scope="module")
def files():
    return used_box({"tutorial": Project("tutorial").table})


def problems(report):
    return re.findall(r"^!! (\w+) +(.*)", report, re.MULTILINE)


@pytest.mark.parametrize("kind", runtime.KINDS)
def test_a_sound_box_is_reported_and_left_as_it_was(files, kind):
    pico = EmulatedPico(flash_image(files, kind))
    report = shell.run("escapement doctor", pico=pico)
    for fact in ("Pico at /dev/", "MicroPython 1.", "sda GP0", "answers at 0x3C", "tutorial;"):
        assert fact in report
    assert report.endswith("No problem found.\n")
    assert len({round(tone.hertz) for tone in pico.buzzer.tones()}) > 3
    assert pico.flash.operations == []


def test_each_fault_is_named_and_the_crash_log_is_shown(files):
    faults = {"/adventures/torn.esc": b"ESCT", "/save/crashes": CRASH.encode()}
    pico = EmulatedPico(flash_image(files | faults))
    pico.display.unplug()
    pico.close("8")
    report = shell.run("escapement doctor", pico=pico, status=1)
    assert [(part, text.split(".")[0]) for part, text in problems(report)] == [
        ("Display", "does not answer"),
        ("Keys", "8 closed"),
        ("Adventures", "torn is damaged"),
    ]
    assert all(line in report for line in CRASH.splitlines())


def test_a_backwards_keypad_is_corrected_and_a_display_is_found_at_its_other_address(files):
    really = Wiring(rows=(9, 8, 7, 6), columns=(5, 4, 3, 2), address=0x3D)
    pico = EmulatedPico(flash_image(files), wiring=really)

    def press(keys):
        start = pico.now + 100
        for index, key in enumerate(keys):
            pico.at(start + 120 * index, lambda key=key: pico.close(key))
            pico.at(start + 120 * index + 60, lambda key=key: pico.open(key))

    report = ""
    with (
        pico.serial_port() as port,
        shell.start("escapement doctor --interactive", port=port) as it,
    ):
        for line in it.stdout:
            report += line
            if "press 1, then 2" in line:
                press("12")
            elif "Press every other key" in line:
                press("3A456B789C*0#D")
    assert "plugged in backwards" in report
    assert "All keys work" in report
    assert problems(report) == [("Display", "answers at 0x3D, and the wiring says 0x3C.")]
    stored = Wiring.from_json(pico.files()["/wiring.json"])
    assert stored == Wiring(rows=really.rows, columns=really.columns)
