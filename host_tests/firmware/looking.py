"""Looking at the simulated display: against expected pictures, and for text that does not fit."""

import os
from pathlib import Path

from PIL import Image

from escapement.simulator.box import SimulatedBox
from escapement.simulator.picture import framed
from escapement.simulator.portable.transcript import Transcript
from escapement.table import fonts

ROOT = Path(__file__).parents[2]
# The expected screens are the manual's pictures, so the manual cannot go out of date.
PICTURES = ROOT / "docs" / "pictures" / "screens"
UNEXPECTED = ROOT / "build" / "screens"


def expect_screen(box, name):
    """`make pictures` records them."""
    seen, path = framed(box.pixels()), PICTURES / f"{name}.png"
    if os.environ.get("RECORD_SCREENS"):
        path.parent.mkdir(parents=True, exist_ok=True)
        seen.save(path, optimize=True)
    with Image.open(path) as expected:
        same = expected.convert("1").tobytes() == seen.tobytes()
    if not same:
        (UNEXPECTED / name).parent.mkdir(parents=True, exist_ok=True)
        seen.save(UNEXPECTED / f"{name}.png")
    assert same, f"{path} is not what the box shows: see {UNEXPECTED / name}.png"


class Inspector(Transcript):
    """Notes each text that leaves the display, runs into another, is cut, or lacks a glyph."""

    def __init__(self):
        super().__init__()
        self.faults = set()
        self.ever_shown = set()
        self._inked = []

    def texts(self):
        return [text for _top, _left, _bottom, _right, text in sorted(self._inked)]

    def cleared(self, top, bottom):
        super().cleared(top, bottom)
        self._inked = [each for each in self._inked if each[2] <= top or each[0] >= bottom]

    def described(self, words, area):
        super().described(words, area)
        self.ever_shown.add(words)

    def headed(self, title, status):
        super().headed(title, status)
        if title and title.replace("\x1f", " ") not in self.texts():
            self.faults.add(f"the title {title!r} is cut")

    def written(self, words, area):
        super().written(words, area)
        if not words.strip():
            return
        left, top, right, bottom = area
        small = bottom - top == 8
        if left < 0 or right - 1 > 128 or top < 0 or bottom > 64:
            self.faults.add(f"{words!r} leaves the display")
        top += 1 if small else 2  # these rows hold only accents
        for other_top, other_left, other_bottom, other_right, other in self._inked:
            across = left < other_right + 2 and other_left < right + 2
            if across and top < other_bottom and other_top < bottom and (len(words) > 1 or small):
                self.faults.add(f"{words!r} runs into {other!r}")
        drawable = fonts.small().glyphs.__contains__ if small else fonts.can_draw
        if not all(each < " " or drawable(each) for each in words):
            self.faults.add(f"{words!r} lacks a glyph")
        self.ever_shown.add(words)
        self._inked.append((top, left, bottom, right, words.replace("\x1f", " ")))


class InspectedBox(SimulatedBox):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.transcript = Inspector()
        self.messages = self.transcript.messages
        self.faults = self.transcript.faults
        self.ever_shown = self.transcript.ever_shown

    def texts(self):
        """What is written on the display now, in reading order."""
        return self.transcript.texts()
