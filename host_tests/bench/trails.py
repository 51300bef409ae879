"""A trail of 200 puzzles: how long `check` takes, and the times and heap of its play."""

import json
import tempfile
from pathlib import Path
from statistics import median

from escapement.project import Project
from escapement.simulator.script import parse_script, play_script
from host_tests.bench import box, checking
from host_tests.bench.memory import heap_without_the_radio
from host_tests.bench.sitting import Sitting, box_with
from host_tests.firmware.playing import SAMPLES
from host_tests.rigs.pico.board import STACK
from host_tests.rigs.pico.twins import Twins

PUZZLES = 200
ROUNDS = 12
ORCHARD = SAMPLES / "formats/1.2/trail"


def long_trail(order="written", words=False):
    def puzzle(n):
        return {
            "ask": f"Twice {500 + n}?",
            "answer": f"lantern {n}" if words and n % 2 else 1000 + 2 * n,
            "answers": {500 + n: {"say": "That is only once.", "wrong": True}},
            "say": f"Well done. Now look for the envelope at station {n + 1}.",
            "hints": [f"Add {500 + n} to itself.", {"say": "It is even.", "at": "2:00"}],
        }

    puzzles = {f"Station {n}": puzzle(n) for n in range(PUZZLES)}
    return {"title": "The Long Way", "intro": "Go.", "order": order, "puzzles": puzzles}


def written(folder, trail):
    path = Path(folder, "long.yaml")
    path.write_text(json.dumps(trail, indent=1), encoding="utf-8")
    return path


def _below_the_clock(pixels):
    return pixels[384:]


def play(table, kind):
    """At each puzzle the players leave the question for a hint, come back, and answer."""
    sitting = Sitting({"long": table}, inside=["heap.py"], kind=kind)
    pico, digits, hints, heaps = sitting.pico, [], [], []
    sitting.start_game()
    for n in range(ROUNDS):
        pico.run(1500)  # the question comes by itself
        sitting.think_until(pico.now + 20_000)
        sitting.press("*", _below_the_clock)
        sitting.think_until(pico.now + 5000)
        hints += [sitting.press(key, _below_the_clock) for key in "0#"]
        if n >= ROUNDS - 3:  # a reading collects the garbage, which flatters what follows
            heaps.append(sitting.heap())
        for key in "*#":
            sitting.press(key, _below_the_clock)
        digits += [sitting.press(digit) for digit in str(1000 + 2 * n)]
        sitting.press("#")
        pico.run(1000)
        sitting.press("#", _below_the_clock)
    sitting.check_for_crashes()
    return digits, hints, max(heaps), pico.stack_used


def whole_game(kind):
    """The heap and the stack, once a trail with every kind of answer is won in a Pico W's heap."""
    project = Project(ORCHARD / "source")
    tables = {"orchard": project.table}
    twins = Twins(box_with(tables, ["heap.py", "small_heap.py"], kind=kind), tables)
    script = parse_script((ORCHARD / "won.script").read_text("utf-8"), project.adventure)
    *_, last = play_script(twins, "orchard", script)
    assert last["state"] == "won"
    return heap_without_the_radio(twins.pico), twins.pico.stack_used


def _figures(table, kind):
    digits, hints, heap, stack = play(table, kind)
    heap_at_the_end, stack_at_the_end = whole_game(kind)
    digit, hint = box.p95(digits), box.p95(hints)
    deepest = max(stack, stack_at_the_end)
    return digit, median(hints), hint, heap / 1024, heap_at_the_end / 1024, deepest


def main(kinds):
    print(f"| A trail of {PUZZLES} puzzles | Seconds | Target | Errors |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for order in ("written", "any"):
            seconds, errors = checking.measure(written(folder, long_trail(order, words=True)))
            print(f"| `check`, `order: {order}` | {seconds:.2f} | 5 | {errors} |", flush=True)
        table = Project(written(folder, long_trail())).table
    targets = {
        "A digit, 95th percentile, ms": 10,
        "A hint, median, ms": 55,
        "A hint, 95th percentile, ms": 120,
        f"Heap, {PUZZLES} puzzles, KB": 56,
        "Heap, at the end of a short trail, KB": 56,
        "Stack, at its deepest, bytes": STACK * 3 // 4,
    }
    print()
    box.heading("In a trail", "Target", *kinds, "")
    columns = box.on_each(kinds, _figures, table)
    for (what, target), *figures in zip(targets.items(), *columns, strict=True):
        box.target(what, target, figures, unit="")
