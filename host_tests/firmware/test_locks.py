"""Codes and answers: which lock takes one, and what follows."""

import pytest

from host_tests.firmware.playing import Table, started

LOCKS = """
    title: Locks
    minutes: 10
    penalties: {code: 30s, machine: 45s}
    answers:
      7777: A joke.
      8888: {say: A free joke., time: 0s}
      9999: {say: A present., time: +2:00}
    cards:
      10:
        answers:
          1111: {say: First., reveals: [4, B], discards: 10, gives: blue 6, time: +1:00}
          1112: Also first.
          3333: {say: Nearly first., wrong: true, time: -10s}
          4444: {say: Nearly too., wrong: true}
        otherwise: It rattles.
      20:
        after: 10
        not_yet: Still bolted.
        answers: {1111: Second., 2222: Second too.}
      30:
        after: 20
        answers:
          3333: {say: Out., win: true}
      40:
        machine: {type: number}
        answers: {007: Open.}
      50:
        machine: {type: number}
        answers: {}
"""


@pytest.fixture
def table():
    return started(LOCKS)


def test_a_right_answer_tells_all_that_follows(table):
    report = table.play("wait 2:00", "code 1111")
    told = ["First.", "Take cards 4, B.", "You get blue +6.", "Discard 10.", "You gain 1:00."]
    assert report["text"].splitlines() == told
    assert (report["remaining"], report["score"]["total"]) == (540, 60)


def test_a_solved_lock_only_repeats_its_message(table):
    report = table.play("code 1112", "machine 10 1111")
    assert report["text"] == "Also first."
    assert report["score"]["total"] == 0


def test_a_wrong_code_costs_once(table):
    first, again, by_card = table.reports("code 5555", "code 5555", "machine 10 5555")
    assert first["text"] == "Wrong code. You lose 0:30."
    assert "Already tried" in again["text"]
    assert by_card["text"].startswith("It rattles. Already tried")
    assert by_card["score"]["codes"] == {"count": 1, "lost": 30}


def test_each_machine_remembers_its_own_wrong_answers(table):
    score = table.score("machine 40 7", "machine 40 7", "machine 50 7", "code 0007")
    assert score["machines"] == {"count": 2, "lost": 90}
    assert score["codes"] == {"count": 1, "lost": 30}


def test_near_misses_cost_their_own_time_or_the_usual(table):
    assert table.text("code 4444") == "Nearly too.\nYou lose 0:30."
    assert table.text("code 7777") == "A joke.\nYou lose 0:30."
    assert table.score("machine 10 3333", "code 4444")["codes"] == {"count": 3, "lost": 70}


def test_a_near_miss_of_no_time_is_not_counted(table):
    report = table.play("code 8888", "code 8888")
    assert report["text"] == "A free joke."
    assert report["score"]["codes"] == {"count": 0, "lost": 0}


def test_a_present_is_given_once(table):
    score = table.score("wait 3:00", "code 9999", "code 9999")
    assert (score["total"], score["codes"]["count"]) == (60, 0)


@pytest.mark.parametrize(
    "step", ["code", "code 111", "code 11111", "machine 99 1", "machine 40", "machine 10 12"]
)
def test_what_cannot_be_an_answer_is_refused_free(table, step):
    report = table.play(step)
    assert report["text"]
    assert report["remaining"] == 600


def test_too_early_is_free_and_solves_nothing(table):
    assert table.text("code 2222") == table.text("machine 20 2222") == "Still bolted."
    assert table.text("code 3333").startswith("Not yet")  # ahead of the near miss on card 10
    assert table.play("code 1112", "code 3333")["state"] == "running"
    assert table.score("review")["total"] == 0


def test_a_code_goes_to_an_unsolved_lock_before_a_solved_one(table):
    said = [report["text"].split("\n")[0] for report in table.reports(*["code 1111"] * 3)]
    assert said == ["First.", "Second.", "First."]


def test_a_code_card_opened_by_number_takes_only_its_own(table):
    report = table.play("machine 10 2222")
    assert report["text"] == "It rattles. You lose 0:30."
    assert report["score"]["machines"]["count"] == 0


@pytest.mark.parametrize("keys", ["C1112#", "1112C", "1112#", "10B1112#", "B10#1112#", "9*1112#"])
def test_every_way_of_typing_a_code(table, keys):
    assert table.text(f"keys {keys}") == "Also first."


def test_a_number_no_longer_than_a_card_number_opens_the_choices():
    table = started("title: T\ncards:\n  1200: {hints: Hm.}\n  5: {answers: {1234: Yes.}}")
    table.play("keys 1234#")
    choices = table.box.texts()
    table.play("review", "keys 1200#")
    assert [text.replace("1234", "1200") for text in choices] == table.box.texts()
    assert table.slowly("#")["text"] == "Hm."


def test_nothing_counts_before_the_start_or_after_the_win():
    table = Table(LOCKS)
    assert table.play("code 5555", "penalty", "wait 1:00", "pause")["state"] == "ready"
    won = table.play("start", "code 1112", "code 2222", "code 3333")
    after = table.play("wait 5:00", "code 5555", "penalty", "start", "power-cut")
    assert won["score"]["total"] == 0
    assert (after["state"], after["score"]) == ("won", won["score"])
