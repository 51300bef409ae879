"""Whole games on official MicroPython in a Pico W's heap, and how much of it each can spare."""

import tempfile
from pathlib import Path

from escapement import shipped
from escapement.project import Project
from escapement.simulator.script import parse_script, play_script
from host_tests.bench.trails import PUZZLES, long_trail, written
from host_tests.rigs.unix.small_heap import PICO_W, RecordedBox
from host_tests.tools.debrief.classroom import filled

_EARLIER = 248  # games, so the last file of results is all but full
_STEP = 2048


def won(project, script, language="en"):
    """On a box that has a PIN and many results."""
    name = project.adventure.id
    box = RecordedBox({name: project.table}, language, filled(_EARLIER))
    *_, last = play_script(box, name, parse_script(script, project.adventure))
    assert last["state"] == "won"
    assert any(b'"story":[%d,' % (_EARLIER + 1) in file for file in box.flash.files.values())
    return box


def shipped_game(name):
    script = Path(shipped.ADVENTURES, name, "walkthrough.script").read_text(encoding="utf-8")
    return won(Project(name), script)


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
