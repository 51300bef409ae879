"""The heap and the stack of both kinds of MicroPython, with the heap cut to that of a Pico W."""

import pytest

from escapement.adventure.devices.solving import shortest_solution
from escapement.hardware.boards.wiring import Wiring
from escapement.simulator.box import fresh_files
from host_tests.bench.memory import heap_without_the_radio
from host_tests.bench.sitting import box_with
from host_tests.rigs import runtime
from host_tests.rigs.adventures import built
from host_tests.rigs.pico.twins import Twins
from host_tests.tools.adventure.devices.sources import GALLERY

pytestmark = pytest.mark.pico

MOST_HEAP = {"own": 56 * 1024, "stock": 135 * 1024}


@pytest.mark.parametrize("kind", runtime.KINDS)
def test_the_longest_chains_of_calls_leave_a_quarter_of_the_stack_and_the_heap_has_room(kind):
    adventure, table = built(GALLERY)
    tables, jugs = {adventure.id: table}, adventure.cards["1"]
    quiet = fresh_files(tables, "en", Wiring(), music=0)
    pico = box_with(tables, ["heap.py", "small_heap.py"], more=quiet, kind=kind)
    twins = Twins(pico, tables, music=0)
    twins.power_on()
    twins.start_game()

    twins.press_deliberately("1#8##")  # by the menu, as without letter keys
    assert twins.showing() == "Device"
    twins.press(shortest_solution(jugs))
    assert jugs.answers[0].outcomes[-1].say in twins.transcript.spoken()
    twins.press_deliberately("**2##")  # giving up is the last item of the menu
    twins.run(300)
    assert twins.showing() == "Result"

    assert heap_without_the_radio(pico) <= MOST_HEAP[kind]
    pico.check_stack()
    assert "/save/crashes" not in pico.files()
