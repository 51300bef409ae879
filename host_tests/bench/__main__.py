"""Measures all that docs/measurements.md holds: `make bench`, or name the parts that are wanted."""

import math
import sys
from concurrent.futures import ProcessPoolExecutor
from statistics import median

from host_tests.bench import (
    checking,
    devices,
    exporting,
    flashing,
    memory,
    numbering,
    playing,
    printing,
    sizes,
    sleeping,
    starting,
    survival,
    timekeeping,
)
from host_tests.rigs.pico.board import STACK

# The longest come first, so that the processors finish together.
GAMES = {
    "60 cards": {"deck": 60, "actions": 50, "kind": "own"},
    "600 cards": {"deck": 600, "actions": 50, "kind": "own"},
    "Stock, 60 cards": {"deck": 60, "actions": 50},
    "Stock, 600 cards": {"deck": 600, "actions": 50},
    "60 cards, 400 ms erases": {"deck": 60, "actions": 25, "erase_ms": 400, "kind": "own"},
    "Vanishing Point in French": {
        "deck": "vanishing-point",
        "actions": 25,
        "language": "fr",
        "kind": "own",
    },
    "Stock, baseline, 60 cards": {"deck": 60, "actions": 25, "plain": True},
}
KINDS = ("own", "stock")
KB = 1024


def p95(times):
    """By nearest rank."""
    return sorted(times)[math.ceil(0.95 * len(times)) - 1]


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells):
    row(*cells)
    print("|---" * len(cells) + "|")


def target(what, limit, figures, unit="ms", decimals=1):
    """The figures are for our own runtime, which the target is for, and for the stock one."""
    own, stock = figures
    written = (f"{figure:.{decimals}f} {unit}".strip() for figure in (own, stock))
    row(what, f"{limit:g} {unit}".strip(), *written, "met" if own <= limit else "**missed**")


def box():
    largest = memory.largest_adventure()
    with ProcessPoolExecutor() as pool:

        def on_both(measure, *arguments):
            return [pool.submit(measure, *arguments, kind=kind) for kind in KINDS]

        on_each = [
            on_both(memory.after_a_whole_game, largest),
            on_both(starting.start_times),
            on_both(playing.awake_share),
            on_both(memory.code_alone),
        ]
        jobs = {name: pool.submit(playing.play, **how) for name, how in GAMES.items()}
        growth = pool.submit(memory.growth, 10_000)
        clock_error = pool.submit(timekeeping.clock_error)
    whole, starts, awake, code = ([job.result() for job in pair] for pair in on_each)
    games = {name: job.result() for name, job in jobs.items()}
    small, large = ((games[f"{n} cards"], games[f"Stock, {n} cards"]) for n in (60, 600))
    both = list(zip(small, large, strict=True))

    heading("", "Target", "Our MicroPython", "Stock", "")
    target("A digit, 95th percentile", 10, (p95(a.digits + b.digits) for a, b in both))
    for cards, pair in ((60, small), (600, large)):
        target(f"A hint, {cards} cards, median", 70, (median(each.hints) for each in pair))
        target(f"A hint, {cards} cards, 95th percentile", 120, (p95(each.hints) for each in pair))
    to_the_list, to_the_offer = zip(*starts, strict=True)
    target(f"Power to the list, {starting.INSTALLED} adventures", 200, to_the_list, decimals=0)
    target("Power to the offer of a saved game", 300, to_the_offer, decimals=0)
    target("Heap, a game's code alone", 56, (heap / KB for heap in code), "KB")
    target("Heap, hints and codes", 56, (max(each.heaps) / KB for each in small), "KB")
    target(f"Heap, at the end of {largest}", 56, (heap / KB for heap, _ in whole), "KB")
    more = ((max(b.heaps) - max(a.heaps)) / KB for a, b in both)
    target("Heap, 600 cards less 60", 4, more, "KB")
    stacks = (max(stack, a.stack, b.stack) for (_, stack), (a, b) in zip(whole, both, strict=True))
    target("Stack, at its deepest", STACK * 3 // 4, stacks, "bytes", decimals=0)
    target("CPU awake", 10, (100 * share for share in awake), "%")
    erases = ((a.erases + b.erases) / (a.minutes + b.minutes) for a, b in both)
    target("Erases a minute", 2, erases, "", decimals=2)
    print(f"\nHeap growth over 10,000 keys: {growth.result()} bytes.")
    print(f"Clock error over 90 minutes: {abs(clock_error.result()):.0f} ms.\n")

    heading("Game", "Minutes", "Digits", "ms", "Hints", "ms", "Erases", "Clock error")
    for name, game in games.items():
        times = [(len(each), _spread(each)) for each in (game.digits, game.hints)]
        error = f"{game.clock_error_ms:+.0f} ms"
        row(name, f"{game.minutes:.0f}", *times[0], *times[1], game.erases, error)
    print("\nTimes are the median / the 95th percentile / the slowest.")


def _spread(times):
    return " / ".join(f"{figure(times):.0f}" for figure in (median, p95, max))


def companion():
    heading("Survival companion", "Our MicroPython", "Stock")
    own, stock = map(survival.measure, KINDS)
    for name in own:
        row(name, own[name], stock[name])


PARTS = {
    "box": box,
    "sizes": sizes.main,
    "devices": devices.main,
    "survival": companion,
    "sleeping": sleeping.main,
    "flashing": flashing.main,
    "checking": checking.main,
    "numbering": numbering.main,
    "printing": printing.main,
    "exporting": exporting.main,
}

if __name__ == "__main__":
    wanted = sys.argv[1:] or list(PARTS)
    if not set(wanted) <= PARTS.keys():
        sys.exit(f"The parts are: {', '.join(PARTS)}.")
    for part in wanted:
        print(f"\n## {part}\n", flush=True)
        PARTS[part]()
