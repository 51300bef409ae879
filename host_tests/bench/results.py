"""What a game's story costs: a wrong answer's time, storing it, and its room on the box."""

import tempfile
from statistics import median

from escapement.project import Project
from host_tests.bench.memory import heap_without_the_radio
from host_tests.bench.sitting import Sitting
from host_tests.bench.trails import long_trail, written
from host_tests.rigs.pico.board import STACK
from host_tests.tools.debrief.classroom import filled

_EARLIER = 230  # games


def _below_the_clock(pixels):
    return pixels[384:]


def _has_story(pico):
    return any(b'"story":[%d,' % (_EARLIER + 1) in file for file in pico.files().values())


def give_up_after_misses(table, kind):
    """In a Pico W's heap, on a box that has many results."""
    inside, more = ["heap.py", "small_heap.py"], filled(_EARLIER)
    sitting = Sitting({"long": table}, inside=inside, more=more, kind=kind)
    pico, misses = sitting.pico, []
    sitting.start_game()
    pico.run(1500)
    for wrong in range(123456, 123459):
        for digit in str(wrong):
            sitting.press(digit)
        misses.append(sitting.press("#"))
        pico.run(1200)
        sitting.press("#")
    for key in "**2#":
        pico.run(400)
        sitting.press(key, _below_the_clock)
    pico.run(400)
    before = pico.awake_ms
    pico.press("#")
    pico.run_until(lambda: _has_story(pico), 12_000, step_ms=100)
    stored = pico.awake_ms - before
    pico.run(500)
    sitting.check_for_crashes()
    return median(misses), stored, heap_without_the_radio(pico) / 1024, pico.stack_used


def main(kinds):
    held = filled(200)
    print(f"200 lessons take {sum(map(len, held.values())) / 1024:.0f} KB.\n")
    print(f"| Puzzles | | Wrong answer, ms | Storing, ms | Heap, KB | Stack, of {STACK} |")
    print("|---|---|---|---|---|---|")
    for puzzles in (10, 200):
        trail = long_trail()
        trail["puzzles"] = dict(list(trail["puzzles"].items())[:puzzles])
        with tempfile.TemporaryDirectory() as folder:
            table = Project(written(folder, trail)).table
        for kind in kinds:
            figures = " | ".join(f"{each:.0f}" for each in give_up_after_misses(table, kind))
            print(f"| {puzzles} | {kind} | {figures} |", flush=True)
