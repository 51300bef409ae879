"""How long `escapement check` takes, from its start to its exit, on decks of several shapes.

Run as `python -m host_tests.bench.checking`. Times are the processor's, the median of three runs.
"""

import json
import statistics
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path

from escapement import shipped
from host_tests.bench.command import cost_of_python
from host_tests.tools.analysis.checker.decks import (
    carelessly_numbered,
    one_after_another,
    remembering,
    side_by_side,
    write,
)

TARGETS = {60: 1, 600: 10}
SHAPES = {
    "branches side by side": side_by_side,
    "side by side, a choice in each": partial(side_by_side, forks=True),
    "side by side, choices, 5 early discards": partial(side_by_side, forks=True, early_discards=5),
    "side by side, with flags, tries and losses": remembering,
    "one long line": one_after_another,
    "numbered carelessly": carelessly_numbered,
}


def measure(adventure):
    """The seconds, and what was found."""
    times = []
    for _ in range(3):
        done, seconds, _ = cost_of_python("-m", "escapement", "check", "--json", adventure)
        times.append(seconds)
    shown = (
        each
        for each in json.loads(done.stdout)
        if each["severity"] == "error" or each["rule"] == "undecided"
    )
    rules = Counter(each["rule"] for each in shown)
    return statistics.median(times), ", ".join(f"{n} {rule}" for rule, n in rules.items()) or "none"


def main():
    print("| Deck | Cards | Seconds | Target | Errors |\n|---|---|---|---|---|")
    for name in shipped.adventure_names():
        seconds, errors = measure(name)
        target = 20 if name == "isle-of-otherwise" else 1  # that of 200 variants
        print(f"| {name} | as shipped | {seconds:.2f} | {target} | {errors} |", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        for shape, make in SHAPES.items():
            for size, target in TARGETS.items():
                deck = make(size)
                seconds, errors = measure(write(Path(folder), deck))
                count = len(deck["cards"])
                print(f"| {shape} | {count} | {seconds:.2f} | {target} | {errors} |", flush=True)


if __name__ == "__main__":
    main()
