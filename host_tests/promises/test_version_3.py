"""Tables and saved games of version 3, with which every later release must go on as this does."""

import pytest

from escapement.project import Project
from escapement.simulator.box import SimulatedBox
from escapement.simulator.script import parse_script, play_script
from host_tests.firmware.playing import SAMPLES
from host_tests.promises.old_firmware import verdict_on

TRAIL = SAMPLES / "formats/1.2/trail"
VARIANTS = SAMPLES / "formats/1.2/variants"


def going_on(table, source, *steps):
    """The reports of these steps, on a box that holds the table and the game saved beside it."""
    box = SimulatedBox({table.stem: table.read_bytes()})
    box.flash.files |= {
        f"/save/{file.name}": file.read_bytes() for file in table.parent.glob("save/*")
    }
    script = parse_script("\n".join(steps), Project(source, [1]).adventure)
    return list(play_script(box, table.stem, script))


def test_a_trail_goes_on_with_its_hint_its_near_miss_and_its_solved_puzzles():
    steps = ["review", "answer 6/8", "wait 0:10", "answer 1/3"]
    review, *_, end = going_on(TRAIL / "orchard.esc", TRAIL / "source", *steps)
    assert "You climb me." in review["text"]
    assert (review["puzzle"], review["remaining"]) == ("Pear tree", 1074)
    assert (end["state"], end["score"]["hints"]) == ("won", 1)
    assert end["score"]["machines"] == {"count": 1, "lost": 30}


def test_a_game_goes_on_in_the_variant_that_was_dealt():
    [report] = going_on(VARIANTS / "harbour.esc", VARIANTS, "answer Cook")
    assert "Who was in the Hall?" in report["text"]
    assert "The bells ring 2, 1, 3, 4." in report["text"]
    assert (report["puzzle"], report["remaining"]) == ("Tower", 3420)


@pytest.mark.parametrize("release", ["1.0", "1.1"])
def test_a_released_firmware_finds_a_trail_too_new(tmp_path, release):
    assert verdict_on((TRAIL / "orchard.esc").read_bytes(), release, tmp_path) == "too new"
