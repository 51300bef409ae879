"""The proportional letters at two heights: clear of the legend for prose, and in 8 rows for labels.

Each glyph comes as its rows from the top, with its left column in bit 0.
"""

import unicodedata

Rows = list[int]

_CAPITAL, _LOWER_CASE, _BELOW = 3, 5, 10  # the rows where these begin, of twelve
_LABEL_BELOW, _LABEL_HEIGHT = 7, 8

# Drawn anew, where leaving out a row would not do. Rows run from the cell's top.
_DRAWN = """
i j  S    K    R    G    Z    Q    X     W     N     ß    ñ    ç    ä    0
. .. .... .... .... .... .... .... ..... ..... ..... .... .#.# .... .... ....
# .# .### #..# ###. .### #### .##. #...# #...# #...# .##. #.#. .... #..# .##.
. .. #... #.#. #..# #... ...# #..# .#.#. #...# ##..# #..# .... .### .... #..#
# .# .##. ##.. #..# #... ..#. #..# ..#.. #.#.# #.#.# #.#. ###. #... .### #..#
# .# ...# #.#. ###. #.## .#.. #..# ..#.. #.#.# #..## #..# #..# #... #..# #..#
# .# ...# #..# #.#. #..# #... #.#. .#.#. #.#.# #...# #..# #..# .### #..# #..#
# .# ###. #..# #..# .### #### .#.# #...# .#.#. #...# #.#. #..# ..#. .### .##.
. #. .... .... .... .... .... .... ..... ..... ..... .... .... .##. .... ....
"""


def raised(rows: Rows) -> Rows:
    """One row higher. A capital whose accent is at the top already gives up a row instead."""
    if rows[0]:
        return rows[:_CAPITAL] + _cut(rows[_CAPITAL:_BELOW], 6) + rows[_BELOW:] + [0]
    return [*rows[1:], 0]


def for_labels(character: str, rows: Rows) -> Rows:
    """Capitals of six rows and small letters of five, with one row for what hangs below."""
    if character in _LETTERS:
        return _LETTERS[character]
    top = next((y for y, row in enumerate(rows) if row), 0)
    gaps = [y for y in range(top, _LOWER_CASE) if not rows[y]]
    if gaps and len(unicodedata.normalize("NFD", character)) > 1:
        accent, start = _cut(rows[top : gaps[0]], 2), gaps[-1] + 1
        # A small letter that can spare a row does, or with its accent it would pass for a capital.
        spares = start == _LOWER_CASE and any(rows[y] == rows[y + 1] for y in range(start, 9))
        above = [0, *accent, 0][-3:] if spares else [*accent, 0][:2]
    elif top < _LOWER_CASE:
        above, start = [0], min(top, _CAPITAL)
    else:
        above, start = [0, 0], _LOWER_CASE
    if rows[-1]:
        return above + _cut(rows[start:], _LABEL_HEIGHT - len(above))
    return above + _cut(rows[start:_BELOW], _LABEL_BELOW - len(above)) + [rows[_BELOW]]


def _cut(rows: Rows, height: int) -> Rows:
    """Leaves out the rows that are most like the next, from the longest stroke first."""
    rows = list(rows)
    while len(rows) > height:
        _, _, y = min(
            ((rows[y] ^ rows[y + 1]).bit_count(), -rows.count(rows[y]), y)
            for y in range(len(rows) - 1)
        )
        del rows[y]
    return rows


_LETTERS = {
    name: [sum(1 << x for x, pixel in enumerate(row) if pixel == "#") for row in rows]
    for name, *rows in zip(*map(str.split, _DRAWN.strip().split("\n")), strict=True)
}
