"""Whole games on official MicroPython in a Pico W's heap, and how much of it each can spare."""

import functools
import tempfile
from pathlib import Path

from escapement import shipped
from escapement.commands.play import _edition
from escapement.project import Project, open_playable
from escapement.simulator.script import parse_script, play_script
from host_tests.bench.trails import PUZZLES, long_trail, written
from host_tests.rigs.unix.small_heap import PICO_W, RecordedBox
from host_tests.tools.debrief.classroom import filled

_EARLIER = 248  # games, so the last file of results is all but full
_STEP = 2048


@functools.cache
def _earlier_results():
    return filled(_EARLIER)


def french_box(project):
    """It has a PIN and many results. Any language but English takes some of the heap."""
    return RecordedBox({project.adventure.id: project.table}, "fr", _earlier_results())


def won(project, script):
    box, source = french_box(project), project.adventure
    *_, last = play_script(box, source.id, parse_script(script, _edition(source, "fr"), source))
    assert last["state"] == "won"
    assert any(b'"story":[%d,' % (_EARLIER + 1) in file for file in box.flash.files.values())
    return box


def shipped_game(name):
    script = Path(shipped.ADVENTURES, name, "walkthrough.script").read_text(encoding="utf-8")
    return won(open_playable(name), script)


def long_game(order, puzzles=PUZZLES):
    """With a hint and a wrong answer at every puzzle. Half of the answers are words."""
    trail = long_trail(order, words=True)
    trail["puzzles"] = dict(list(trail["puzzles"].items())[:puzzles])
    steps = [f"hint\nanswer 77\nanswer {each['answer']}" for each in trail["puzzles"].values()]
    with tempfile.TemporaryDirectory() as folder:
        return won(Project(written(folder, trail)), "\n".join(["start", *steps]))


def spare(box):
    """Bytes that the heap can lose, a step at a time, before the game first fails."""
    box.replay()
    for lost in range(_STEP, PICO_W, _STEP):
        try:
            box.replay(PICO_W - lost)
        except AssertionError:
            break
    return lost - _STEP


def main():
    print("| Won in 165 KB, with a PIN | KB to spare |\n|---|---|")
    for name in shipped.adventure_names():
        print(f"| {name} | {spare(shipped_game(name)) // 1024} |", flush=True)
    for order in ("written", "any"):
        kilobytes = spare(long_game(order)) // 1024
        print(f"| {PUZZLES} puzzles, `order: {order}` | {kilobytes} |", flush=True)
