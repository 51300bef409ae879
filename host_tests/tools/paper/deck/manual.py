"""The examples of docs/printing.md as cards. Run it to draw the manual's pictures again."""

import io
import re
import tempfile
import textwrap
from pathlib import Path

from PIL import Image, ImageDraw

from escapement.adventure.face_model import GROUNDS
from escapement.adventure.source.reader import read_adventure
from escapement.paper.deck.press import open_press

DOCS = Path(__file__).parents[4] / "docs"
_PICTURED = re.compile(r"```yaml\n([^`]*)```\n\n!\[[^]]*\]\(pictures/([\w.]+)\)")


def examples():
    """By the name of the picture that follows each."""
    manual = (DOCS / "printing.md").read_text("utf-8")
    return {name: cards for cards, name in _PICTURED.findall(manual)}


def faces(cards, folder, dpi):
    """The findings of a proof, and the faces."""
    numbers = iter(range(12, 200, 7))
    cards = re.sub(r"(?m)^\$\w+:$", lambda key: f"{key[0]}\n  number: {next(numbers)}", cards)
    source = folder / "adventure.yaml"
    start = cards.partition(":")[0]
    source.write_text(f"title: T\nstart: {start}\ncards:\n{textwrap.indent(cards, '  ')}", "utf-8")
    adventure, _ = read_adventure(source)
    with open_press(adventure) as press:
        findings = press.proof()
        drawn = [press.image(card, "face", dpi) for card in adventure.cards.values()]
    return findings, [Image.open(io.BytesIO(png)).convert("RGB") for png in drawn]


def _save(images, columns, name):
    width, height = (side + 8 for side in images[0].size)
    sheet = Image.new(
        "RGB", (columns * width - 8, -(-len(images) // columns) * height - 8), "white"
    )
    for index, image in enumerate(images):
        sheet.paste(image, (index % columns * width, index // columns * height))
    sheet.save(DOCS / "pictures" / name, optimize=True)


def _draw(folder):
    for name, cards in examples().items():
        _, drawn = faces(cards, folder, 100)
        _save(drawn, len(drawn), name)
    _, drawn = faces("".join(f"${name}:\n  ground: {name}\n" for name in GROUNDS), folder, 64)
    windows = [face.crop((8, 41, 145, 230)) for face in drawn]
    for name, window in zip(GROUNDS, windows, strict=True):
        pen = ImageDraw.Draw(window)
        pen.rectangle((0, 165, 137, 189), "white")
        pen.text((68, 177), name, "black", anchor="mm", font_size=15)
    _save(windows, 6, "grounds.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        _draw(Path(scratch))
