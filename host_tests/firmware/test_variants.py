"""Which variant a game is: dealt, chosen, asked for, and kept."""

import pytest

from escapement.analysis.walkthrough.script import write_script
from escapement.analysis.walkthrough.solution import solve
from escapement.project import Project
from escapement.simulator.portable.player import Player
from escapement.simulator.script import parse_script, play_script
from host_tests.firmware.looking import InspectedBox
from host_tests.firmware.playing import SAMPLES
from host_tests.firmware.tour import choose
from host_tests.promises.old_firmware import verdict_on

STORED = SAMPLES / "formats/1.2/variants/harbour.esc"
SOURCE = """title: T
start: 1
variants: 4
vary: {a: {from: 1001, to: 1009}}
cards: {1: {text: %s, hints: It is $a., answers: {$a: {win: true}}}}
"""


class Sitting(Player):
    """At a real box, which no script tells the variant."""

    def __init__(self, folder, face="A door"):
        (folder / "t.yaml").write_text(SOURCE % face)
        self.project = Project(folder / "t.yaml")
        self.box, self.adventure = InspectedBox({"t": self.project.table}, "en"), "t"
        self.box.power_on()
        self.box.press("#")

    def variant(self):
        return self.box.firmware.activity.game.variant

    def as_host(self, row, keys):
        self.settle()
        self.box.press("*")
        choose(self.box, "For the host")
        choose(self.box, row)
        self.box.press_deliberately(keys)

    def win(self):
        self.play(["start"])
        code = self.project.variants[self.variant() - 1].variant.values["a"]
        assert self.play(["code", code])["state"] == "won"
        assert not self.box.crashes() and not self.box.faults


def test_the_box_shows_what_it_deals_and_repeats_none_until_all_are_played(tmp_path):
    sitting, dealt = Sitting(tmp_path), []
    for _ in range(5):
        sitting.settle()
        dealt.append(sitting.variant())
        assert f"Variant {dealt[-1]}" in sitting.box.texts()
        sitting.win()
        sitting.box.press("*")
        choose(sitting.box, "Back to the list")
    assert sorted(dealt[:4]) == [1, 2, 3, 4] and dealt[4] == dealt[0]
    assert dealt[1:] == [each % 4 + 1 for each in dealt[:4]], "neighbours differ most"


@pytest.mark.parametrize(
    ("row", "keys", "variant"),
    [("Variant", "3#", 3), ("Team number", "4#", 4), ("Team number", "6#", 2)],
)
def test_the_host_or_a_team_chooses_and_no_power_cut_changes_it(tmp_path, row, keys, variant):
    sitting = Sitting(tmp_path)
    sitting.as_host(row, keys)
    for step in "power-cut", "start", "power-cut":
        sitting.play([step])
        assert sitting.variant() == variant
    sitting.as_host("Team number", "1#")
    assert sitting.variant() == variant
    sitting.win()


def test_the_box_asks_which_deck_is_on_the_table_and_no_team_changes_that(tmp_path):
    sitting = Sitting(tmp_path, "Door $a")
    assert "Which variant is on the cards?" in sitting.box.transcript.spoken()
    sitting.box.press_deliberately("5#")
    assert "This box has only 1-4." in sitting.box.transcript.spoken()
    sitting.box.press_deliberately("3#")
    sitting.as_host("Team number", "1#")
    assert sitting.variant() == 3
    sitting.win()


@pytest.mark.parametrize("number", [1, 23, 40])
def test_a_stored_table_of_variants_is_won(number):
    adventure = Project(STORED.parent, [number]).adventure
    steps = parse_script(write_script(adventure, *solve(adventure)), adventure)
    box = InspectedBox({"harbour": STORED.read_bytes()}, "en")
    box.given_variants["harbour"] = number
    assert list(play_script(box, "harbour", steps))[-1]["state"] == "won"


@pytest.mark.parametrize("release", ["1.0", "1.1"])
def test_a_released_firmware_finds_it_too_new(tmp_path, release):
    assert verdict_on(STORED.read_bytes(), release, tmp_path) == "too new"


def test_a_box_of_a_class_set_begins_each_game_as_its_team_even_once_renumbered(tmp_path):
    sitting = Sitting(tmp_path)
    for team in (3, 6):
        settings = sitting.box.firmware.settings
        settings.team = team
        settings.save()
        sitting.box.power_off()
        sitting.box.power_on()
        sitting.box.press("#")
        assert sitting.box.firmware.activity.game.team == team
        if team == 3:
            assert sitting.variant() == 3
            sitting.as_host("Free errors", "")
