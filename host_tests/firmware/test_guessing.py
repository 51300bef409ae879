"""A lock's tries are used however it is guessed at, and only a real guess costs anything."""

import pytest

from host_tests.firmware.playing import started

SAFE = """
    title: Safe
    flags: [alarm]
    cards:
      1: {tries: 3, answers: {1234: {win: true, say: Out.}}}
      2:
        machine: {type: pick, items: [Red, Blue, Green]}
        answers:
          Red: Defused.
          Blue: {wrong: true, lose: true, say: Boom.}
          Green: {wrong: true, sets: alarm, say: A bell.}
      3: {answers: {555: Short., 556: {wrong: true, lose: true}}}
      4: {machine: {type: dials, wheels: 2, symbols: [A, B]}, tries: 1, answers: {B B: Click.}}
      5:
        machine: {type: form, fields: {Who: [Cook, Maid]}}
        answers: {Cook: {wrong: true, lose: true}, Maid: Yes.}
      6: {machine: {type: order, items: [B, A]}, answers: {"A, B": Sorted.}}
      7:
        machine:
          {type: device, submit: true, state: {n: {max: 2}}, keys: {5: n = 1}, draw: "text(0,0,n)"}
        answers: {up: {when: n == 1, say: Up.}}
"""
TWO_LOCKS = SAFE + "      8: {answers: {8888: Eight.}}\n"


@pytest.mark.parametrize("source", [SAFE, TWO_LOCKS], ids=["alone", "one of two"])
def test_three_tries_are_three_tries(source):
    table = started(source)
    assert table.text("code 1111").endswith("Tries left: 2")
    reports = table.reports("code 1111", "code 2222", "code 3333", "code 1234")
    assert [each["state"] for each in reports] == ["running", "running", "lost", "lost"]


def test_the_box_asks_which_lock_alike_for_a_right_code_and_a_wrong_one():
    table = started(TWO_LOCKS)
    asked = []
    for code in ("1111", "1234"):
        table.play("start", f"keys {code}#")
        asked.append(table.box.pixels())
    assert asked[0] == asked[1]
    assert table.text("keys 8#") == "Wrong code. You lose 1:00."
    assert table.text("start", "keys 1111#2#") == "That card takes no code."
    assert table.text("code 8888") == "Eight."
    assert table.play("code 1234")["state"] == "won"


def test_a_code_that_was_wrong_on_another_lock_is_no_free_guess():
    assert started(TWO_LOCKS).text("machine 8 1111", "machine 1 1111").endswith("Tries left: 2")


def test_a_code_of_another_length_uses_no_try():
    assert started(SAFE).text("code 111") == "Wrong code. You lose 1:00."


def test_not_yet_does_not_give_the_right_code_away():
    table = started(SAFE.replace("{tries: 3,", "{tries: 3, after: 3,"))
    assert table.play("code 1111") == table.play("code 1234")
    assert table.text("code 555", "code 1111").endswith("Tries left: 2")


def test_a_solved_lock_neither_loses_the_game_nor_sets_a_flag():
    table = started(SAFE)
    table.play("machine 2 Red", "code 555")
    for step in ("machine 2 Blue", "machine 2 Green"):
        assert table.text(step).endswith("Wrong answer. It is solved: no time lost.")
    assert table.play("code 556")["state"] == "running"
    assert not table.box.firmware.activity.holds("alarm")


@pytest.mark.parametrize("card", [2, 4, 5, 6, 7])
def test_ok_on_a_machine_that_nobody_has_touched_costs_nothing(card):
    table = started(SAFE)
    table.play(f"keys {card}B")
    while table.box.showing() == "Tale":
        table.slowly("#")
    table.box.run(1000, 500)
    report = table.play("keys #")
    assert (report["text"], report["remaining"]) == ("Nothing was entered.", 3600)
