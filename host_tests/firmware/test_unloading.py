"""What is unloaded during a game is named in text, so these tests hold the names to the code."""

import pytest

from escapement.hardware import firmware_files
from escapement.simulator.box import SimulatedBox
from host_tests.firmware.playing import started

MODULES = {
    name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    for name in firmware_files.sources()
}
PLAY = SimulatedBox({}).load("gamebox.screens.play")


def screens_loaded(box):
    names = box.load("sys").modules
    return {name.split(".", 2)[2] for name in names if name.startswith("gamebox.screens.")}


def test_each_occasional_module_exists():
    assert {*PLAY._OCCASIONAL, *PLAY._OF_THE_KEYS} <= MODULES


def test_the_clock_needs_the_resident_screens_and_nothing_that_is_unloaded():
    box = SimulatedBox({})
    box.load("gamebox.screens.clock")
    assert "actions" not in screens_loaded(box)  # or unloading it would free nothing
    box.load("gamebox.screens.actions")
    assert screens_loaded(box) == set(PLAY._RESIDENT)
    assert box.load("sys").modules.keys().isdisjoint(PLAY._OCCASIONAL)


@pytest.mark.parametrize("kind", ["device", "panel"])
def test_the_largest_machines_load_none_of_what_made_room_for_them(kind):
    box = SimulatedBox({})
    box.load(f"gamebox.screens.machines.{kind}")
    assert box.load("sys").modules.keys().isdisjoint(PLAY._OF_THE_KEYS)


def test_every_other_screen_is_unloaded_while_the_clock_runs():
    box = started("title: T\ncards:\n  1:\n    hints: Look.").box
    for module in MODULES:
        if module.startswith("gamebox.screens."):
            box.load(module)
    box.game_time_runs = True
    box.run(10_000, 2000)
    assert screens_loaded(box) == {*PLAY._RESIDENT, PLAY._TRAILS_CLOCK}


def test_the_player_fails_on_a_screen_that_was_renamed_or_has_no_way_out():
    table = started("title: T\ncards:\n  1:\n    hints: Look.")
    firmware = table.box.firmware
    firmware.push(table.box.load("gamebox.ui.screen").Screen(firmware))
    with pytest.raises(RuntimeError, match="no way out of Screen"):
        table.play("hint 1")
    del table.box.load("gamebox.ui.message").Message
    with pytest.raises(AttributeError, match="Message"):
        table.play("hint 1")
