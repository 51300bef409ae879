"""Devices on the emulated Pico look as they do in the simulator, pixel for pixel."""

import pytest

from escapement.adventure.devices.solving import shortest_solution
from host_tests.rigs.adventures import built
from host_tests.rigs.pico import EmulatedPico, flash_image
from host_tests.rigs.pico.boxes import used_box
from host_tests.rigs.pico.twins import Twins
from host_tests.tools.adventure.devices.sources import GALLERY

pytestmark = pytest.mark.pico

JUGS, PARROT, MIRRORS = "1", "6", "10"


def test_three_devices_of_the_gallery_are_solved_by_closing_contacts():
    """Between them they have text, sprites, captions, blocks, lines and a circle."""
    adventure, table = built(GALLERY)
    tables = {adventure.id: table}
    twins = Twins(EmulatedPico(flash_image(used_box(tables, music=0))), tables, music=0)
    twins.power_on()
    twins.start_game()
    for card in map(adventure.cards.get, (JUGS, PARROT, MIRRORS)):
        twins.press("B" + card.id + "#" + "#" * bool(card.machine.prompt))
        assert twins.showing() == "Device"
        twins.press(shortest_solution(card))
        assert card.answers[0].outcomes[-1].say in twins.transcript.spoken()
        twins.press("*")
    assert "/save/crashes" not in twins.pico.files()
