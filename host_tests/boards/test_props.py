"""Props on the simulated board: what the pins do as a game goes on."""

import json

import pytest

from escapement.hardware.boards.props import Input, Output
from escapement.hardware.boards.wiring import Wiring, read_board
from escapement.simulator.box import SimulatedBox
from host_tests.firmware.playing import SAMPLES, Table, started

CHEST = """
    title: The Chest
    flags: [lamp, latch, chest, lid]
    inputs: [lid]
    cards:
      11: {answers: {1111: {sets: [lamp, chest]}}}
      12: {answers: {2222: {sets: latch}}}
      13: {after: lid, answers: {3333: {win: true}}}
"""
PROPS = Wiring(
    outputs=(
        Output("lamp", 17, invert=True),
        Output("latch", 19, "pulse", ms=300),
        Output("chest", 15, "servo", angles=(20, 110)),
    ),
    inputs=(Input("lid", 18),),
)


def lit(box):
    return {flag for flag, on in box.parts.lamps().items() if on}


def pulses(box):
    """The times at which the latch's pin goes high and low, from now on."""
    edges, drive = [], box.parts.drive

    def watched(pin, level):
        if pin == 19 and bool(level) != (19 in box.parts.high_pins):
            edges.append(box.parts.time.now)
        drive(pin, level)

    box.parts.drive = watched
    return edges


def open_props(table):
    table.box.press("*")
    table.player._from_menu("Props")
    table.box.run(500, 100)


def test_outputs_are_at_rest_from_power_on():
    box = SimulatedBox({}, wiring=PROPS)
    box.power_on()
    assert (box.parts.high_pins & {15, 17, 19}, box.parts.low_pins & {15, 17, 19}) == (
        {17},
        {15, 19},
    )
    assert box.parts.servo_angles == {}


def test_levels_follow_the_saved_flags_and_a_new_game_resets_them():
    table = started(CHEST, wiring=PROPS)
    assert table.box.parts.servo_angles == {15: 20}
    assert table.play("code 1111")["props"] == {"lamp": True, "latch": False, "chest": True}
    table.box.parts.servo_angles.clear()
    table.play("power-cut")
    assert lit(table.box) == {"lamp", "chest"}
    table.box.firmware.show_list()
    table.box.press_deliberately("#0#")
    assert table.player.state() == "ready"
    assert (lit(table.box), table.box.parts.servo_angles) == (set(), {15: 20})


def test_a_pulse_fires_once_for_its_time_and_never_on_resume():
    table = started(CHEST, wiring=PROPS)
    edges = pulses(table.box)
    table.box.press("2222#")
    table.box.run(1000)
    table.play("code 2222", "power-cut", "start", "wait 5s")
    assert len(edges) == 2
    assert 300 <= edges[1] - edges[0] <= 304


def test_another_adventure_leaves_the_chest_alone():
    assert started("tutorial", wiring=PROPS).box.parts.servo_angles == {}


def test_a_switch_sets_its_flag_once_the_game_has_begun_and_a_glitch_does_not():
    table = Table(CHEST, wiring=PROPS)
    box, game = table.box, table.box.firmware.activity.game
    for held, before in ((200, None), (12, "start"), (40, None)):
        assert not game.facts[-1]
        if before:
            table.play(before)
        box.parts.closed_switches.add("lid")
        box.run(held)
        box.parts.closed_switches.clear()
        box.run(100)
    assert table.play("power-cut", "start", "code 3333")["state"] == "won"


def test_a_script_closes_the_switch_which_the_players_menu_no_longer_offers():
    table = started(CHEST, wiring=PROPS)
    table.box.press("*")
    assert "Switches" not in [label for label, _ in table.box.screen().items]
    assert table.play("set lid", "code 3333")["state"] == "won"


@pytest.mark.parametrize("language", ["en", "fr", "de", "es", "it"])
def test_the_host_releases_each_output_and_stands_in_for_the_switch(language):
    table = started(CHEST, language, wiring=PROPS)
    edges = pulses(table.box)
    open_props(table)
    for _prop in range(4):
        for key in "##8":
            table.box.press(key)
            table.box.run(500, 100)
    assert (lit(table.box), len(edges)) == ({"lamp", "chest"}, 2)
    assert list(table.box.firmware.activity.game.facts[-4:]) == [0, 0, 0, 1]
    assert not table.box.faults


def test_what_was_released_before_the_start_is_put_back_by_it():
    table = Table(CHEST, wiring=PROPS)
    open_props(table)
    table.box.press_deliberately("88##")
    assert lit(table.box) == {"chest"}
    assert table.play("start")["props"]["chest"] is False


def test_the_list_does_not_say_at_rest_of_what_may_stand_open():
    table = started(CHEST, wiring=PROPS)
    box = table.box

    def states():
        box.run(2000, 100)
        rows = box.load("gamebox.settings.props").PropList(box.firmware, box.firmware.board.props)
        return [rows.row(row)[1] for row in range(3)]

    assert states() == 3 * ["At rest"]
    table.play("code 1111", "code 2222")
    assert states() == 3 * ["Released"]
    table.play("power-cut", "keys *")
    assert states() == 3 * ["Released"]
    table.player._from_menu("Save and leave")
    assert states() == ["At rest", "Released", "Released"]
    box.power_off()
    box.power_on()
    assert states() == ["At rest", "Unknown", "Unknown"]


def test_a_crash_puts_outputs_at_rest():
    table = started(CHEST, wiring=PROPS)
    table.play("code 1111")
    table.box.press("2222#")
    assert lit(table.box) >= {"lamp", "latch"}
    table.box.screen().tick = None
    table.box.run(120, 120)
    assert table.box.crashes()
    assert not lit(table.box) & {"lamp", "latch"}


def test_the_self_test_tries_each_prop_and_shows_each_switch():
    box = SimulatedBox({}, wiring=PROPS)
    box.close("1")
    box.power_on()
    box.open("1")
    box.run(100)
    box.press_deliberately("####5885")
    assert (box.showing(), lit(box)) == ("PropTest", {"lamp", "chest"})
    assert "Open" in box.transcript.spoken()
    box.parts.closed_switches.add("lid")
    box.run(200)
    assert "Closed" in box.transcript.spoken()
    box.press("#")
    assert (box.showing(), "lamp" in lit(box)) == ("Summary", False)


def spoilt(change):
    stored = json.loads(PROPS.to_json())
    change(stored)
    return json.dumps(stored).encode()


@pytest.mark.parametrize(
    "stored",
    [
        PROPS.to_json()[:-9],
        spoilt(lambda stored: stored.update(version=4)),
        spoilt(lambda stored: stored["outputs"][2].update(mode="motor")),
        spoilt(lambda stored: stored["outputs"][2].update(angles=[0])),
        spoilt(lambda stored: stored["outputs"][1].update(ms="long")),
        spoilt(lambda stored: stored["inputs"][0].update(pin=17)),
        spoilt(lambda stored: stored["inputs"][0].update(pin=2)),
    ],
    ids=["cut short", "too new", "mode", "angles", "ms", "pin twice", "keypad's pin"],
)
def test_a_wiring_that_cannot_be_read_drives_no_props_pin(stored):
    box = SimulatedBox({}, wiring=PROPS)
    box.flash.files["/wiring.json"] = stored
    box.power_on()
    assert box.showing() == "AdventureList"
    assert not (box.parts.high_pins | box.parts.low_pins) & {15, 17, 18, 19}


def test_a_stored_wiring_of_version_2_still_opens():
    stored = (SAMPLES / "formats/1.1/wiring.json").read_bytes()
    assert Wiring.from_json(stored) == PROPS
    box = SimulatedBox({}, wiring=PROPS)
    box.flash.files["/wiring.json"] = stored
    box.power_on()
    assert [each.flag for each in box.firmware.board.props.outputs] == ["lamp", "latch", "chest"]


def test_a_normally_closed_switch_sets_its_flag_by_opening(tmp_path):
    stored = (SAMPLES / "formats/1.2/wiring.json").read_bytes()
    board = tmp_path / "mine.toml"
    board.write_text("[inputs.lid]\npin = 18\ninvert = true\n[inputs.drawer]\npin = 19\n")
    wiring = read_board(board)
    assert (wiring.to_json(), Wiring.from_json(stored)) == (stored.strip(), wiring)
    table = started(CHEST, wiring=wiring)
    box, game = table.box, table.box.firmware.activity.game
    box.run(500)
    assert (box.parts.level(18), bool(game.facts[-1])) == (0, False)
    box.parts.closed_switches.add("lid")
    box.run(100)
    assert (box.parts.level(18), bool(game.facts[-1])) == (1, True)
