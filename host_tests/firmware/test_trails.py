"""A trail on the box, and what trails and decks share: fractions, timed hints and waits."""

import re

import pytest

from escapement.hardware.boards.wiring import read_board
from host_tests.firmware.playing import SAMPLES, Table, started
from host_tests.firmware.tour import choose

ORCHARD = SAMPLES / "formats/1.2/trail/source"
WON = (ORCHARD.parent / "won.script").read_text("utf-8").splitlines()
KEYPADS = ["reference", "keypad-3x4"]


def one(puzzle):
    return started(f"title: T\npuzzles:\n  A: {{ask: Well, {puzzle}}}")


def after(table, keys):
    """What is on the screen, for players who take their time."""
    for key in keys:
        table.box.press(key)
        table.box.run(2000, 500)
    return " ".join(table.box.texts())


@pytest.mark.parametrize("keypad", KEYPADS)
def test_the_screen_alone_leads_through_a_trail(keypad):
    table = Table(ORCHARD, wiring=read_board(keypad))
    assert "I have rungs" in after(table, "#")
    assert re.search(r"0/4 Gate .* 0 Hint # Answer", after(table, "*"))
    assert "You climb me." in after(table, "0#")
    assert "I have rungs" in after(table, "##")
    assert "# Question, hint" in after(table, "#")
    assert "I have rungs" in after(table, "##")
    table.play("answer steps")
    assert "Pear tree Sundial" in after(table, "5")
    assert "shadow shortest" in after(table, "8#")
    assert table.play("power-cut")["puzzle"] == "Sundial"
    assert "What share fell?" in table.text("answer noon").partition("Listen for the bell.")[2]


@pytest.mark.parametrize("keypad", KEYPADS)
def test_no_screen_of_a_trail_speaks_of_cards(keypad):
    table = started(ORCHARD, wiring=read_board(keypad))
    after(table, "*")
    for label in [label for label, *_ in table.box.screen().items]:
        fresh = started(ORCHARD, wiring=read_board(keypad))
        after(fresh, "*")
        choose(fresh.box, label)
        after(fresh, "#8#8#")
        table.box.ever_shown |= fresh.box.ever_shown
    assert table.play(*WON, "review")["state"] == "won"
    after(table, "8888#8888")
    shown = " ".join(table.box.ever_shown - {"Timer for any deck"}).replace("QR code", "")
    assert "Solved Shed" in shown
    assert re.findall(r"(?i)\b(?:card|sum|hidden|deck|machine|code)s?\b", shown) == []


@pytest.mark.parametrize(
    ("answer", "typed", "is_free"),
    [
        *(("lantern", each, True) for each in ("lanten", "lanterns", "lantirn", "latnern")),
        ("lantern", "lamtirn", False),
        ("lamp", "lamb", False),
        ("ladder, answers: {adder: {wrong: true}}", "adder", False),
    ],
)
def test_a_slip_of_spelling_costs_nothing(answer, typed, is_free):
    report = one(f"answer: {answer}").play(f"answer {typed}")
    assert report["state"] == "running"
    assert ("check the spelling" in report["text"]) == is_free == (report["remaining"] == 3600)


@pytest.mark.parametrize(
    ("puzzle", "wrong", "right"),
    [
        ("answer: 3/4", "4/3", "6/8"),
        ("answer: ¾", "34", "0.75"),
        ("answer: 3/4, machine: {type: number, lowest: true}", "6/8", "3/4"),
        ("answer: '3,5'", "35", "3.5"),
        ("answer: 90°", "9", "90°"),
        ("answer: NOON, machine: {type: order, items: [O, N, N, O]}", "N, N, O, O", "N, O, O, N"),
    ],
)
def test_an_answer_is_judged_by_what_it_is_worth(puzzle, wrong, right):
    reports = one(puzzle).reports(f"answer {wrong}", f"answer {right}")
    assert [(each["state"], each["remaining"]) for each in reports] == [
        ("running", 3540),
        ("won", 3540),
    ]


@pytest.mark.parametrize(("keypad", "keys"), [("reference", "A"), ("keypad-3x4", "##")])
def test_a_hint_leads_back_to_the_answer(keypad, keys):
    source = "title: T\npuzzles: {A: {ask: Well, answer: 4, hints: {say: Even., free: true}}}"
    table = Table(source, wiring=read_board(keypad))
    assert "# Hint" in after(table, "#")
    assert "Even." in after(table, keys)
    assert "Right!" in after(table, "#4#")


@pytest.mark.parametrize(
    ("puzzle", "keys"),
    [
        ("answer: 5/8", "5*8#"),
        ("answer: 5/8", "4**5*9*5*8#"),
        ("answer: 3/2", "1*#5#"),
        ("answer: -1/2", "##1*2#"),
        ("answer: ad", "2131#"),
        ("answer: b, machine: {type: pick, items: [a, b, c]}", "##8#"),
        ("answer: 'a, b', machine: {type: pick, items: [a, b, c]}", "2####85#"),
    ],
)
def test_the_keys_that_a_slow_newcomer_tries_are_right(puzzle, keys):
    table = Table(f"title: T\npuzzles: {{A: {{{puzzle}}}}}", wiring=read_board("keypad-3x4"))
    assert "Right!" in after(table, "#" + keys)


def test_a_misspelt_word_is_cleared_for_the_next_try():
    table = Table("title: T\npuzzles: {A: {answer: adgjm}}")
    assert "check the spelling" in after(table, "#23465#")
    assert "Right!" in after(table, "#23456#")


def test_the_decimal_mark_is_the_languages():
    assert "1,5_" in after(Table("title: T\npuzzles: {A: {answer: 3/2}}", "fr"), "#1*#5")


@pytest.mark.parametrize("answer", ["1", "cat"])
def test_a_wait_counts_down_on_its_notice_and_on_the_answer_screen(answer):
    table = Table(f"title: T\npenalties: {{wait: 15s}}\npuzzles: {{A: {{answer: {answer}}}}}")
    assert "0:15" in after(table, "#2#")
    table.box.game_time_runs = True
    table.box.run(2500, 500)
    assert "0:13" in after(table, "")
    assert re.search(r"# 0:(09|10)", after(table, "#3"))
    after(table, "#")
    table.box.run(10_000, 500)
    assert "The wait is over." in after(table, "")


def test_the_wait_for_a_hint_counts_down():
    table = Table("title: T\npuzzles: {A: {answer: 1, hints: {say: Odd., at: 15s}}}")
    assert "0:15" in after(table, "#A")
    table.box.game_time_runs = True
    table.box.run(5500, 500)
    assert "0:10" in after(table, "")


@pytest.mark.parametrize(("penalty", "stars"), [("10s", 4), ("0s", 5)])
def test_guessing_costs_stars_as_asking_does(penalty, stars):
    table = started(f"title: T\npenalties: {{machine: {penalty}}}\npuzzles: {{A: {{answer: 4}}}}")
    assert table.score(*(f"answer {guess}" for guess in "1234"))["stars"] == stars


def test_a_timed_hint_counts_from_its_puzzles_turn_and_holds_the_solution():
    table = started("""
        title: T
        puzzles:
          A: {answer: 1}
          B: {answer: 2, hints: {say: Even., at: 2:00}, solution: Two.}
        """)
    assert "comes in 0:01" in table.text("wait 5:00", "answer 1", "wait 1:59", "hint")
    assert table.score("hint")["hints"] == 0
    assert "Even." in table.text("wait 1s", "hint")
    assert "Two." in table.text("hint")


@pytest.mark.parametrize(
    ("source", "step"),
    [
        ("puzzles: {A: {answer: 1234}}", "answer"),
        ("cards: {1: {answers: {1234: {win: yes}}}}", "code"),
    ],
)
def test_no_power_cut_shortens_a_wait(source, step):
    table = started(f"title: T\npenalties: {{wait: 30s}}\n{source}")
    early = table.play(f"{step} 1111", "power-cut", "start", "wait 29s", f"{step} 1234")
    assert (early["state"], early["text"][-18:]) == ("running", "try again in 0:01.")
    assert table.play("wait 1s", f"{step} 1234")["state"] == "won"


def test_an_event_with_nothing_to_say_shows_nothing():
    table = started("title: T\nflags: f\nevents: {at: 5s, sets: f}\ncards: {1: {hints: Look.}}")
    table.box.game_time_runs = True
    table.box.run(8000, 500)
    assert table.box.showing() == "Clock"
    assert table.box.screen().play.game.facts[-1]
