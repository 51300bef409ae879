"""A story that remembers: flags, lists of outcomes, and inputs."""

import pytest

from escapement.hardware.boards.wiring import Wiring
from escapement.simulator.script import BadScript
from host_tests.firmware.playing import Table, started

STILL = """
    title: The Still Room
    minutes: 10
    flags: [spilt, lid, dusk, out]
    inputs: [lid]
    outro:
      - {after: spilt, unless: out, say: The floor is ruined., sets: out}
      - No trace.
    outro_late:
      - {after: lid, say: Late with the lid up.}
      - Late.
    events:
      - {at: 5:00, say: Dusk falls., sets: dusk}
      - {at: 1:00, after: spilt, unless: lid, say: It drips downstairs.}
    cards:
      12:
        hints: [{say: Mind the brim., until: spilt}, Turn the tap.]
        answers:
          3141:
            - {after: dusk, say: It gleams in the dark., reveals: 7}
            - {after: spilt, say: It is wet.}
            - The tap turns.
          1413: {say: It slops over., wrong: true, sets: spilt}
          1111: {say: A harmless splash., wrong: true, time: 0s, sets: spilt}
      20:
        after: lid
        not_yet: Lift the lid.
        answers: {2718: The chest is empty.}
      30:
        answers:
          9000: {win: true}
          9001:
            - {after: dusk, say: The guard has gone., win: true}
            - {say: The guard sees you., wrong: true}
"""


@pytest.mark.parametrize(
    ("before", "told"),
    [
        ([], "The tap turns."),
        (["code 1413"], "It is wet."),
        (["code 1111"], "It is wet."),
        (["code 1413", "power-cut", "start"], "It is wet."),
        (["code 1413", "wait 5:00"], "It gleams in the dark."),
    ],
)
def test_the_first_outcome_that_fits_is_used(before, told):
    assert told in started(STILL).text(*before, "code 3141")


def test_a_solved_lock_keeps_the_outcome_that_it_gave():
    told = started(STILL).text("code 3141", "wait 5:00", "code 3141")
    assert "The tap turns." in told
    assert "7" not in told


def test_an_answer_that_was_wrong_can_become_right():
    table = started(STILL)
    assert "sees you" in table.text("code 9001")
    assert table.play("wait 5:00", "code 9001")["state"] == "won"


@pytest.mark.parametrize(
    ("before", "ending"),
    [
        ([], "No trace."),
        (["code 1413"], "The floor is ruined."),
        (["wait 11:00"], "Late."),
        (["set lid", "wait 11:00"], "Late with the lid up."),
    ],
)
def test_the_ending_follows_the_flags(before, ending):
    assert ending in started(STILL).text(*before, "code 9000")


def test_an_ending_is_not_changed_by_the_flag_that_it_sets():
    table = started(STILL)
    table.play("code 1413", "code 9000", "power-cut")
    game = table.box.firmware.activity.game
    assert (game.state, game.ending, game.facts[-1]) == ("won", 0, 1)


def test_a_flag_starts_an_event_and_another_cancels_it():
    table = started(STILL)
    assert "drips" not in table.text("wait 2:00", "code 1111", "wait 59s")
    assert "drips" in table.text("wait 1s")
    assert "drips" not in started(STILL).text("code 1111", "set lid", "wait 2:00")


def test_a_flag_makes_a_hint_lapse():
    assert "Mind the brim." in started(STILL).text("hint 12")
    assert "brim" not in started(STILL).text("code 1111", "hint 12")


@pytest.mark.parametrize("wiring", [Wiring(), Wiring(columns=(6, 7, 8))])
def test_an_input_is_set_from_the_menu_and_kept(wiring):
    table = started(STILL, wiring=wiring)
    assert "Lift the lid." in table.text("code 2718")
    assert "empty" in table.text("set LID", "power-cut", "start", "code 2718")


def test_a_script_sets_nothing_but_inputs():
    with pytest.raises(BadScript) as refusal:
        Table(STILL).play("set spilt")
    assert "It has lid" in refusal.value.mistakes[0][1]


def test_keys_that_leave_for_the_companion_do_not_stop_a_script():
    table = started(STILL)
    table.box.firmware.show_list()
    table.play("keys 2#1#1#")
    assert "survival" in type(table.box.screen()).__module__
    assert table.play("start")["state"] == "running"
