"""Reads a printed deck back, in millimetres from the top left of the page."""

import numpy as np
import pypdfium2
from PIL import Image

POINTS = 72 / 25.4


class Sheet:
    def __init__(self, pdf, index):
        self.page = pypdfium2.PdfDocument(pdf)[index]
        self.width, self.height = (side / POINTS for side in self.page.get_size())

    def corner(self, column, row):
        return self.width / 2 + (column - 1.5) * 61, self.height / 2 + (row - 1) * 112

    def text(self, column=0, row=0, within=(0, 0, 61, 112)):
        x, y = self.corner(column, row)
        left, top, right, bottom = within
        bounds = (x + left, self.height - y - bottom, x + right, self.height - y - top)
        found = self.page.get_textpage().get_text_bounded(*(each * POINTS for each in bounds))
        return " ".join(found.split())

    def image(self, dots_per_mm=4):
        return self.page.render(scale=dots_per_mm / POINTS).to_pil().convert("RGB")

    def card(self, column=0, row=0):
        x, y = self.corner(column, row)
        return self.image().crop([round(4 * each) for each in (x, y, x + 61, y + 112)])


def page_count(pdf):
    return len(pypdfium2.PdfDocument(pdf))


def page_text(pdf, index):
    return " ".join(pypdfium2.PdfDocument(pdf)[index].get_textpage().get_text_range().split())


class Proof:
    """One card, printed with `--layout single`."""

    def __init__(self, findings, pdf):
        self.findings = findings
        self.pdf = pdf
        self.text = page_text(pdf, 1)

    def window(self, height=66):
        """The picture of a standard card, at ten dots to the millimetre."""
        return Sheet(self.pdf, 1).image(10).crop((60, 192, 610, 192 + round(10 * height)))

    def letters(self, page=1):
        """Each as (letter, x in points, font, size)."""
        text = pypdfium2.PdfDocument(self.pdf)[page].get_textpage()
        found = []
        for index in range(text.count_chars()):
            if (letter := text.get_text_range(index, 1)).strip():
                run = text.get_textobj(index)
                font = run.get_font().get_base_name()
                found.append((letter, text.get_charbox(index)[0], font, run.get_font_size()))
        return found


def patch_of(image, colour, within=40):
    """The box around all that has a colour, or None."""
    apart = np.abs(np.asarray(image, int) - colour).max(axis=2)
    return Image.fromarray(apart < within).getbbox()
