"""The font for prose: the 6x12 font's letters at their full height, each as narrow as it can be."""

import unicodedata
from collections.abc import Mapping
from itertools import groupby

Columns = tuple[int, ...]  # from the left, each with its top row in bit 0

_WIDTH = 6
_SPACE = 3
_FIRST_ROW = 3  # of a capital

# Drawn anew, where leaving out a column would not do. Rows run from a capital's top.
_DRAWN = """
a    c    e    f   i j  k    l  r   s    t   u    y    z    I   J    1   '
.... .... .... .## # .# #... #. ... .... .#. .... .... .... ### ...# .#. #
.... .... .... .#. . .. #... #. ... .... .#. .... .... .... .#. ...# ##. #
.##. .### .##. ### # .# #..# #. #.# .### ### #..# #..# #### .#. ...# .#. .
...# #... #..# .#. # .# #.#. #. ##. #... .#. #..# #..# ...# .#. ...# .#. .
.### #... #### .#. # .# ##.. #. #.. .##. .#. #..# #..# .##. .#. ...# .#. .
#..# #... #... .#. # .# #.#. #. #.. ...# .#. #..# #..# #... .#. #..# .#. .
.### .### .### .#. # .# #..# .# #.. ###. ..# .### .### #### ### .##. ### .
.... .... .... ... . .# .... .. ... .... ... .... ...# .... ... .... ... .
.... .... .... ... . #. .... .. ... .... ... .... .##. .... ... .... ... .

n    B    D    ı ß    к    я    з    э    ч    л    в    б    ь    є
.... ###. ###. . .##. .... .... .... .... .... .... .... .### .... ....
.... #..# #..# . #..# .... .... .... .... .... .... .... #... .... ....
###. #..# #..# # #..# #..# .### ###. ###. #..# .### ###. ###. #... .###
#..# ###. #..# # #.#. #.#. #..# ...# ...# #..# .#.# #..# #..# #... #...
#..# #..# #..# # #..# ##.. .### .##. .### .### .#.# ###. #..# ###. ###.
#..# #..# #..# # #..# #.#. .#.# ...# ...# ...# .#.# #..# #..# #..# #...
#..# ###. ###. # #.#. #..# #..# ###. ###. ...# #..# ###. .##. ###. .###
"""


def narrowed(glyphs: Mapping[str, bytes]) -> dict[str, tuple[bytes, int]]:
    """Each character's pixels, at the left of its cell, and how far the next one is from it."""
    wide = {character: _columns(pixels) for character, pixels in glyphs.items()}
    # By shape, so that a Greek or Cyrillic letter changes with the Latin one that it looks like.
    drawn = {wide[character]: columns for character, columns in _drawn().items()}
    drawn[wide["O"]] = _trimmed(wide["O"])  # any narrower, it would be a zero

    def narrow(character: str) -> Columns:
        columns = wide[character]
        if columns in drawn:
            return drawn[columns]
        if character == "¡":  # lower than an i
            return tuple(column << 2 for column in _trimmed(columns))
        base = unicodedata.normalize("NFD", character)[0]
        if base != character and base in wide:
            base = "ı" if base in "iі" and wide["ı"][2] & ~columns[2] == 0 else base
            if all(letter & ~both == 0 for letter, both in zip(wide[base], columns, strict=True)):
                marks = tuple(a & ~b for a, b in zip(columns, wide[base], strict=True))
                return _marked(narrow(base), _trimmed(marks), wide[base], marks)
        return _squeezed(_trimmed(columns)) if character.isalpha() else _trimmed(columns)

    return {character: _cell(narrow(character)) for character in wide}


def _drawn() -> dict[str, Columns]:
    letters = {}
    for block in _DRAWN.strip().split("\n\n"):
        for name, *rows in zip(*map(str.split, block.split("\n")), strict=True):
            letters[name] = tuple(
                sum(1 << y for y, pixel in enumerate(column, _FIRST_ROW) if pixel == "#")
                for column in zip(*rows, strict=True)
            )
    return letters


def _columns(pixels: bytes) -> Columns:
    return tuple(pixels[x] | pixels[_WIDTH + x] << 8 for x in range(_WIDTH))


def _trimmed(columns: Columns) -> Columns:
    inked = [x for x, column in enumerate(columns) if column]
    return columns[inked[0] : inked[-1] + 1] if inked else ()


def _squeezed(columns: Columns) -> Columns:
    """Of three columns that are alike, two are enough: an o stays an o."""
    runs = [list(run) for _column, run in groupby(columns)]
    if len(columns) != 5 or max(map(len, runs)) < 3:
        return columns
    return tuple(column for run in runs for column in run[len(run) >= 3 :])


def _marked(letter: Columns, marks: Columns, was: Columns, where: Columns) -> Columns:
    """An accent goes over the middle of its letter. A tail at the right stays at the right."""
    width = max(len(letter), len(marks))
    at_right = not any(where[:3]) and any(was[3:])
    start = width - len(marks) if at_right else (width - len(marks) + 1) // 2
    columns = [0] * width
    for offset, part in (((width - len(letter)) // 2, letter), (start, marks)):
        for x, column in enumerate(part, offset):
            columns[x] |= column
    return tuple(columns)


def _cell(columns: Columns) -> tuple[bytes, int]:
    padded = columns + (0,) * (_WIDTH - len(columns))
    pixels = bytes(column & 255 for column in padded) + bytes(column >> 8 for column in padded)
    return pixels, min(_WIDTH, len(columns) + 1) if columns else _SPACE
