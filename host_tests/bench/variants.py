"""What variants cost the computer and the box: `python -m host_tests.bench.variants`.

The deck has 30 cards, six locks that vary (two of them devices), and two languages.
"""

import tempfile
import time
from dataclasses import replace
from pathlib import Path
from statistics import median

from escapement.adventure.notation.phrases import Phrasebook
from escapement.adventure.source.reader import read_document, read_edition
from escapement.project import Project
from escapement.table import compile_table
from host_tests.bench.command import cost_of_python
from host_tests.bench.sitting import Sitting

COUNTS = (20, 200, 999)
_TOP = """\
title: The Customs House
id: customs
intro: The night clerk has locked himself in, with $boats boats waiting at the quay.
start: 1
variants: {count}
vary:
  boats: {{from: 3, to: 9}}
  crates: {{from: 11, to: 49}}
  load: {{is: boats * crates, digits: 4}}
  slip: {{is: boats + crates, digits: 4}}
  thief: {{one_of: [Cook, Maid, Butler, Gardener, Purser]}}
  room: {{one_of: [Hall, Attic, Garden, Cellar, Galley], with: thief}}
  bells: {{shuffle: [1, 2, 3, 4, 5]}}
  pennants: {{shuffle: [Red, Green, Blue, White]}}
  lamps: {{shuffle: [1, 2, 3, 4, 5, 6, 7, 8, 9]}}
  lit: {{is: ["lamps[0]", "lamps[1]", "lamps[2]", "lamps[3]"]}}
  small: {{from: 3, to: 9}}
  large: {{one_of: [11, 13, 17, 19, 23]}}
  wanted: {{from: 1, to: 10}}
require: [load % 10 != 0, wanted != small]
cards:
"""
_LOCKS = (
    """\
    hints: ["There are $boats boats, and each brings $crates crates.", Multiply the two numbers.]
    solution: $boats times $crates makes $load.
    answers:
      $load: {say: The ledger falls open at the page for $crates crates., NEXT}
      $slip: {say: "You have added them, and the clerk sighs.", wrong: true}
""",
    """\
    machine: {type: word, prompt: Who left muddy prints in the $room last night?}
    hints: [Only one of the servants has a key to the $room., Read the rota again.]
    solution: It was the $thief.
    answers:
      $thief: {say: The $thief turns pale and hands over a brass key., NEXT}
""",
    """\
    machine: {type: dials, wheels: 5, symbols: 1-5, prompt: "Five bells ring out: $bells."}
    hints: [Listen to the order of the bells., Turn each wheel to its bell.]
    solution: Set the wheels to $bells.
    answers:
      $bells: {say: The belfry door swings inward on its hinges., NEXT}
""",
    """\
    machine: {type: sequence, buttons: [Blue, Green, Red, White], prompt: "Hoist $pennants."}
    hints: [The pilot reads the pennants from the top down., Press them in that order.]
    solution: Press $pennants.
    answers:
      $pennants: {say: The pilot boat answers with two blasts of its horn., NEXT}
""",
    """\
    machine: {type: lights, lit: $lit, prompt: Light every lamp along the harbour wall.}
    hints: [Each switch works its neighbours too., Begin with the corners.]
    answers:
      solved: {say: The whole wall blazes and shows a ladder., NEXT}
""",
    """\
    machine:
      type: device
      prompt: Measure $wanted pints with jugs of $small and $large.
      state: {big: {max: $large}, little: {max: $small}}
      keys:
        1: {label: Fill, do: big = 99}
        2: {label: Empty, do: little = 0}
        3:
          label: Pour
          do: |
            moved = min(big, small - little)
            big -= moved
            little += moved
      draw: |
        rect(20, 47 - 2 * $large, 20, 2 * $large)
        rect(70, 47 - 2 * small, 20, 2 * small)
        text(44, 30, big)
        text(94, 30, little)
    hints: [Fill the large jug and pour it off., Empty the small one whenever it is full.]
    answers:
      measured: {when: big == wanted, say: The scales settle at $wanted pints., NEXT}
""",
)


def write_deck(folder: Path, count: int) -> Path:
    """Each lock's card is the last of five, and opens the way to the next five."""
    source = folder / "adventure.yaml"
    text = _TOP.format(count=count)
    for number in range(1, 31):
        text += f"  {number}:\n    name: Room {number}\n"
        text += f"    text: Dust lies on shelf {number}, where the clerk kept his papers.\n"
        if number % 5:
            text += f"    shows: {number + 1}\n    hints: Look behind shelf {number} once more.\n"
        else:
            used = list(range(number - 4, number + 1))
            then = f"reveals: {number + 1}, discards: {used}" if number < 30 else "win: true"
            text += _LOCKS[number // 5 - 1].replace("NEXT", then)
    source.write_text(text)
    asked = Phrasebook()
    read_edition(read_document(source), asked)
    texts = dict.fromkeys(phrase.text for phrase in asked.asked if phrase.needed)
    (folder / "locale").mkdir(exist_ok=True)
    entries = (f'msgid "{text}"\nmsgstr "{_backwards(text)}"\n' for text in texts)
    (folder / "locale/fr.po").write_text("\n".join(entries))
    return source


def _backwards(text: str) -> str:
    """It stands for a translation: as long, and with no word in common."""
    return " ".join(word if "$" in word else word[::-1] for word in text.split())


def _check(source: Path) -> tuple[float, float]:
    done, seconds, megabytes = cost_of_python("-m", "escapement", "check", str(source))
    assert done.returncode == 0, done.stderr
    return seconds, megabytes


def _rebuild(source: Path, variant: int) -> float:
    """As `--watch` does after a save: the variant at hand, which is dealt after all before it."""
    assert Project(source, [variant]).table
    source.write_text(source.read_text().replace("Dust lies", "Soot lies"))
    start = time.process_time()
    assert Project(source, [variant]).table
    return time.process_time() - start


def _on_the_box(table: bytes) -> tuple[float, float, float]:
    """The medians of a digit and of a lock's hint, in ms, and the heap in KB."""
    sitting = Sitting({"customs": table}, inside=["heap.py"], kind="own")
    pico, digits, hints = sitting.pico, [], []
    sitting.start_game()
    for lock in range(5, 31, 5):
        sitting.think_until(pico.now + 5000)
        digits += [sitting.press(digit) for digit in str(lock)]
        hints.append(sitting.press("A"))
        sitting.think_until(pico.now + 2000)
        sitting.press("*")
    sitting.check_for_crashes()
    return median(digits), median(hints), sitting.heap() / 1024


def computer(folder: Path) -> None:
    print("| Variants | `check` | Its memory | Table | Rebuild |\n|---|---|---|---|---|")
    for count in COUNTS:
        source = write_deck(folder, count)
        seconds, megabytes = _check(source)
        size, rebuild = len(Project(source).table) / 1024, _rebuild(source, count)
        cells = f"{seconds:.1f} s | {megabytes:.0f} MB | {size:.0f} KB | {rebuild:.1f} s"
        print(f"| {count} | {cells} |", flush=True)


def box(folder: Path) -> None:
    project = Project(write_deck(folder, 200))
    plain = compile_table(replace(project.variants[99], variant=None))[0]
    print("\n| On the box | A digit | A hint | Heap |\n|---|---|---|---|")
    for name, table in ("No variants", plain), ("200 variants", project.table):
        print("| {} | {:.1f} ms | {:.1f} ms | {:.1f} KB |".format(name, *_on_the_box(table)))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        computer(Path(folder))
        box(Path(folder))


if __name__ == "__main__":
    main()
