"""The display driver, against a model of each controller and the commands that it has."""

import random

import pytest

from escapement.hardware.boards.settings import DISPLAYS
from escapement.hardware.boards.wiring import Wiring
from escapement.simulator.box import SimulatedBox
from escapement.simulator.picture import to_image
from escapement.simulator.portable.oled_model import OledModel

ADDRESSING = {*range(0x20), *range(0xB0, 0xB8)}
SHARED = {0x40, 0x81, 0xA1, 0xA4, 0xA6, 0xA8, 0xAE, 0xAF, 0xC8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB}
# What each controller has beyond those. The SH1106 has no addressing modes and no scrolling, and
# the SSD1309 no charge pump. A command that it lacks would have its argument taken for another.
OWN = {"ssd1306": {0x20, 0x2E, 0x8D}, "sh1106": {0xAD}, "ssd1309": {0x20, 0x2E}}


def connected(**wiring):
    box = SimulatedBox({}, wiring=Wiring(**wiring))
    return box, box.load("gamebox.drivers.board").connect().oled


@pytest.mark.parametrize("controller", DISPLAYS)
def test_it_is_set_up_for_64_rows_with_its_own_commands_alone(controller):
    box, oled = connected(display=controller)
    oled.show()
    told = box.parts.display.told
    assert set(told) - ADDRESSING == SHARED | OWN[controller]
    assert (told[0xA8], told[0xD3], told[0xDA]) == (63, 0, 0x12)


@pytest.mark.parametrize("flip", [False, True])
@pytest.mark.parametrize("controller", DISPLAYS)
def test_the_panel_shows_the_frame_after_every_partial_update(controller, flip):
    box, oled = connected(display=controller, flip=flip)
    chance = random.Random(7)
    for at in [0, 127, 128, 1023, *chance.sample(range(1024), 30)]:
        end = min(1024, at + chance.choice([1, 1, 17, 200]))
        oled.frame[at:end] = chance.randbytes(end - at)
        oled.show()
        assert to_image(box.pixels(), 1).rotate(180 * flip) == to_image(bytes(oled.frame), 1)


@pytest.mark.parametrize("controller", DISPLAYS)
def test_a_display_that_lost_power_unnoticed_is_mended(controller):
    box, oled = connected(display=controller)
    oled.frame[:] = random.Random(1).randbytes(1024)
    oled.show()
    box.parts.display = OledModel(controller)
    for _ in range(9):
        oled.tend()
    assert box.pixels() == oled.frame


def test_the_reset_pin_is_pulsed_low_and_left_high():
    box = SimulatedBox({}, wiring=Wiring(display="ssd1309", reset=10))
    low_while_waiting = []
    box.parts.time.sleep_ms = lambda _: low_while_waiting.append(10 in box.parts.low_pins)
    box.load("gamebox.drivers.board").connect()
    assert low_while_waiting == [True]
    assert 10 not in box.parts.low_pins


@pytest.mark.parametrize(("controller", "column"), [("ssd1306", 5), ("sh1106", 3), ("ssd1309", 5)])
def test_the_models_place_a_byte_where_their_controllers_do(controller, column):
    model = OledModel(controller)
    model.write(b"\x00\xa1\xc8\xaf" + b"\x8d\x14" * (controller == "ssd1306"))
    model.write(b"\x00\xb2\x05\x10")
    model.write(b"\x40\x01")
    assert model.pixels().index(1) == 2 * 128 + column
