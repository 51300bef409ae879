"""Hints, solutions and hidden objects."""

import pytest

from host_tests.firmware.playing import started

HINTS = """
    title: Hints
    cards:
      8:
        hints: [One., {say: Free., free: true}, {say: Lapses., until: [9, 7]}, Last.]
        solution: Solved.
      9:
        hints: [Nine., Nine again.]
        answers: {1234: Open.}
      7: {answers: {4321: Open.}}
      6: {name: No hints}
      B: {number: 61, hints: Letter.}
"""
DECK = """
    title: Deck
    minutes: 40
    start: S
    cards:
      S: {shows: [10, 20, 30], hides: {1: Under the mat.}}
      5: {hides: {2: Behind the first.}}
      1: {shows: 5}
      2: {name: Clue}
      10:
        clues: 2
        answers: {1111: {reveals: 11}}
      11: {hides: {3: {say: In the safe., at: 2:00}}}
      3: {name: Key}
      20: {hides: {4: }}
      4: {name: Spare}
      30: {clues: 3, answers: {3333: {win: true}}}
"""


def said(table, *steps):
    return [report["text"].split("\n")[-1] for report in table.reports(*steps)]


def test_hints_come_in_order_and_each_counts_once():
    table = started(HINTS)
    assert said(table, *["hint 8"] * 5) == ["One.", "Free.", "Lapses.", "Last.", "Solved."]
    again = table.play("hint 08")
    assert again["text"] == "One.\nFree.\nLapses.\nLast.\nSolved."
    assert again["score"]["hints"] == 4


def test_a_hint_lapses_once_one_of_its_locks_is_solved():
    table = started(HINTS)
    assert said(table, "code 1234", *["hint 8"] * 3)[1:] == ["One.", "Free.", "Last."]


def test_the_solution_can_be_declined():
    table = started(HINTS)
    report = table.play(*["hint 8"] * 4, "keys 8A*")
    assert "Solved." not in report["text"]
    assert report["score"]["hints"] == 3


def test_the_hints_of_a_solved_lock_are_free():
    report = started(HINTS).play("hint 9", "code 1234", "hint 9")
    assert (report["text"], report["score"]["hints"]) == ("Nine again.", 1)


def test_no_card_and_no_hints_look_the_same():
    table = started(HINTS)
    screens = {(table.text("review", f"keys A{n}#"), table.box.pixels()) for n in (6, 5, 10**12)}
    assert len(screens) == 1
    assert table.score("review")["hints"] == 0


@pytest.mark.parametrize("keys", ["A61#", "61A", "61##", "*#61#"])
def test_every_way_of_asking(keys):
    assert started(HINTS).slowly(keys)["text"] == "Letter."


def test_hidden_objects_come_nearest_first_and_only_within_reach():
    table = started(DECK)
    offered = said(table, *["hidden"] * 4)
    assert offered[:3] == ["Take card 1.", "Take card 4.", "Take card 2."]
    assert offered[3].startswith("No hidden object")
    report = table.play("code 1111", "hidden")
    assert "In the safe." in report["text"]
    assert report["score"]["hints"] == 4


def test_a_solved_lock_proves_the_objects_that_it_needed():
    table = started(DECK)
    assert said(table, "code 1111", "hidden", "hidden")[1:] == ["Take card 4.", "Take card 3."]


def test_naming_the_card_and_skipping_are_free():
    report = started(DECK).play("keys A#00")
    named = [line for line in report["text"].splitlines() if line.startswith("Search")]
    assert named == ["Search card S.", "Search card 20.", "Search card 5."]
    assert report["score"]["hints"] == 0


def test_automatic_mode_gives_each_free_when_due_and_within_reach():
    table = started(DECK, automatic=1)
    assert table.text("wait 7:59") == ""
    assert "Under the mat." in table.text("wait 1s")  # the first of four, at a fifth of the limit
    report = table.play("code 1111")
    assert "In the safe." in report["text"]  # due since 2:00, but out of reach until now
    late = table.play("wait 40:00")
    assert "Take card 4." in late["text"]
    assert "Take card 2." not in late["text"]
    assert late["score"]["hints"] == 0


def test_a_box_only_table_goes_by_after_then_at_then_file_order():
    table = started("""
        title: T
        cards:
          1:
            hides: {11: {say: x, after: 9}, 12: {say: x, at: 9:00}, 13: {say: x, at: 1:00}, 14: x}
          9: {answers: {1234: Open.}}
    """)
    taken = said(table, "hidden", "hidden", "hidden", "code 1234", "hidden")
    assert taken == ["Take card 13.", "Take card 12.", "Take card 14.", "Open.", "Take card 11."]
