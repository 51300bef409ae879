"""The box against its targets, in parts. Each takes the kinds of MicroPython to measure."""

import math
from concurrent.futures import ProcessPoolExecutor
from statistics import median

from host_tests.bench import memory, playing, starting, timekeeping
from host_tests.rigs.pico.board import STACK

KB = 1024
_ACTIONS = 20


def p95(times):
    """By nearest rank."""
    return sorted(times)[math.ceil(0.95 * len(times)) - 1]


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells):
    row(*cells)
    print("|---" * len(cells) + "|")


def target(what, limit, figures, unit="ms", decimals=1):
    """The target is for the first figure, which is that of our own MicroPython."""
    written = [f"{figure:.{decimals}f} {unit}".strip() for figure in figures]
    met = float(written[0].split()[0]) <= limit
    row(what, f"{limit:g} {unit}".strip(), *written, "met" if met else "**missed**")


def on_each(kinds, measure, *arguments):
    with ProcessPoolExecutor() as pool:
        jobs = [pool.submit(measure, *arguments, kind=kind) for kind in kinds]
    return [job.result() for job in jobs]


def keys(kinds):
    with ProcessPoolExecutor() as pool:
        jobs = [
            [pool.submit(playing.play, cards, _ACTIONS, kind=kind) for cards in (60, 600)]
            for kind in kinds
        ]
    games = [[job.result() for job in pair] for pair in jobs]
    heading("", "Target", *kinds, "")
    target("A digit, 95th percentile", 10, (p95(a.digits + b.digits) for a, b in games))
    target("A hint, 60 cards, median", 55, (median(a.hints) for a, _ in games))
    target("A hint, 600 cards, median", 55, (median(b.hints) for _, b in games))
    target("A hint, 95th percentile", 120, (p95(a.hints + b.hints) for a, b in games))
    target("Heap, hints and codes", 56, (max(a.heaps) / KB for a, _ in games), "KB")
    more = ((max(b.heaps) - max(a.heaps)) / KB for a, b in games)
    target("Heap, 600 cards less 60", 4, more, "KB")
    erases = ((a.erases + b.erases) / (a.minutes + b.minutes) for a, b in games)
    target("Erases a minute", 2, erases, "", decimals=2)
    errors = (max(abs(game.clock_error_ms) for game in pair) for pair in games)
    target("The clock against the keys", 10, errors, decimals=0)


def slow_erases(kinds):
    heading("With erases of 400 ms", "Hints: median", "Slowest", "Clock error")
    for kind in kinds:
        game = playing.play(60, _ACTIONS, erase_ms=400, kind=kind)
        figures = (median(game.hints), max(game.hints), game.clock_error_ms)
        row(kind, *(f"{figure:.0f} ms" for figure in figures))


def start(kinds):
    to_the_list, to_the_offer = zip(*on_each(kinds, starting.start_times), strict=True)
    heading("", "Target", *kinds, "")
    target(f"Power to the list, {starting.INSTALLED} adventures", 200, to_the_list, decimals=0)
    target("Power to the offer of a saved game", 300, to_the_offer, decimals=0)


def awake(kinds):
    heading("", "Target", *kinds, "")
    target("CPU awake", 8, (100 * share for share in on_each(kinds, playing.awake_share)), "%")


def heap(kinds):
    largest = memory.largest_adventure()
    code = on_each(kinds, memory.code_alone)
    heaps, stacks = zip(*on_each(kinds, memory.after_a_whole_game, largest), strict=True)
    heading("", "Target", *kinds, "")
    target("Heap, a game's code alone", 56, (each / KB for each in code), "KB")
    target(f"Heap, at the end of {largest}", 56, (each / KB for each in heaps), "KB")
    target("Stack, at its deepest", STACK * 3 // 4, stacks, "bytes", decimals=0)


def long_games():
    print(f"Heap growth over 10,000 keys: {memory.growth(10_000)} bytes.")
    print(f"Clock error over 90 minutes: {abs(timekeeping.clock_error()):.0f} ms.")
