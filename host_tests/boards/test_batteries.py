import pytest

from escapement.hardware.boards.models import MODELS
from escapement.hardware.boards.wiring import Wiring
from escapement.simulator.box import SimulatedBox
from host_tests.firmware.playing import EVERYTHING, started

DIODE = 0.3


def on_cells(volts, model="pico"):
    box = SimulatedBox({}, wiring=Wiring(model=model))
    box.parts.battery_volts = volts and volts - DIODE
    box.power_on()
    return box


def drain(box, volts):
    box.parts.battery_volts = volts - DIODE
    box.run(6000, 100)
    return box.firmware.board.battery.bars


@pytest.mark.parametrize("model", MODELS)
def test_the_gauge_follows_the_cells_and_is_hidden_on_usb(model):
    boxes = [on_cells(volts, model) for volts in (None, 4.7, 3.9, 3.6, 3.4, 3.2)]
    assert [box.firmware.board.battery.bars for box in boxes] == [None, 4, 3, 2, 1, 0]
    assert len({box.pixels() for box in boxes}) == len(boxes)


@pytest.mark.parametrize("model", MODELS)
def test_gp25_is_raised_on_a_w_alone_for_elsewhere_it_is_the_led(model):
    box = SimulatedBox({}, wiring=Wiring(model=model))
    box.parts.low_pins.add(25)
    box.power_on()
    assert (25 not in box.parts.low_pins) == (model in ("pico-w", "pico2-w"))


def test_cells_that_recover_a_little_do_not_move_the_gauge_back():
    box = on_cells(3.6)
    assert [drain(box, volts) for volts in (3.53, 3.58, 3.53, 3.7, 4.5)] == [1, 1, 1, 2, 4]


def test_low_cells_are_announced_once():
    box = on_cells(3.2)
    box.run(6000, 100)
    assert box.screen().title == "Batteries low"
    box.press("#")
    drain(box, 3.1)
    assert box.showing() == "AdventureList"


def test_in_a_game_the_gauge_is_by_the_clock_and_the_warning_waits_for_the_typing():
    box = started(EVERYTHING).box
    drain(box, 4.5)
    full = box.pixels()[-128:]
    drain(box, 3.4)
    assert box.pixels()[-128:] != full
    box.press("12")
    drain(box, 3.29)
    drain(box, 3.28)
    assert box.screen().typed == "12"
    box.press("*")
    box.run(1000, 100)
    assert box.screen().title == "Batteries low"


@pytest.mark.parametrize(("volts", "bars"), [(None, None), (3.9, 3)])
def test_a_w_that_takes_itself_for_a_plain_pico_still_reads_its_cells(volts, bars):
    box = SimulatedBox({}, wiring=Wiring(model="pico-w"))
    box.flash.files["/wiring.json"] = Wiring(model="pico").to_json()
    box.parts.battery_volts = volts and volts - DIODE
    box.power_on()
    assert box.firmware.board.battery.bars == bars


def test_a_pico_2_notices_that_the_cable_is_out_in_spite_of_erratum_e9():
    assert drain(on_cells(None, "pico2"), 3.9) == 3


@pytest.mark.parametrize(("model", "senses"), [("pico", True), ("pico-w", False)])
def test_a_soft_reset_leaves_gp25_high_and_a_w_is_still_known(model, senses):
    box = SimulatedBox({}, wiring=Wiring(model=model))
    box.flash.files["/wiring.json"] = Wiring(model="pico").to_json()
    box.parts.high_pins.add(25)
    box.power_on()
    assert bool(box.firmware.board.battery.usb_sense) == senses


@pytest.mark.parametrize("readings", [[0.6] * 4, [2.3] * 4, [2.8, 3.1, 2.9, 3.2], [4.4, 3.0, 4.4]])
def test_the_bare_pin_of_a_clone_or_a_dip_gives_no_warning(readings):
    box = on_cells(readings[0])
    for volts in readings[1:]:
        box.parts.battery_volts = volts - DIODE
        box.run(5000, 100)
    box.run(1000, 100)
    assert box.showing() == "AdventureList"
