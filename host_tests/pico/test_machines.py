"""Each kind of machine is worked on the emulated Pico, and looks as it does in the simulator."""

from pathlib import Path

import pytest

from escapement.simulator.script import parse_script, play_script
from host_tests.rigs.adventures import built
from host_tests.rigs.pico import EmulatedPico, flash_image
from host_tests.rigs.pico.boxes import used_box
from host_tests.rigs.pico.twins import Twins

pytestmark = pytest.mark.pico

EVERYTHING = Path(__file__).parents[1] / "samples" / "everything"
SOLUTIONS = {
    "Number": "machine 11 010709",
    "Grid": "machine 12 1 6",
    "Dials": "machine 15 moon fish sun",
    "Sequence": "machine 16 up up left",
    "Word": "machine 17 Café",
    "Panel": "machine 18 2 2",
}


def test_every_kind_of_machine_is_solved_by_closing_contacts():
    adventure, table = built(EVERYTHING)
    tables = {adventure.id: table}
    twins = Twins(EmulatedPico(flash_image(used_box(tables, music=0), "own")), tables, music=0)
    script = parse_script("\n".join(["start", *SOLUTIONS.values()]), adventure)
    _, *reports = play_script(twins, adventure.id, script)
    assert set(SOLUTIONS) <= twins.kinds
    for report in reports:
        right = adventure.cards[report["step"].split()[1]].answers[0]
        assert right.outcomes[-1].say in report["text"]
    assert "/save/crashes" not in twins.pico.files()
    twins.pico.check_stack()
