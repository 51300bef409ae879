"""When the loop asks to sleep. host_tests/pico/test_props.py has the sleep itself."""

import pytest

from escapement.simulator.box import SimulatedBox
from host_tests.boards.test_props import CHEST, PROPS
from host_tests.firmware.playing import started

TEN_MINUTES = 601_000


def naps(box):
    return box.turn() >= 1000


def left_alone(box, volts=4.0):
    box.parts.battery_volts = volts
    box.run(TEN_MINUTES, 5000)
    return box


def on_the_list():
    box = SimulatedBox({}, wiring=PROPS)
    box.power_on()
    return box


def test_it_sleeps_once_it_is_dark_and_only_on_batteries():
    box = on_the_list()
    box.parts.battery_volts = 4.0
    box.run(TEN_MINUTES - 10_000, 5000)
    assert not naps(box)
    assert naps(left_alone(box))
    assert not any(box.pixels())
    box.parts.battery_volts = None
    assert not naps(box)


def test_the_key_that_wakes_it_does_nothing_else_even_if_it_is_held():
    box = left_alone(on_the_list())
    box.close("8")
    box.run(700, 20)
    assert any(box.pixels())
    assert (box.screen().chosen, naps(box)) == (0, False)


def test_a_paused_game_sleeps_and_a_running_one_does_not():
    table = started(CHEST, music=0)
    assert not naps(left_alone(table.box))
    before = table.play("pause")["remaining"]
    assert naps(left_alone(table.box))
    table.box.press("#")
    assert (table.player.state(), table.player.report()["remaining"]) == ("paused", before)


@pytest.mark.parametrize(
    "begin",
    [
        lambda firmware: firmware.play((440, 900)),
        lambda firmware: firmware.board.props.outputs[1].set(True, firmware.now),
        lambda firmware: firmware.board.props.outputs[2].set(True, firmware.now),
    ],
    ids=["tone", "pulse", "servo"],
)
def test_it_waits_for_what_is_moving(begin):
    box = left_alone(on_the_list())
    begin(box.firmware)
    assert not naps(box)
    box.run(3000, 20)
    assert naps(box)
