"""Devices as heavy as a Pico W is said to hold, opened on the official MicroPython in its heap."""

import random
import re
import tempfile
from pathlib import Path

from PIL import Image

from escapement.adventure.source.reader import read_adventure
from escapement.table import compile_table
from host_tests.bench.sitting import Sitting

_LIT = "fill(0, 40, 128, 8)"  # which shows that it has opened
_SPRITES = {"few.png": (4 * 128, 48), "many.png": (9 * 20, 6 * 8), "one.png": (128, 48)}


def _lists(count):
    rows = [list(range(row, row + 240)) for row in range(count)]
    return f"constants: {{TABLE: {rows}}}, keys: {{1: 'a = TABLE[a % {count}][a]'}}"


def _words(count):
    return "words: {" + ", ".join(f"w{n}: This is saying no. {n}." for n in range(count)) + "}"


HEAVIEST = [
    f"then: '{'a += 1;' * 985}'",
    f"{_lists(6)}, sprites: {{one: one.png}}",
    "sprites: {big: {picture: few.png, frames: 4}, small: {picture: many.png, frames: 9x6}}",
    f"{_words(100)}, then: '{'a += 1;' * 410}'",
]


def source(machines):
    cards = [
        f"  {number}:\n    answers: {{}}\n"
        f"    machine: {{type: device, state: {{a: {{max: 9}}}}, draw: '{_LIT}', {more}}}\n"
        for number, more in enumerate(machines, 1)
    ]
    return "title: Heavy\nid: heavy\nintro: Heavy.\ncards:\n" + "".join(cards)


def built(machines):
    """The table, and the compiler's findings."""
    with tempfile.TemporaryDirectory() as folder:
        for name, size in _SPRITES.items():
            Image.frombytes("1", size, random.Random(size[0]).randbytes(8000)).save(
                Path(folder, name)
            )
        Path(folder, "adventure.yaml").write_text(source(machines))
        return compile_table(read_adventure(Path(folder))[0])


def in_a_pico_w():
    table, findings = built(HEAVIEST)
    assert not findings, findings
    sitting = Sitting({"heavy": table}, inside=["heap.py", "small_heap.py"])
    pico, heaps = sitting.pico, []
    sitting.start_game()
    taken = int(re.search(rb"taken (\d+)", pico.usb.received)[1])
    for number in range(1, len(HEAVIEST) + 1):
        pico.press(str(number))
        pico.press("B")
        pico.run_until(lambda: pico.pixels()[0] == 0xFF, step_ms=50)
        pico.press("1", rest_ms=200)
        if pico.pixels()[768:896] == b"\xff" * 128:
            heaps.append(sitting.heap() - taken)
        pico.press("*", rest_ms=400)
    sitting.check_for_crashes()
    yield "The heaviest devices that open in 165 KB of heap", f"{len(heaps)} of {len(HEAVIEST)}"
    yield "Heap with one of those open", f"{max(heaps, default=0) / 1024:.1f} KB"
