"""The host is in charge of the time and of what errors cost, and the box keeps the results."""

import pytest

from host_tests.firmware.looking import InspectedBox
from host_tests.firmware.playing import Table, started
from host_tests.firmware.tour import choose

GAME = """
    title: Cellar
    minutes: 10
    events:
      - {left: 2:00, say: Two left.}
    cards:
      1: {hints: Look up., solution: It is 1234., answers: {1234: Open.}}
      2: {hints: Count., answers: {5678: {say: Out., win: true}}}
      3: {hints: Add., solution: Add 3 and 4.}
      4: {machine: number, tries: 1, answers: {7: Seven.}}
"""


def host(table, *choices):
    """Each choice is a row of the host's menu, and the keys that follow it."""
    table.box.press("*")
    choose(table.box, "For the host")
    for row, keys in choices:
        choose(table.box, row)
        table.box.press_deliberately(keys)
    return table.box.transcript.spoken()


def kept(box):
    results = box.load("gamebox.storage.results")
    return [results.parse(line).numbers for name in results.shelf() for line in results.lines(name)]


def test_a_longer_limit_moves_the_clock_its_events_and_the_stars_and_sets_no_best_score():
    table = Table(GAME)
    host(table, ("Time limit", "20#"))
    assert table.play("start", "power-cut", "start")["remaining"] == 20 * 60
    assert table.text("wait 17:59") == ""
    assert table.text("wait 1s") == "Two left."
    assert table.score("code 5678")["stars"] == 5
    assert "Adjusted game" in table.box.texts()
    assert "/save/scores" not in table.box.flash.files


def test_free_errors_cost_no_time_and_no_last_try():
    table = Table(GAME)
    host(table, ("Free errors", ""), ("Team number", "7#"))
    table.play("keys *")
    assert "Free errors, Team 7" in table.box.texts()
    table.play("start", "power-cut", "code 1111", "penalty", "machine 4 1")
    report = table.play("machine 4 2")
    assert (report["state"], report["remaining"]) == ("running", 600)
    assert report["text"] == "Wrong answer."
    table.play("code 5678")
    assert "Adjusted game" in table.box.texts()


def test_with_free_errors_a_last_try_that_loses_nothing_still_gives_its_outcome():
    table = Table(GAME.replace("tries: 1,", "tries: 1, spent: {reveals: 9, time: -1:00},"))
    host(table, ("Free errors", ""))
    report = table.play("start", "machine 4 1")
    assert (report["text"].splitlines()[-1], report["remaining"]) == ("Take card 9.", 600)


def test_the_hosts_choices_replace_no_saved_game_until_the_clock_starts():
    table = started(GAME)
    table.play("hint 1", "keys *")
    choose(table.box, "Save and leave")
    table.slowly("#0#")
    host(table, ("Time limit", "20#"))
    report = table.play("power-cut")
    assert (report["remaining"], report["score"]["hints"]) == (600, 1)


def prepare(table):
    host(table, ("Time limit", "20#"), *3 * [("Free errors", "")], ("Team number", "7#"))


def test_the_hosts_choices_survive_the_switch_before_the_start_and_last_for_one_game():
    table = Table(GAME)
    prepare(table)
    report = table.play("power-cut", "power-cut")
    assert (report["state"], report["remaining"]) == ("ready", 1200)
    assert "Free errors, Team 7" in table.box.texts()
    assert table.play("start", "code 1111", "power-cut")["remaining"] == 1200
    table.play("code 5678", "keys *")
    assert [(each["team"], each["limit"]) for each in kept(table.box)] == [(7, 1200)]
    choose(table.box, "Back to the list")
    assert table.play("start", "code 1111")["remaining"] == 540


def test_what_is_prepared_for_one_game_waits_while_another_is_played():
    table = Table(GAME)
    prepare(table)
    table.play("keys *", "keys *")
    choose(table.box, "Back to the list")
    table.slowly("8###")  # the plain timer
    host(table, ("Team number", "3#"))
    assert table.slowly("*#")["remaining"] == 3600
    table.box.power_off()
    table.box.power_on()
    table.slowly("*##")
    assert table.play("start")["remaining"] == 1200


def test_a_full_box_says_that_it_cannot_keep_the_hosts_choices():
    table = Table(GAME)
    table.box.flash.full = True
    assert "cannot save" in host(table, ("Time limit", "20#"))


@pytest.mark.parametrize("wait", [0, 200], ids=["at once", "on the message"])
@pytest.mark.parametrize(("keys", "ending"), [("5678#", 0), ("4B1#", 1)], ids=["won", "lost"])
def test_a_result_is_stored_though_its_last_message_is_never_closed(keys, ending, wait):
    table = started(GAME.replace("tries: 1,", "tries: 1, spent: {lose: true},"))
    box = table.box
    box.press(keys[:-1])
    box.close("#")
    while table.player.state() == "running":
        box.run(4)
    box.open("#")
    box.run(wait)
    assert box.showing() == "Tale"
    assert not wait or len(kept(box)) == 1
    box.power_off()
    box.power_on()
    box.press_deliberately("*8#####")  # the plain timer takes its place
    assert box.load("gamebox.storage.saved_game").load().adventure == ""
    assert [result["ending"] for result in kept(box)] == [ending]
    best = box.load("gamebox.storage.scores").Scores().best(table.adventure.id)
    assert best == (None if ending else [5, 0, 0])


def test_a_pause_that_ends_by_switching_off_is_counted():
    table = started(GAME)
    table.play("pause", "wait 5:00", "power-cut", "code 5678")
    assert 290 <= kept(table.box)[0]["paused"] <= 300


def test_minutes_are_added_and_taken_in_play_but_never_the_last():
    table = started(GAME)
    host(table, ("Add minutes", "5#"))
    assert table.play("power-cut")["remaining"] == 15 * 60
    assert "From 1 to 14 minutes" in host(table, ("Take minutes", "15#"))
    assert table.play("keys 5#")["remaining"] == 600
    assert "Limit 15:00" in table.text("review")
    table.play("code 5678")
    assert "Adjusted game" in table.box.texts()


def test_a_team_number_alone_leaves_the_game_as_it_is_and_pauses_are_counted():
    table = Table(GAME)
    host(table, ("Team number", "12#"))
    table.play("start", "pause", "wait 1:00", "start", "power-cut", "wait 30s", "code 5678")
    assert "Paused 1:30 Best score!" in table.box.transcript.spoken()
    (result,) = kept(table.box)
    assert (result["team"], result["paused"], result["adjusted"]) == (12, 90, 0)


def test_giving_up_shows_a_result_and_the_solutions_that_remain():
    table = started(GAME)
    box = table.box
    table.play("code 1234", "keys *")
    choose(box, "Give up")
    box.press("#")
    box.power_off()
    box.power_on()
    box.press_deliberately("#")
    assert box.transcript.spoken().startswith("Given up")
    box.press_deliberately("#")
    assert box.transcript.body() == ["Chosen: Card 2", "Card 3", "Card 4"]
    box.press_deliberately("#")
    assert box.transcript.body() == ["Count.", "Code 5678", "Out."]
    box.press_deliberately("#8#")
    assert box.transcript.body() == ["Add 3 and 4."]
    assert [result["ending"] for result in kept(box)] == [2]


def test_a_result_is_kept_once_and_can_get_its_team_afterwards():
    table = started(GAME)
    table.play("hint 1", "code 5678", "power-cut", "keys *")
    choose(table.box, "Team number")
    table.play("keys 7#", "power-cut", "keys *")
    choose(table.box, "Back to the list")
    table.box.press("*")
    choose(table.box, "Results")
    assert table.box.transcript.body() == ["Chosen: Cellar"]
    table.box.press("#")
    assert table.box.transcript.body() == ["Chosen: Team 7 5★ 0:00"]


@pytest.mark.parametrize("held", [b"", b"x", b"a 1 2 9", b"a 1 b", b"\xff 1"])
def test_results_that_make_no_sense_are_passed_over(held):
    box = InspectedBox({})
    box.power_on()
    box.load("gamebox.storage.files").write("results", held)
    box.press("*")
    choose(box, "Results")
    assert "No game has ended" in box.transcript.spoken()
