"""`flash --pin` and `--no-pin`, and what the box then asks for."""

import pytest

from escapement.hardware.boards.wiring import Wiring
from escapement.hardware.usb import contents
from host_tests.firmware.looking import InspectedBox
from host_tests.firmware.playing import SAMPLES
from host_tests.rigs.unix.serial_box import SerialBox

pytestmark = pytest.mark.unix

SETTINGS = "/save/settings"


def opens_settings(serial, keys):
    """The box's own settings, if those keys lead to them."""
    box = InspectedBox({})
    box.flash.files[SETTINGS] = serial.files()[SETTINGS]
    box.power_on()
    box.press_deliberately(keys)
    return box.firmware.settings if box.showing() == "SettingsList" else None


def test_a_pin_is_set_kept_and_cleared_and_all_else_stays(escapement):
    owned = {f"/save/{file.name}": file.read_bytes() for file in SAMPLES.glob("*/1.1/owner/*")}
    files = contents.new_box({}, Wiring()) | owned
    box = SerialBox(files)
    assert "PIN: none" in escapement("flash", "--no-pin", on=box).output
    assert box.operations == []

    assert "PIN: set" in escapement("flash", "--pin", "0471", on=box).output
    assert "PIN: kept" in escapement("flash", on=box).output
    assert not opens_settings(box, "*#471#")
    assert opens_settings(box, "*#0471#").brightness == 4

    assert "PIN: none" in escapement("flash", "--no-pin", on=box).output
    assert opens_settings(box, "*#").language == "de"
    assert box.files() | owned == files


def test_a_new_box_with_a_pin_still_asks_for_its_language(escapement):
    box = SerialBox(contents.new_box({}, Wiring()))
    escapement("flash", "--pin", "12345678", on=box)
    assert not opens_settings(box, "8#*#")
    assert opens_settings(box, "8#*#12345678#").language == "fr"


@pytest.mark.parametrize("pin", ["", "123", "123456789", "12a4", "١٢٣٤", "-1234"])
def test_what_the_keypad_could_not_type_is_refused(escapement, pin):
    result = escapement("flash", "--pin", pin)
    assert (result.exit_code, "4 to 8 digits" in result.stderr) == (2, True)
