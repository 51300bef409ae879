import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from escapement.adventure.source.reader import read_adventure
from escapement.commands import main
from escapement.paper.deck.press import open_press
from host_tests.tools.paper.deck.paper import Proof

SHED = Path(__file__).parents[3] / "samples" / "potting-shed.yaml"


class Shed:
    """A copy of the sample deck, to change and to print."""

    def __init__(self, folder):
        self.folder = folder
        self.source = folder / "adventure.yaml"
        self.pdf = folder / "deck.pdf"
        (folder / "art").mkdir(parents=True)
        shutil.copyfile(SHED, self.source)

    def change(self, old, new):
        text = self.source.read_text("utf-8")
        assert old in text
        self.source.write_text(text.replace(old, new, 1), "utf-8")

    def add(self, card, *lines):
        self.change(f"\n  {card}:\n", f"\n  {card}:\n" + "".join(f"    {each}\n" for each in lines))

    def illustrate(self, card, drawing, size="550 660"):
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size}">{drawing}</svg>'
        (self.folder / "art" / "picture.svg").write_text(svg, "utf-8")
        self.add(card, "art: art/picture.svg")

    def run(self, *options):
        arguments = ["cards", str(self.folder), *map(str, options)]
        return CliRunner().invoke(main, arguments, catch_exceptions=False)

    def print(self, *options):
        result = self.run("-o", self.pdf, *options)
        assert result.exit_code == 0, result.output
        return self.pdf.read_bytes()

    def refusal(self, *options):
        result = self.run("-o", self.pdf, *options)
        assert result.exit_code == 1, result.output
        assert not self.pdf.exists()
        return result.stderr


@pytest.fixture
def shed(tmp_path):
    return Shed(tmp_path / "shed")


@pytest.fixture
def proofed(tmp_path):
    """Lays out card 1 with the given lines, beside the cards 9 and 55, without the checker."""

    def proof(*lines, head="", size="standard"):
        source = tmp_path / "adventure.yaml"
        card = "".join(f"    {line}\n" for line in lines)
        source.write_text(f"title: T\n{head}\nstart: 1\ncards:\n  9:\n  55:\n  1:\n{card}", "utf-8")
        adventure, _ = read_adventure(source)
        with open_press(adventure, [adventure.cards["1"]], size=size) as press:
            findings = "\n".join(map(str, press.proof()))
            return Proof(findings, press.sheets("a4", "single", save_ink=False))

    return proof
