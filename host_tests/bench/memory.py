"""The heap at its fullest on the emulated Pico, and over many keys on the Unix port."""

import json
import re

from escapement import shipped
from escapement.hardware.boards.wiring import Wiring
from escapement.hardware.usb.contents import FIRMWARE, LAUNCHER, SLOTS, new_box
from escapement.project import Project
from escapement.simulator.script import parse_script, play_script
from host_tests.bench.sitting import box_with, heap_of
from host_tests.firmware.playing import EVERYTHING, compiled
from host_tests.rigs.adventures import built
from host_tests.rigs.pico import EmulatedPico, flash_image
from host_tests.rigs.pico.twins import Twins
from host_tests.rigs.unix.playing import UnixBox, box_files

# What can be done again and again: every kind of machine, wrong answers that are always new.
_ROUND = """hint 11
hint 1
hidden
code {0:04}
machine 11 {0:06}
machine 12 2 5
machine 14 1 4 5 12
machine 15 moon fish fish
machine 16 up down
machine 17 tea
machine 18 6
penalty
wait 0:20
keys *8888**"""


def largest_adventure():
    """By the table of one variant, since a game reads no other."""
    return max(shipped.adventure_names(), key=lambda name: len(Project(name, [1]).table))


def after_a_whole_game(name, kind="stock"):
    """The heap in use once it is won, with its last machine and the result still loaded, and the
    most stack that it took.

    It is played in the heap of a Pico W, so this also shows that it fits one.
    """
    adventure, table = built(name)
    tables = {name: table}
    twins = Twins(box_with(tables, ["heap.py", "small_heap.py"], kind=kind), tables)
    script = (shipped.ADVENTURES / name / "walkthrough.script").read_text(encoding="utf-8")
    *_, last = play_script(twins, name, parse_script(script, adventure))
    assert last["state"] == "won"
    return heap_without_the_radio(twins.pico), twins.pico.stack_used


def heap_without_the_radio(pico):
    """The bytes in use, less those that small_heap.py has taken."""
    taken = int(re.search(rb"taken (\d+)", pico.usb.received)[1])
    return heap_of(pico) - taken


def code_alone(kind="stock"):
    """The heap in use with the modules that every game needs imported, and nothing made."""
    held = new_box({}, Wiring())
    del held[LAUNCHER]
    home = f"{FIRMWARE}/{SLOTS[0]}"
    code = f"import gc, sys; sys.path[0] = {home!r}; import packs; packs.use({home!r})\n"
    code += "import gamebox.start, gamebox.screens.play\n"
    code += "import gamebox.screens.clock, gamebox.storage.saved_game\n"
    code += "gc.collect(); print(gc.mem_alloc())"
    return int(EmulatedPico(flash_image(held, kind)).execute(code))


def growth(keys, warm_up=1000):
    """The heap's peak at the end of that many keys, less its peak in the warm-up before them.

    Peaks, because the journal's newest entries come and go.
    """
    adventure, table = compiled(EVERYTHING)
    with UnixBox(box_files({adventure.id: table})) as box:
        box.choose(adventure.id)
        box.play(["start"])
        box.play(["wait", adventure.limit + 60])  # every event has come by then
        rounds = iter(range(2000, 10_000))

        def peak_over(count):
            peak = 0
            while count > 0:
                box.ask("box.film()")
                for step in parse_script(_ROUND.format(next(rounds)), adventure):
                    # As JSON: MicroPython would keep each short literal of `box.play` for good.
                    action = f"json.loads({json.dumps(step.action).rjust(20)!r})"
                    assert box.ask(f"box.player.play({action})")["state"] == "running"
                count -= box.ask("len(box.frames)")
                box.ask("box.film(), box.messages.clear(), box.tones.clear()")  # the rig's notes
                peak = max(peak, box.ask("heap_in_use()"))
            return peak

        before = peak_over(warm_up)
        peak_over(keys - warm_up)
        gained = peak_over(warm_up) - before
        assert not box.crashes(), box.crashes()
        return gained
