"""A source and a table of version 2, which every later release must play as this one does."""

import pytest

from escapement.simulator.box import SimulatedBox
from escapement.simulator.script import parse_script, play_script
from host_tests.firmware.playing import SAMPLES, compiled
from host_tests.promises.old_firmware import verdict_on

SOURCE = SAMPLES / "formats/1.1/source"
TABLE = SAMPLES / "formats/1.1/adventures/works.esc"
WON = {
    "start": "",
    "machine 1 1 . .": "It lands.",
    "hint 2": "Not the cook.",
    "machine 2 Cook, Hall": "Tries left: 1",
    "machine 2 Cook, Attic": "It slops over.",
    "machine 2 Maid, Attic": "She confesses.",
    "machine 3 Bat, Whale": "Mammals.",
    "machine 4 Egg, Larva, Moth": "It flies.",
    "set lid": "",
    "machine 5 -3.75": "The floor is ruined.",
}
LOST = {"start": "", "wait 11:00": "Too late."}


@pytest.mark.parametrize("stored", [True, False], ids=["table", "source"])
@pytest.mark.parametrize(("steps", "end"), [(WON, ("won", 450)), (LOST, ("lost", 0))])
def test_it_plays_to_the_same_end(stored, steps, end):
    adventure, built = compiled(SOURCE)
    box = SimulatedBox({"works": TABLE.read_bytes() if stored else built})
    for report in play_script(box, "works", parse_script("\n".join(steps), adventure)):
        assert steps[report["step"]] in report["text"]
    assert (report["state"], report["remaining"]) == end


@pytest.mark.parametrize(("release", "verdict"), [("1.0", "too new"), ("1.1", "read")])
def test_a_released_firmware_reads_the_table_or_finds_it_too_new(tmp_path, release, verdict):
    assert verdict_on(TABLE.read_bytes(), release, tmp_path) == verdict
