"""What the check proves of a device."""

import random
from dataclasses import replace

import pytest

from escapement.adventure.devices import recall, search
from escapement.adventure.devices.design import design_of
from escapement.adventure.devices.solving import shortest_solution, survey_of
from escapement.adventure.machines import kind_of
from escapement.adventure.machines.kind import Way
from escapement.adventure.source.reader import read_adventure
from escapement.analysis.checker import check
from gamebox.devices.works import NO_ANSWER
from host_tests.tools.adventure.devices.sources import (
    GALLERY,
    card_of,
    device,
    read,
    source,
    verdicts,
)


def rules_broken(text):
    return [(each.severity, each.rule) for each in verdicts(text)]


@pytest.fixture
def small_budget(monkeypatch):
    monkeypatch.setattr(recall, "MOST_STEPS", 500)
    yield
    search.survey.cache_clear()


def test_the_gallery_is_sound_and_the_jugs_take_six_keys():
    adventure, warnings = read_adventure(GALLERY)
    assert [*warnings, *check(adventure)] == []
    assert shortest_solution(adventure.cards["1"]) == "123212"


def test_check_reports_a_device_that_no_keys_solve():
    adventure, _ = read(device("keys: {1: a += 2}"))
    assert [each.rule for each in check(adventure) if each.severity == "error"] == ["unsolvable"]


def test_a_near_miss_on_the_only_way_makes_it_unsolvable():
    answers = "slip: {when: a == 2, wrong: true}\nopen: {when: a == 3}"
    assert rules_broken(device("keys: {1: a += 1}", answers=answers)) == [("error", "unsolvable")]
    assert rules_broken(device("keys: {1: a += 1}\nsubmit: true", answers=answers)) == []


def test_an_answer_behind_another_is_never_given_and_a_decoy_needs_none():
    answers = "open: {when: a > 2}\nthree: {when: a == 3}"
    assert rules_broken(device("keys: {1: a += 1}", answers=answers)) == [
        ("warning", "never-given")
    ]
    assert rules_broken(device("keys: {1: a += 1}", answers="{}")) == []


def test_a_device_that_is_solved_at_its_start_still_takes_a_key():
    text = device("keys: {1: a += 1, 2: pass}", answers="open: {when: a == 0}")
    assert rules_broken(text) == [("warning", "solved-at-start")]
    assert shortest_solution(card_of(text)) == "2"


@pytest.mark.parametrize(
    ("more", "told"),
    [
        ("then: lamps[b] = 1", "index out of range here, after `2 2 2`"),
        ("then: lamps[0] = 6 // (b + a - 4)", "divides by zero here, after `1 1 2 1`"),
        ("then: lamps[0] = b * 500000000", "limit of 999,999,999 here, after `2 2`"),
        ("then: lamps[0] = 1 << 1 - b", "negative number here, after `2 2`"),
        ("ticks: {per_second: 1, do: 'lamps[a + 1] = 1'}", "after `1 1 .`"),
        ("draw: pixel(lamps[b], 0)", "after `2 2 2`. On the box, the picture stops"),
        ("draw: pixel(1 // a, 0)", "at its start"),
        ("then: lamps[3 * late] = 1", "after `1` with late set"),
    ],
)
def test_a_fault_comes_with_its_line_and_the_shortest_keys(more, told):
    [found] = verdicts(device(f"{more}\nkeys: {{1: a += 1, 2: b += 1}}"))
    assert (found.severity, found.rule, found.line) == ("error", "rule-fault", 8)
    assert told in found.message


def test_each_setting_of_the_flags_has_its_own_way():
    card = card_of(device("keys: {1: a += 1 + 2 * Lit}\ndraw: pixel(late, 0)"))
    assert kind_of(card.machine).ways(card) == [
        Way(0, "1", after=("lit",)),
        Way(0, "1 1 1", unless=("lit",)),
    ]


def test_what_is_left_before_a_flag_is_set_is_searched_after_it():
    keys = "keys: {1: a += not lit, 2: 'lamps[a * lit] = 1'}"
    [found] = verdicts(device(keys, answers="open: {when: a == 4}"))
    assert "after `1 1 1`, then `2` with lit set" in found.message
    both = device("keys: {1: a += not lit, 2: b = lit}", answers="open: {when: a and b}")
    assert rules_broken(both) == [("error", "unsolvable"), ("warning", "carried-over")]


def test_a_device_too_large_to_search_needs_a_proof(small_budget):
    def large(proof):
        keys = "keys: {1: a += 1, 2: b += 1}\n"
        state = "{a: {max: 999}, b: {max: 999}}"
        return device(keys + proof, state, answers="open: {when: a == b == 40}")

    assert rules_broken(large("")) == [("error", "too-large")]
    assert rules_broken(large("proof: " + "1 2 " * 39)) == [("error", "unsolvable")]
    assert rules_broken(large("proof: " + "1 2 " * 45)) == []
    assert shortest_solution(card_of(large("proof: " + "1 2 " * 45))) == "12" * 40


def test_the_search_counts_its_states():
    design = design_of(card_of(device("keys: {1: a += 1, 2: b += 1}", answers="{}")))
    assert survey_of(replace(design, most_states=100)).complete
    stopped = survey_of(replace(design, most_states=99))
    assert (stopped.complete, stopped.states) == (False, 99)


@pytest.mark.parametrize("seed", range(12))
def test_the_search_agrees_with_pressing_every_key_on_the_box_logic(seed):
    pick = random.Random(seed).choice
    rules = ["a += 2", "b -= a", "a, b = b, a", "lamps[b] ^= 1", "b = 7 // a", "a -= 3", "b += 1"]
    keys = ", ".join(f"{key}: '{pick(rules)}'" for key in "123")
    answers = "\n".join(f"n{n}: {{when: a + b == {pick(range(-3, 9))}}}" for n in range(3))
    card = card_of(device(f"keys: {{{keys}}}\nthen: '{pick([*rules, *'  '])}'", answers=answers))
    logic = kind_of(card.machine).logic_for(card)
    nearest, seen, edge, depth = {}, set(), [logic.works.start], 0
    while edge:
        depth += 1
        turns = [logic.turn(values, key) for values in edge for key in (1, 2, 3)]
        nearest = {answer: depth for _, answer in filter(None, turns)} | nearest
        new = {tuple(each[0]) for each in turns if each and each[1] == NO_ANSWER} - seen
        seen, edge = seen | new, list(map(list, new))
    nearest.pop(NO_ANSWER, None)
    found = survey_of(design_of(card)).ways[frozenset()]
    assert {answer: len(keys) for answer, keys in found.items()} == nearest


@pytest.mark.parametrize(
    "machine",
    [
        "type: tiles\nsize: 2x2",
        "type: tiles\nsize: 6x4\nshuffle: 200",
        "type: lights\nsize: 1x2",
        "type: lights\nsize: 8x5",
        "type: lights\nsize: 2x3\nlit: [1, 2, 3]\ngoal: []",
        "type: tune\nmelody: 'a:d=8:c,d,p,e,f,g,a,b,c7,c7'",
        "type: maze\nsight: 1\nmap: |\n  @"
        + ".#" * 15
        + "X"
        + ("\n  .." + "#." * 15) * 10
        + "\n  "
        + "." * 32,
    ],
    ids=lambda machine: machine[6:22],
)
def test_a_ready_made_machine_of_any_size_is_proved(machine):
    text = source(machine, "x: Done.")
    card = card_of(text)
    assert verdicts(text) == []
    program, keys = design_of(card).program, shortest_solution(card)
    assert search.play(program, False, frozenset(), keys) == (0, len(keys))
