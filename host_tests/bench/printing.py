"""Peak memory, processor time and file size of `escapement cards` on long decks.

python -m host_tests.bench.printing [CARDS]
"""

import itertools
import sys
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter

from escapement import shipped
from escapement.adventure import icons
from escapement.adventure.face_model import GROUNDS
from host_tests.bench.command import cost_of_python


def _icons(folder, count):
    names = sorted(icons.names())
    for card, ground in zip(range(count), itertools.cycle(GROUNDS)):
        yield f"ground: {ground}, icons: [{', '.join(names[3 * card % 3000 :][:3])}]"


def _drawings(folder, count):
    """Those that ship, each time a little different, so that no two cards share one."""
    files = sorted(shipped.ADVENTURES.glob("*/art/*.svg"))
    drawings = [text for file in files if "<image" not in (text := file.read_text("utf-8"))]
    for card, drawing in zip(range(count), itertools.cycle(drawings)):
        own = drawing.replace("{{", "").replace("</svg>", f'<path d="M0 0h{card}"/></svg>')
        (folder / f"{card}.svg").write_text(own, "utf-8")
        yield f"art: {card}.svg"


def _photos(folder, count):
    """Another part of one grainy picture for each card, at the full 600 dpi."""
    grain = np.random.default_rng(1).integers(0, 256, (2400, 2000, 3), np.uint8)
    Image.fromarray(grain).filter(ImageFilter.GaussianBlur(1.2)).save(folder / "a.jpg", quality=92)
    for card in range(count):
        yield f"art: a.jpg, crop: {{x: {35 + card % 30}, y: {35 + card // 30 % 30}, zoom: 1.5}}"


def measure(pictures, count):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        lines = ["title: Long", "start: 1", "cards:"]
        for card, picture in enumerate(pictures(folder, count), 1):
            leads = f"shows: {card + 1}" if card % 6 else f"hides: {{{card + 1}: Look.}}"
            leads = leads if card < count else "hints: Try., answers: {1234: {win: true}}"
            text = f"Place {card} has a good deal in it to look at and to think about."
            lines.append(f"  {card}: {{name: Card {card}, text: {text}, {picture}, {leads}}}")
        (folder / "adventure.yaml").write_text("\n".join(lines))
        pdf = folder / "deck.pdf"
        _, seconds, memory = cost_of_python(
            "-m", "escapement", "cards", scratch, "-o", pdf, "--draft"
        )
        return memory, seconds, pdf.stat().st_size / 1e6


def main(cards=600):
    print("| Pictures | Cards | Peak memory | Seconds | PDF |\n|---|---|---|---|---|")
    for kind in (_icons, _drawings, _photos):
        memory, seconds, size = measure(kind, cards)
        figures = f"{memory:.0f} MB | {seconds:.0f} | {size:.0f} MB"
        print(f"| {kind.__name__.lstrip('_')} | {cards} | {figures} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
