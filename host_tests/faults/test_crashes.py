"""An exception that nobody expected."""

import pytest

from escapement.hardware.usb.contents import CRASHES
from escapement.simulator.box import SimulatedBox
from host_tests.faults.everything import (
    NAME,
    accept,
    game_of,
    on_the_clock,
    play,
    restart,
    said,
    tables,
)
from host_tests.rigs.unix.playing import UnixBox, box_files


def fail(*_arguments):
    raise ZeroDivisionError("a spanner in the works")


def test_it_silences_the_buzzer_apologises_is_logged_and_the_game_goes_on():
    box = on_the_clock("hint 11", "wait 1:07")
    box.press("D#")
    before = game_of(box)
    assert box.tones[-1][2], "the penalty is still sounding"

    box.screen().tick = fail
    box.messages.clear()
    box.run(200)
    assert box.tones[-1][2] == 0
    assert said(box).startswith("Something went wrong")
    assert "ZeroDivisionError: a spanner in the works" in box.crashes()
    assert "Firmware 1." in box.crashes()

    box.press("#")
    accept(box)
    after = game_of(box)
    assert after is not before
    assert (after.state, after.hints, after.penalties.count) == ("paused", 1, 1)
    assert before.played - 10_000 <= after.played <= before.played


def test_keys_typed_ahead_do_not_dismiss_the_apology():
    box = on_the_clock()
    box.screen().key = fail
    box.firmware.board.keypad.pressed.extend("1##")
    box.run(200)
    assert box.screen().title == "Sorry"


def test_a_saved_game_that_crashes_the_box_does_not_bar_the_way_to_the_list():
    box = on_the_clock("penalty")
    box.power_off()
    box.load("gamebox.screens.opening").offer_saved_game = fail
    box.power_on()
    assert box.screen().title == "Sorry"
    box.press("#")
    assert box.showing() == "AdventureList"
    box.press("#")
    accept(box)
    assert game_of(box).penalties.count == 1


@pytest.mark.parametrize("broken", ["font", "drawing"])
def test_a_box_that_cannot_even_apologise_waits_for_a_key(broken):
    box = SimulatedBox(tables())
    start, starts = box.load("gamebox.start"), []
    make_box = start.Box
    start.Box = lambda *arguments: starts.append(1) or make_box(*arguments)
    if broken == "font":
        del box.flash.files["/firmware/a/data/font.bin"]
    else:
        box.load("gamebox.ui.canvas").Canvas.header = fail
    box.close("5")  # nor does a stuck key start it again
    box.power_on()
    box.run(60_000, 100)
    assert len(starts) == 2
    assert any(box.pixels())
    assert box.tones == []

    for _ in range(30):
        box.press("#")
    assert len(starts) == 32
    assert 0 < len(box.crashes()) < 4096
    log = box.flash.files.pop(CRASHES)
    box.press("#")
    assert log and box.crashes() == "", "it has stopped wearing the flash"


@pytest.mark.parametrize("trouble", ["full flash", "no memory"])
def test_a_crash_that_cannot_be_logged_is_survived(trouble):
    box = on_the_clock("penalty")
    if trouble == "full flash":
        box.flash.full = True
    else:
        box.load("gamebox.home.crash").StringIO = fail
    box.screen().tick = fail
    box.run(200)
    box.press("#")
    accept(box)
    assert game_of(box).penalties.count == 1


def test_the_log_outlives_the_power_and_keeps_the_newest():
    box = on_the_clock()
    for number in range(12):
        box.screen().tick = lambda number=number: {}[f"crash {number}"]
        box.run(200)
        restart(box)
    assert "crash 10" in box.crashes()
    assert "crash 11" in box.crashes()
    assert "crash 0" not in box.crashes()


def test_ctrl_c_is_not_a_crash_and_never_lands_in_a_write():
    box = SimulatedBox(tables())
    characters, changes = [3], []
    box.load("gamebox.storage.files").kbd_intr = characters.append
    for name in ("_store", "remove", "rename", "mkdir"):
        change = getattr(box.flash, name)
        setattr(box.flash, name, lambda *a, to=change: changes.append(characters[-1]) or to(*a))
    box.power_on()
    while box.showing() != "Clock":
        box.press("#")
    box.run(2000, 100)
    box.press("#" + "D##" * 20)
    box.screen().tick = fail
    box.run(200)
    assert len(changes) > 20
    assert set(changes) == {-1}
    assert characters[-1] == 3

    def interrupt():
        raise KeyboardInterrupt

    files = dict(box.flash.files)
    box.screen().tick = interrupt
    with pytest.raises(KeyboardInterrupt):
        box.run(200)
    assert box.flash.files == files


@pytest.mark.unix
def test_on_micropython_the_log_names_the_module_and_function():
    with UnixBox(box_files(tables())) as box:
        box.choose(NAME)
        play(box, "start", "penalty")
        before = box.account()["game"]
        box.ask("setattr(box.screen(), 'tick', lambda: bytearray(1 << 30))")
        box.run(200)
        assert 'File "gamebox.ui.box", in turn' in box.crashes()
        assert "MemoryError" in box.crashes()
        assert play(box, "pause")["state"] == "paused"
        assert box.account()["game"] == before
