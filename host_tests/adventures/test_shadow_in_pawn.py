"""A Shadow in Pawn: its three endings, and the finale that the toll changes."""

import re

import pytest

from escapement import shipped
from host_tests.firmware.playing import Table, started

NAME = "shadow-in-pawn"
YOUR_SHADOWS, ITS_HAND = "machine 45 4", "machine 45 6"
SEW, KEEP = "machine 10 4", "machine 10 6"


def as_far_as_the_toll():
    script = (shipped.ADVENTURES / NAME / "walkthrough.script").read_text("utf-8").splitlines()
    return script[: script.index(YOUR_SHADOWS)]


def legs(table, toll):
    """The keys from flag to flag, as the wire's own solution gives them to players."""
    solution = next(card for card in table.edition.cards.values() if card.number == 56).solution
    all_six = [
        " ".join(re.findall(r"\d", leg)) for leg in re.findall(r"\d{3} \d{3} \d{3}", solution)
    ]
    return all_six[3:] if toll == ITS_HAND else all_six[:3]


def untimed(table, toll):
    return "machine 56 3 " + " ".join(legs(table, toll))


def holds(table, game, flag):
    return bool(game.facts[game.terms.first_flag() + table.adventure.flags.index(flag)])


@pytest.mark.parametrize(
    ("toll", "fate", "language", "card", "outro"),
    [
        (YOUR_SHADOWS, SEW, "en", "X", "an old man walks a rope"),
        (ITS_HAND, SEW, "en", "Y", "hides one arm behind its back"),
        (YOUR_SHADOWS, KEEP, "en", "Z", "a small one that will never grow"),
        (ITS_HAND, KEEP, "fr", "Z", "une petite qui ne grandira jamais"),
    ],
)
def test_each_ending_is_reached_and_opens_the_chest(toll, fate, language, card, outro):
    table = Table(NAME, language)
    table.play(*as_far_as_the_toll(), toll, untimed(table, toll))
    game = table.box.screen().play.game
    assert not holds(table, game, "chest")
    end = table.play(fate)
    assert (end["state"], end["score"]["machines"]["count"]) == ("won", 0)
    assert re.findall(r"\b[XYZ]\b", end["text"]) == [card]
    assert outro in end["text"]
    assert holds(table, game, "chest")


@pytest.mark.parametrize(("toll", "other"), [(ITS_HAND, YOUR_SHADOWS), (YOUR_SHADOWS, ITS_HAND)])
def test_each_toll_has_its_own_way_across(toll, other):
    table = started(NAME)
    table.play(toll)
    assert "sits down" not in table.text(untimed(table, other))
    assert "sits down" in table.text(untimed(table, toll))


def test_the_short_way_across_the_yard_runs_out_of_gas():
    assert "No gas left there." in started(NAME).text("machine 63 2 3 2")


@pytest.mark.parametrize(
    ("toll", "fate", "outro"),
    [
        (YOUR_SHADOWS, SEW, "tops the bill again"),
        (ITS_HAND, SEW, "cannot grip a pole"),
        (YOUR_SHADOWS, KEEP, "praise his act"),
        (ITS_HAND, KEEP, "waves with its left"),
    ],
)
def test_the_town_sees_a_timed_crossing_and_the_ending_remembers(toll, fate, outro):
    table = Table(NAME)
    timed = "machine 56 1 " + " 1 ".join(legs(table, toll))
    assert "nobody laughs" in table.play(*as_far_as_the_toll(), toll, timed)["text"]
    assert outro in table.play(fate)["text"]


def test_a_slip_goes_back_to_the_last_flag_and_is_free():
    table = started(NAME)
    first, second, third = legs(table, YOUR_SHADOWS)
    too_slow = " ." * 12
    end = table.play(f"machine 56 1 {first} 1 {second[:5]}{too_slow} 3 {second} {third}")
    assert "Too slow" in end["text"]
    assert "on your hands and knees" in end["text"]
    assert end["remaining"] == 60 * 60


@pytest.mark.parametrize("machine", [45, 10])
def test_ok_before_choosing_makes_no_choice(machine):
    end = started(NAME).play(f"keys B{machine}##1#")
    assert "Choose with 4 or 6 first." in end["text"]
    assert (end["state"], end["remaining"]) == ("running", 60 * 60)
