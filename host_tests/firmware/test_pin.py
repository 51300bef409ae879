"""The host's PIN, as a pupil meets it who wants to get round it by the keys and the switch."""

import random

import pytest

from escapement.hardware.boards.props import Output
from escapement.hardware.boards.wiring import Wiring
from escapement.hardware.host_pin import with_pin
from host_tests.firmware.playing import Table
from host_tests.firmware.test_host import GAME, kept
from host_tests.firmware.tour import ORCHARD, choose

PIN = "0471"
SMALL = Wiring(columns=(6, 7, 8), outputs=(Output("chest", 17),))


def guarded(source=GAME, *steps, wiring=SMALL):
    table = Table(source, wiring=wiring)
    table.box.flash.files["/save/settings"] = with_pin(b'{"language": "en"}', PIN)
    table.play("power-cut", *steps)
    return table


def work(box, *choices):
    """Each is a row of the open menu, or keys."""
    for choice in choices:
        if choice[0].isalpha():
            choose(box, choice)
        else:
            box.press_deliberately(choice)
            box.run(1000, 500)
    assert (box.crashes(), box.faults) == ("", set())
    return box.showing()


def flick(box):
    box.power_off()
    box.power_on()
    return box.showing()


def game(box):
    return box.firmware.activity.game


@pytest.mark.parametrize("wiring", [Wiring(), SMALL], ids=["4x4", "3x4"])
def test_it_is_set_changed_and_removed_on_the_box_and_never_shown(wiring):
    box = Table(GAME, wiring=wiring).box
    work(box, "*", "Settings", "Host's PIN", "123#")
    assert "4 to 8 digits" in box.transcript.spoken()
    work(box, "123456789#", "1234#", "1235#")
    assert "differ" in box.transcript.spoken()
    work(box, PIN + "#", PIN)
    assert "****" in box.transcript.spoken()
    work(box, "#")
    assert PIN.encode() not in box.flash.files["/save/settings"]
    flick(box)
    assert work(box, "*", "Settings", "471#") == "PinEntry"
    work(box, PIN + "#", "Host's PIN", "98765432#", "98765432#")
    flick(box)
    assert work(box, "*", "Settings", PIN + "#", "987654321#") == "PinEntry"
    work(box, "98765432#", "Host's PIN", "#", "#")
    flick(box)
    assert work(box, "*", "Settings") == "SettingsList"


GIVEN_UP = ("*", "Give up", PIN + "#", "#")
LEFT = ("*", "Save and leave", PIN + "#")


@pytest.mark.parametrize(
    ("way", "reached"),
    [
        (["#"], "PAUSED"),
        (["*", "Pause"], "PAUSED"),
        (["*", "For the host"], "Add minutes"),
        (["*", "Settings"], "Volume"),
        (["*", "Props"], "chest"),
        (["*", "Give up"], "Give up?"),
        (["*", "Save and leave"], "Adventures"),
        (["1##", "#", "1##", "#"], "It is 1234."),
        ([*GIVEN_UP, "#"], "Card 1"),
        ([*GIVEN_UP, "*", "Solutions"], "Card 1"),
        ([*GIVEN_UP, "*", "Team number"], "The team's number"),
        ([*GIVEN_UP, "*", "Back to the list"], "Adventures"),
        ([*LEFT, "#", "0", "#"], "Read the first card."),
        ([*LEFT, "8#", "#"], "How many minutes?"),
        ([*LEFT, "*", "Settings"], "Volume"),
        ([*LEFT, "*", "Self-test"], "Press 1 first"),
        ([*LEFT, "*", "Props"], "chest"),
    ],
)
def test_it_stands_before_all_that_is_the_hosts(way, reached):
    box = guarded(GAME, "start").box
    box.run(1000, 500)
    assert work(box, *way) == "PinEntry"
    assert work(box, "1234#") == "PinEntry"
    work(box, PIN + "#")
    assert reached in " ".join(box.transcript.spoken().split())


def test_a_game_with_no_last_lock_is_finished_by_the_host():
    box = guarded("title: T\ncards:\n  1:\n    hints: Look.", "start").box
    assert work(box, "*", "Finish") == "PinEntry"


def test_the_switch_is_no_pause_and_no_way_out_and_shows_in_the_result():
    table = guarded(GAME, "start", "wait 1:00")
    box = table.box
    for _ in range(2):
        box.close("1")  # which would start the self-test
        assert (flick(box), game(box).state) == ("Clock", "running")
        box.open("1")
    assert table.play("wait 10s", "code 5678")["score"]["total"] >= 60
    assert "Restarts: 2" in box.texts()
    assert (flick(box), game(box).restarts) == ("Result", 2)
    assert "/save/scores" not in box.flash.files
    assert [result["restarts"] for result in kept(box)] == [2]


def test_a_pause_that_the_host_gave_outlasts_the_switch_and_counts_no_restart():
    box = guarded(GAME, "start").box
    work(box, "*", "Pause", PIN + "#")
    assert (flick(box), game(box).state, game(box).restarts) == ("Clock", "paused", 0)
    box.press("#")
    assert (flick(box), game(box).state, game(box).restarts) == ("Clock", "running", 1)


def test_with_no_pin_a_restart_is_offered_paused_and_not_counted():
    table = Table(GAME)
    table.play("start")
    assert flick(table.box) == "Question"
    work(table.box, "#")
    assert (game(table.box).state, game(table.box).restarts) == ("paused", 0)


def test_a_box_that_is_prepared_does_not_wake_in_the_game_before():
    box = guarded(GAME, "start").box
    work(box, *LEFT, "#", "0", "#", PIN + "#", "*", "For the host", PIN + "#", "Team number", "3#")
    assert flick(box) == "AdventureList"
    work(box, "#", "#")
    assert (game(box).state, game(box).team) == ("running", 3)


def test_wrong_pins_are_slowed_whatever_the_switch_does_and_the_clock_runs_on():
    box = guarded(GAME, "start").box
    box.game_time_runs = True
    work(box, "*", "Pause", "1111#", "2222#")
    box.press("3456#")
    assert "Try again in 0:10" in box.transcript.spoken()
    flick(box)
    assert work(box, "#", PIN + "#") == "PinEntry"
    for wait in (10, 20, 40, 60):
        box.run(1000 * wait, 1000)
        box.press("4567#")
        assert f"in {'1:00' if wait >= 40 else f'0:{2 * wait}'}" in box.transcript.spoken()
    box.run(60_000, 1000)
    work(box, PIN + "#")
    assert (game(box).state, game(box).played > 190_000) == ("paused", True)
    work(box, "*", "Settings", "1111#")
    assert "Try again" not in box.transcript.spoken()


def test_a_question_for_the_pin_that_nobody_answers_goes_away():
    box = guarded(GAME, "start").box
    work(box, "*", "Pause", "12")
    box.run(20_000, 1000)
    assert box.showing() == "Clock"


@pytest.mark.parametrize(
    ("source", "wiring"), [(GAME, Wiring()), (GAME, SMALL), (ORCHARD, SMALL)], ids=range(3)
)
def test_no_run_of_keys_and_cuts_gets_round_it(source, wiring):
    box, dice = guarded(source, "start", wiring=wiring).box, random.Random(1)
    limit, asked = game(box).limit, 0
    for _ in range(250):
        if dice.random() < 0.04:
            flick(box)
        runs = ["*", "*" * 9, "#", "#", "0", "1#", *["*" + "2" * dice.randrange(8) + "#"] * 3, "A"]
        box.press(dice.choice(runs))
        box.run(500, 500)
        now = game(box)
        asked += box.showing() == "PinEntry"
        assert now.state == "running" or now.loss
        assert now.limit == limit
        assert box.showing() not in ("Host", "SettingsList", "PropList", "Solutions")
        assert not any(seen >> 29 for seen in now.hints_seen.values())
    assert asked >= 5
    assert (box.crashes(), box.parts.lamps().get("chest", False)) == ("", False)
