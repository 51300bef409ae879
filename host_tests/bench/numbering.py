"""How long `escapement number` takes, from its start to its exit.

The targets: 60 cards in 10 s, and an answer or a refusal in 20 s with 400 objects face up.
Run as `python -m host_tests.bench.numbering`. Times are the processor's, the median of three runs.
"""

import shutil
import statistics
import tempfile
from pathlib import Path

from escapement import shipped
from escapement.adventure.source.reader import read_adventure
from escapement.analysis import checker
from host_tests.bench.command import cost_of_python
from host_tests.tools.analysis.numbering.decks import heap, lines_of_inquiry


def measure(name, source):
    times = []
    for _ in range(3):
        done, seconds, _ = cost_of_python("-m", "escapement", "number", "--afresh", source)
        refused = "No numbering was found" in done.stderr
        assert refused or not done.returncode, done.stderr
        times.append(seconds)
    adventure, _ = read_adventure(source)
    if refused:
        outcome = "refused | "
    else:
        highest = max(card.number or 0 for card in adventure.cards.values())
        errors = sum(found.severity == "error" for found in checker.check(adventure))
        outcome = f"{highest} | {errors}"
    seconds = statistics.median(times)
    print(f"| {name} | {len(adventure.cards)} | {seconds:.1f} s | {outcome} |", flush=True)


def main():
    print("| Deck | Cards | Time | Highest number | Errors in `check` |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for name in shipped.adventure_names()[1:]:
            if not read_adventure(name)[0].is_trail:
                measure(name, shutil.copytree(shipped.ADVENTURES / name, Path(scratch, name)))
        source = Path(scratch, "deck.yaml")
        for sums, width in ((20, 1), (20, 2), (20, 3), (20, 20), (200, 1), (200, 200)):
            source.write_text(lines_of_inquiry(sums, width))
            measure(f"{sums} sums, {width} side by side", source)
        source.write_text(heap(400, 10))
        measure("400 objects face up, 10 sums", source)


if __name__ == "__main__":
    main()
