"""The two trails that ship, on the small keypad. The answers here are worked out afresh."""

import re
from fractions import Fraction

import pytest
from PIL import Image

from escapement import shipped
from escapement.hardware.boards.wiring import read_board
from escapement.project import Project
from host_tests.firmware.playing import Table

SMALL_KEYPAD = read_board("keypad-3x4")


def in_words(report):
    return " ".join(report["text"].split())


@pytest.mark.parametrize(
    ("language", "bed", "ending"), [("en", "a bed", "My turn"), ("fr", "le lit", "mon tour")]
)
def test_the_hunt_answers_a_childs_mistakes_and_spells_its_hiding_place(language, bed, ending):
    table = Table("birthday-hunt", language, wiring=SMALL_KEYPAD)
    table.play("start")
    letters = []
    for wrong, right in [("cow", bed), ("GPTW", "L"), ("189", "681"), ("11 and 12", "18 and 19")]:
        table.play("hint", f"answer {wrong}")
        letters += re.findall(
            r"\b(?:an?|un|Un|An) ([A-Z])\b", in_words(table.play(f"answer {right}"))
        )[:1]
    assert letters == ["B", "L", "E", "A"]
    assert "12" in table.text("answer 16")
    last = table.play("answer 4", "answer the table")
    assert (last["state"], last["score"]["machines"]["count"]) == ("won", 4)
    assert ending in in_words(last)


def panes_in(picture):
    """Along its middle row: the width of the big pane, and of each small one."""
    with Image.open(shipped.ADVENTURES / "fair-shares/art" / picture.path.name) as image:
        row = "".join("#" if image.getpixel((x, 24)) else " " for x in range(128)).strip()
    big, small = len(row.split()[0]) - 1, len(re.search(" +", row)[0]) + 1
    assert len(row) - 1 == 2 * big
    return big, small


def lesson(trail):
    """For each puzzle, from what pupils see: its misconceptions, and then its answer."""
    window, _, gulls, chart, clock, lamp = (each.machine for each in trail.cards.values())
    big, small = panes_in(window.picture)
    count = big // small
    clean = Fraction(big + small, 2 * big)
    yield [f"2/{count + 1}", f"2/{count + 2}", f"{count + 2}/{2 * count}"], clean
    cans = re.findall(r"\d+/\d+", trail.cards["The oil"].solution)
    by_top = sorted(cans, key=lambda can: -int(can.split("/")[0]))
    by_value = sorted(cans, key=Fraction, reverse=True)
    yield ["Oil " + ", Oil ".join(by_top)], "Oil " + ", Oil ".join(by_value)
    ann, bob, cleo = map(Fraction, re.findall(r"\d+/\d+", gulls.prompt))
    yield [cleo, 1 - (1 - ann) * (1 - bob) * (1 - cleo)], (1 - ann) * (1 - bob) * cleo
    gap, past = (int(re.search(r"(\d+)°", each.prompt)[1]) for each in (chart, clock))
    yield [3 * gap], gap
    yield [past], past * 60 * 12 // 360
    share = Fraction(re.search(r"\d+/\d+", lamp.prompt)[0])
    yield [360 * share, 180 - 360 * share, 360 - share.denominator], 360 * (1 - share)


def test_no_two_teams_share_an_answer():
    teams = [[right for _, right in lesson(each)] for each in Project("fair-shares").variants]
    assert [len(set(answers)) for answers in zip(*teams, strict=True)] == [8] * 6


@pytest.mark.parametrize("variant", range(1, 9))
def test_each_misconception_has_its_reply_and_each_team_can_win(variant):
    project = Project("fair-shares", [variant])
    language = "fr" if variant % 2 else "en"
    table = Table(project, language, wiring=SMALL_KEYPAD)
    table.play("start")
    for puzzle, (wrongs, right) in zip(
        table.edition.cards.values(), lesson(project.adventure), strict=True
    ):
        for wrong, listed in zip(wrongs, puzzle.answers[1:], strict=True):
            report = table.play("wait 15s", f"answer {wrong}")
            assert listed.outcomes[0].say.replace(" ", "") in "".join(report["text"].split())
            assert report["puzzle"] == puzzle.id
        last = table.play("wait 15s", f"answer {right}")
    assert last["state"] == "won"
