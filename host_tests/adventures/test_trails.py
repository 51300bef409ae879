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
    ("language", "bed", "ending"), [("en", "bf", "My turn"), ("fr", "le lit", "mon tour")]
)
def test_the_hunt_answers_a_childs_mistakes_and_spells_its_hiding_place(language, bed, ending):
    table = Table("birthday-hunt", language, wiring=SMALL_KEYPAD)
    table.play("start")
    letters = []
    for wrong, right in [("cow", bed), ("1GPTW", "L"), ("981", "681"), ("11 and 12", "18 and 19")]:
        reply = table.text("hint", f"answer {wrong}")
        assert not re.search("Wrong|Mauvaise|0:", reply)
        letters += re.findall(
            r"\b(?:an?|un|Un|An) ([A-Z])\b", in_words(table.play(f"answer {right}"))
        )[:1]
    assert letters == ["B", "L", "E", "A"]
    assert "12" in table.text("answer 16")
    assert "11, 12, 1" in in_words(table.play("answer 3"))
    last = table.play("answer 4", "answer the table")
    assert (last["remaining"], last["score"]["hints"], last["score"]["stars"]) == (1200, 0, 5)
    assert ending in in_words(last)


def panes_in(picture):
    """By the bars that hang from its top: the width of the big pane, and of each small one."""
    with Image.open(shipped.ADVENTURES / "fair-shares/art" / picture.path.name) as image:
        bars = [x for x in range(128) if image.getpixel((x, 2))]
    big, small = bars[1] - bars[0], bars[2] - bars[1]
    assert bars[1:] == list(range(bars[1], bars[1] + big + 1, small))
    return big, small


def lesson(trail):
    """For each puzzle, from what pupils see: its misconceptions, and then its answer."""
    window, _, gulls, chart, clock, lamp = (each.machine for each in trail.cards.values())
    big, small = panes_in(window.picture)
    count = big // small
    clean = Fraction(big + small, 2 * big)
    yield [f"2/{count + 1}", f"2/{count + 2}", f"{count + 2}/{2 * count}", f"1/{count}"], clean
    cans = re.findall(r"\d+/\d+", trail.cards["The oil"].solution)
    by_top = sorted(cans, key=lambda can: -int(can.split("/")[0]))
    by_value = sorted(cans, key=Fraction, reverse=True)
    yield ["Oil " + ", Oil ".join(by_top)], "Oil " + ", Oil ".join(by_value)
    ann, bob, cleo = map(Fraction, re.findall(r"\d+/\d+", gulls.prompt))
    share = (1 - ann) * (1 - bob) * cleo
    yield [cleo, 1 - (1 - ann) * (1 - bob) * (1 - cleo), ann * bob * cleo], share
    gap, past = (int(re.search(r"(\d+)°", each.prompt)[1]) for each in (chart, clock))
    yield [3 * gap], gap
    yield [past, 2], past * 60 * 12 // 360
    assert not re.search(r"\d", lamp.prompt)
    boat = 360 * share + gap
    yield [boat, 360 * (1 - share), 180 - boat, 360 - share.denominator - gap], 360 - boat


def test_no_two_teams_share_an_answer():
    teams = [[right for _, right in lesson(each)] for each in Project("fair-shares").variants]
    assert [len(set(answers)) for answers in zip(*teams, strict=True)] == [8] * 6


def test_the_cans_stand_in_several_orders():
    def ranks(trail):
        cans = [Fraction(item.split()[1]) for item in trail.cards["The oil"].machine.parts]
        return tuple(map(sorted(cans).index, cans))

    orders = set(map(ranks, Project("fair-shares").variants))
    assert len(orders) == 4 and not orders & {(0, 1, 2), (2, 1, 0)}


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
    assert (last["state"], last["score"]["stars"]) == ("won", 2)
