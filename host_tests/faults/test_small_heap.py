"""Official MicroPython in a Pico W's heap. The benchmark's `pico-w` plays all the adventures."""

import pytest

from escapement.debrief import collecting
from escapement.project import open_playable
from escapement.simulator.box import SimulatedBox
from escapement.simulator.portable.player import Player
from host_tests.bench import pico_w


@pytest.mark.unix
@pytest.mark.parametrize("name", ["shadow-in-pawn", "undersong"])
def test_the_adventures_with_the_heaviest_machines_are_won(name):
    pico_w.shipped_game(name).replay()


@pytest.mark.unix
def test_a_long_trail_is_won_and_keeps_its_story():
    pico_w.long_game("any", puzzles=30).replay()


@pytest.mark.unix
def test_a_device_opens_again_after_a_power_cut_but_not_in_a_far_smaller_heap():
    box = pico_w.french_box(open_playable("shadow-in-pawn"))
    Player(box, "shadow-in-pawn").play(["start"])
    box.press("63B")
    box.run(2000, 100)
    box.power_off()
    box.power_on()
    box.run(500, 100)
    assert "Device" in [type(screen).__name__ for screen in box.firmware.stack]
    box.replay()
    with pytest.raises(AssertionError, match=r"something else|MemoryError"):
        box.replay(140 * 1024)


def test_a_story_that_runs_out_of_memory_leaves_no_damage():
    def story():
        yield '{"story":[1,5],'
        raise MemoryError

    box = SimulatedBox({})
    results, stories = (box.load(f"gamebox.storage.{name}") for name in ("results", "stories"))
    results.keep(results.Kept("hunt", {"game": 1, "mark": 5}))
    with pytest.raises(MemoryError):
        box.load("gamebox.storage.volumes").append("stories.1", [story()])
    held = {path.removeprefix("/save/"): file for path, file in box.flash.files.items()}
    assert not stories.has(1, 5)  # so it is tried again
    found, complaints = collecting.read_box("box", held)
    assert len(found) == 1 and not complaints
