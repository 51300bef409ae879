"""A check that ends with status 0 has proved the game."""

import json

import pytest
from click.testing import CliRunner

from escapement.adventure.devices import recall
from escapement.adventure.machines import panel
from escapement.commands import main
from host_tests.firmware.playing import Table
from host_tests.tools.analysis.checker.decks import write

KETTLE = """
    minutes: 5
    start: 1
    events: {left: 0s, lose: true}
    cards:
      1:
        machine:
          type: device
          state: {heat: {max: 400}}
          keys: {1: pass}
          ticks: {per_second: 1, do: heat += 1}
          draw: text(0, 0, heat)
        answers: {boils: {when: heat == 360, win: true}}
"""
PUMP = """
    start: 1
    cards:
      1:
        machine:
          type: device
          state: {air: {max: 20}}
          keys: {1: air += 2}
          ticks: {per_second: 10, do: air -= 1}
          draw: text(0, 0, air)
        answers: {full: {when: air == 20, win: true}}
"""
TOLL = """
    minutes: 1
    penalties: {button: 2:00}
    start: 1
    events: {left: 0s, lose: true}
    cards:
      1: {leads_to: 2}
      2: {penalty: true, shows: 3}
      3: {answers: {1234: {win: true}}}
"""
WAIT = """
    minutes: 3
    penalties: {wait: 5:00}
    start: 1
    flags: [rung]
    events: {left: 0s, lose: true}
    cards:
      1:
        answers:
          1111: {wrong: true, sets: rung}
          1234: [{after: rung, win: true}, {wrong: true, time: 0s}]
"""
FORK = """
    start: 1
    cards:
      1: {answers: {1111: {reveals: 2}, 2222: {reveals: 3}}}
      2: {answers: {1234: {win: true}}}
      3: {}
"""
VAST = """
    start: 1
    flags: [jam]
    cards:
      1:
        machine:
          type: device
          state: {a: {max: 999}, b: {max: 999}}
          keys: {1: a += 1, 2: b += 1}
          draw: text(0, 0, a)
        answers:
          open: {when: b == 40 and a == 0, reveals: 2}
          stuck: {when: a == 700, wrong: true}
      2: {answers: {1234: [{unless: jam, win: true}, {wrong: true}]}}
"""
PROVED = VAST.replace("keys:", f"proof: {'2 ' * 40}\n          keys:")
BELL = """
    start: [1, 2, 3]
    flags: [rung, jam]
    cards:
      1: {answers: {1111: {sets: rung}}}
      2:
        machine:
          type: device
          state: {early: {max: 1}, late: {max: 1}}
          keys: {1: early = not rung, 2: late = rung}
          draw: text(0, 0, early)
        answers: {stuck: {when: early and late, wrong: true, sets: jam}}
      3: {answers: {1234: [{unless: jam, win: true}, {wrong: true}]}}
"""
TANGLE = f"""
    start: 1
    flags: &all [{", ".join(f"a{n}, b{n}" for n in range(11))}]
    inputs: *all
    cards:
      1:
        answers:
          1111: [{", ".join(f"{{after: [a{n}, b{n}]}}" for n in range(11))}, {{win: true}}]
"""
PINS = """
    start: [1, 2]
    cards:
      1: {gives: red 8, machine: {type: card, pins: [1, 2, 4]}}
      2: {color: blue}
      10: {from: 8 + 2, answers: {1234: {win: true}}}
"""


def allowing(rule, deck):
    if "1: {answers" in deck:
        return deck.replace("1: {answers", f"1: {{allows: {rule}, answers")
    return deck.replace(" 1:\n", f" 1:\n        allows: {rule}\n")


CASES = {
    "ticks take time": ("unwinnable", KETTLE, KETTLE.replace("360", "290")),
    "five keys a second": ("unsolvable", PUMP, PUMP.replace("+= 2", "+= 3")),
    "a penalty card takes time": ("unwinnable", TOLL, TOLL.replace("2:00", "50s")),
    "a wait takes time": ("unwinnable", WAIT, WAIT.replace("5:00", "1:00")),
    "a wrong turn": ("wrong-turn", FORK, allowing("wrong-turn", FORK)),
    "pins that do not add up": ("bad-pins", PINS, PINS.replace("4]", "5]")),
    "no proof": ("too-large", VAST, PROVED),
    "past a proof": ("dead-end", PROVED.replace("700,", "700, sets: jam,"), PROVED),
    "carried over": ("dead-end", BELL, BELL.replace(", sets: jam", "")),
}


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    monkeypatch.setattr(recall, "MOST_STEPS", 20_000)


def run(*words):
    return CliRunner().invoke(main, list(map(str, words)))


def checked(path):
    result = run("check", path, "--json")
    return result.exit_code, {(f["severity"], f["rule"]) for f in json.loads(result.stdout)}


@pytest.mark.parametrize("name", CASES)
def test_the_faulty_deck_is_refused_and_the_sound_one_is_won_on_the_box(tmp_path, name):
    rule, faulty, sound = CASES[name]
    status, found = checked(write(tmp_path, faulty))
    assert status == 1 and ("error", rule) in found
    path = write(tmp_path, sound)
    assert checked(path)[0] == 0
    assert Table(path).play(run("walkthrough", path, "--script").stdout)["state"] == "won"


@pytest.mark.parametrize(("rule", "deck"), [("undecided", TANGLE), ("too-large", VAST)])
def test_what_is_not_decided_is_an_error_until_it_is_accepted_by_name(tmp_path, rule, deck):
    assert ("error", rule) in checked(write(tmp_path, deck))[1]
    assert checked(write(tmp_path, allowing("wrong-turn", deck)))[0] == 1
    assert checked(write(tmp_path, allowing(rule, deck)))[0] == 0


def test_a_panel_with_too_many_ways_is_taken_to_have_one_more(tmp_path, monkeypatch):
    deck = """
        start: [1, 2]
        flags: [red, blue, jam]
        cards:
          1:
            machine:
              type: panel
              screens:
                hall: {say: H, keys: {1: left, 2: right}}
                left: {say: L, keys: {1: stairs}}
                right: {say: R, keys: {1: stairs}}
                stairs: {say: S, keys: {1: pit}}
                pit: {}
            answers:
              left: {wrong: true, sets: red}
              right: {wrong: true, sets: blue}
              pit: [{unless: red, wrong: true, sets: jam}, {wrong: true}]
          2: {answers: {1234: [{after: jam, wrong: true}, {win: true}]}}
    """
    monkeypatch.setattr(panel, "_MOST_WALKS", 1)
    assert ("error", "dead-end") in checked(write(tmp_path, deck))[1]


def test_a_dead_end_in_a_box_only_table_is_a_warning(tmp_path):
    status, found = checked(write(tmp_path, BELL.replace("start: [1, 2, 3]", "")))
    assert status == 0 and ("warning", "dead-end") in found


def test_a_lock_that_is_opened_does_not_wait_for_a_code_that_was_wrong_elsewhere(tmp_path):
    deck = """
        minutes: 3
        penalties: {wait: 5:00}
        start: 1
        events: {left: 0s, lose: true}
        answers: {9000: {reveals: 2}}
        cards: {1: {}, 2: {answers: {1234: {win: true}}}}
    """
    path = write(tmp_path, deck)
    assert Table(path).play(run("walkthrough", path, "--script").stdout)["state"] == "won"
