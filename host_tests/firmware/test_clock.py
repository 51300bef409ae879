"""Time: pauses, penalties, overtime and events."""

import pytest

from host_tests.firmware.looking import InspectedBox
from host_tests.firmware.playing import Table, started
from host_tests.firmware.tour import choose

TIMED = """
    title: Timed
    minutes: 10
    penalties: {button: 3:00}
    events:
      - {at: 2:00, say: Two played., time: -1:00}
      - {left: 5:00, say: Five left.}
      - {at: 30s, after: 1, say: Soon after.}
      - {at: 8:00, unless: 1, say: Still stuck.}
    cards:
      1:
        hints: >
          A hint that is long enough to need a second page,
          because it runs on and on and on and on, and on and on again, well past the first.
        answers: {1234: Open.}
      2:
        machine: {type: number}
        answers: {5: {say: Out., win: true}}
"""


def let_time_pass(box, seconds):
    """Without the return to the clock that a `wait` step begins with."""
    box.game_time_runs = True
    box.run(1000 * seconds, 500)
    box.game_time_runs = False


@pytest.fixture
def table():
    return started(TIMED)


def test_a_pause_stops_the_clock(table):
    report = table.play("wait 10s", "pause", "wait 5:00")
    assert (report["state"], report["remaining"]) == ("paused", 590)
    assert "PAUSED" in "".join(table.box.texts())


@pytest.mark.parametrize(
    "step", ["hint 1", "hint 99", "hidden", "code 1111", "machine 2", "penalty"]
)
def test_submitting_ends_a_pause(table, step):
    assert table.play("pause", step)["state"] == "running"


@pytest.mark.parametrize("step", ["review", "keys A1", "keys D*"])
def test_looking_does_not(table, step):
    assert table.play("pause", step)["state"] == "paused"


@pytest.mark.parametrize("keys", ["1A", "A12", "2B7", "*", "D"])
def test_the_time_runs_and_stays_in_view_on_every_screen(table, keys):
    table.play(f"keys {keys}")
    let_time_pass(table.box, 61)
    assert "8:59" in table.box.texts()


def test_one_ok_too_many_does_not_pause(table):
    assert table.slowly("1A###")["state"] == "running"
    assert table.slowly("#")["state"] == "paused"


def test_messages_page_both_ways(table):
    table.play("keys 1A")
    first = table.box.pixels()
    table.play("keys #")
    assert table.box.pixels() != first
    table.play("keys *")
    assert table.box.pixels() == first


def test_play_goes_on_in_overtime(table):
    report = table.play("wait 9:30")
    assert "Time is up" in report["text"]
    assert (report["state"], report["remaining"]) == ("running", -30)
    assert table.text("wait 1:00") == ""


@pytest.mark.parametrize(("wait", "count"), [("1:00", 0), ("1:01", 1)])
def test_a_penalty_can_be_undone_for_a_minute(table, wait, count):
    table.play("penalty", f"wait {wait}", "keys *88888##0")
    score = table.score("power-cut")
    assert score["penalties"] == {"count": count, "lost": 180 * count}


def test_events_fire_once_each_at_its_moment(table):
    assert table.text("wait 1:59") == ""
    report = table.play("wait 1s")
    assert report["text"] == "Two played.\nYou lose 1:00."
    assert (report["remaining"], report["score"]["penalties"]["count"]) == (420, 0)
    assert table.text("wait 1:59") == ""
    assert table.text("wait 1s") == "Five left."
    assert table.text("wait 4:00") == "Still stuck."
    assert table.text("power-cut", "start", "wait 30s") == ""


def test_one_long_wait_is_the_same_as_many_short_ones(table):
    table.play("wait 9:00")
    times = [line for line in table.text("review").splitlines() if line.endswith("Event")]
    assert times == ["8:00 Event", "4:00 Event", "2:00 Event"]


def test_a_penalty_brings_on_an_event_by_the_clock(table):
    assert table.text("penalty", "penalty").endswith("Five left.")


def test_after_and_unless(table):
    assert table.text("wait 10s", "code 1234", "wait 29s") == ""
    assert table.text("wait 1s") == "Soon after."
    assert "Still stuck." not in table.text("wait 8:00")


@pytest.mark.parametrize(("begun", "rest"), [("12", "34#"), ("C12", "34#"), ("1B12", "34#")])
def test_an_event_never_swallows_what_is_being_typed(table, begun, rest):
    table.play("wait 1:55", f"keys {begun}")
    let_time_pass(table.box, 10)
    assert table.text(f"keys {rest}") == "Open."
    assert "Two played." in table.text("wait 1s")


@pytest.mark.parametrize(("seconds", "comes_back"), [(6, True), (10, False)])
def test_typing_over_an_event_brings_it_back_unless_there_was_time_to_read_it(
    table, seconds, comes_back
):
    table.play("wait 1:55")
    let_time_pass(table.box, seconds)
    assert table.text("keys 1234#") == "Open."
    assert ("Two played." in table.text("wait 1s")) == comes_back


def test_no_stale_event_comes_after_the_win(table):
    table.play("wait 1:55", "keys 2B5")
    let_time_pass(table.box, 10)
    assert table.text("keys #") == "Out."
    assert "Two played." not in table.text("wait 1s") + table.text("power-cut")
    assert table.box.showing() == "Result"


def test_an_event_not_yet_read_outlives_a_power_cut(table):
    table.play("wait 1:55", "keys 12")
    let_time_pass(table.box, 10)
    assert "Two played." in table.text("power-cut")


def test_an_event_can_win():
    table = started("title: T\nevents: {at: 1:00, say: Saved., win: true}\ncards: {1: {hints: x}}")
    report = table.play("wait 5:00")
    assert (report["text"], report["state"], report["score"]["total"]) == ("Saved.", "won", 60)


def test_only_a_game_without_a_win_can_be_finished(table):
    assert table.play("finish")["state"] == "running"
    assert started("title: T\ncards: {1: {hints: x}}").score("wait 1:00", "finish")["stars"] == 5


def test_the_plain_timer_has_its_own_minutes_and_penalty_and_is_saved():
    box = InspectedBox({})
    box.power_on()
    box.press_deliberately("#20#3##D##")
    box.run(1000, 100)
    box.power_off()
    box.power_on()
    box.press("#")
    game = box.firmware.activity.game
    assert (game.state, game.remaining()) == ("paused", 17 * 60)
    box.press("*")
    choose(box, "Finish")
    box.press("#")
    box.run(200)
    assert "3:00" in box.texts()
    assert box.showing() == "Result"


@pytest.mark.parametrize(("gap", "state"), [(100, "ready"), (700, "running")])
def test_only_a_double_press_after_the_intro_fails_to_start_the_clock(gap, state):
    table = Table("title: T\nintro: Short.\ncards: {1: {hints: x}}")
    table.play("keys *")
    choose(table.box, "The story")
    table.box.press("#")
    table.box.run(gap)
    assert table.play("keys #")["state"] == state


@pytest.mark.parametrize(("minutes", "named"), [(15, True), (16, False)])
def test_a_short_game_names_the_letter_keys_throughout(minutes, named):
    table = started(f"title: T\nminutes: {minutes}\ncards: {{1: {{hints: x}}}}")
    table.play("wait 1:00", "keys 53")
    assert ("Machine" in table.box.texts()) == named
