"""Sliding tiles, cut from a picture or else numbered."""

import zlib
from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from escapement.adventure.devices.design import ROOM, Design, Sprite
from escapement.adventure.devices.program import Rules, Variable
from escapement.adventure.devices.search import MOST_STATES
from escapement.adventure.machines.ready_made import A_GLANCE, ARROWS, STEPS, ReadyMade, written
from escapement.adventure.model import Art, Machine, Text
from escapement.adventure.notation import shapes
from escapement.adventure.notation.keys import Fields, Key, Keys
from escapement.adventure.notation.values import Reading
from escapement.adventure.pictures.bitmaps import BadArt, Size
from escapement.adventure.pictures.photos import samples

_LARGEST = (6, 4)
_USUAL_SHUFFLE, _MOST_SHUFFLE = 12, 200
_NUMBERED_WIDTH = 17


class Tiles(ReadyMade):
    name = "tiles"
    keys: ClassVar[Keys] = {
        "size": Key(shapes.Size(_LARGEST, 2), "Columns by rows.", default="3x3"),
        "shuffle": Key(shapes.Number(1, _MOST_SHUFFLE), "Moves to mix them.", str(_USUAL_SHUFFLE)),
    }
    solved = "tiles == GOAL"

    def read(self, reading: Reading, fields: Fields, machine: Machine) -> Machine | None:
        size, moves = fields.read("size"), fields.read("shuffle")
        columns, rows = size
        art, last = machine.picture, columns * rows - 1
        tile, goal = _cut(art, size)
        variant = reading.variant.number
        start, gap, proof = next(
            (each for each in _shuffles(goal, size, moves, variant) if each[0] != goal),
            (goal, last, ""),
        )
        state = Variable("tiles", 0, last, tuple(start)), Variable("gap", 0, last, gap)
        rules = Rules(
            state,
            {key: written(_slide(size, *step)) for key, step in STEPS.items()},
            draw=written(_draw(size, tile, art is not None)),
            constants={"GOAL": tuple(goal)},
            sprites=("picture",) if art else (),
        )
        design = Design(
            rules,
            ARROWS,
            sprites=(Sprite(art, size, tile),) if art else (),
            proof=Text(proof, reading.file, machine.line),
            first_only=True,
            most_states=MOST_STATES if last < 9 or moves <= _USUAL_SHUFFLE else A_GLANCE,
        )
        return replace(machine, picture=None, parts=design)


def _cut(art: Art | None, size: Size) -> tuple[Size, list[int]]:
    """A tile's size, and which tile belongs in each place. Tiles that look alike count as one."""
    columns, rows = size
    room = (ROOM[0] - 1) // columns - 1, (ROOM[1] - 1) // rows - 1
    numbered = (min(_NUMBERED_WIDTH, room[0]), room[1]), list(range(columns * rows))
    if art is None:
        return numbered
    try:
        image = samples(art.path.read_bytes())
    except (OSError, BadArt):  # the compiler says what is wrong
        return numbered
    width, height = max(1, image.width // columns), max(1, image.height // rows)
    corners = [(x * width, y * height) for y in range(rows) for x in range(columns)]
    looks = [image.part(x, y, width, height) for x, y in corners]
    scale = min(1, room[0] / width, room[1] / height)
    tile = max(1, round(width * scale)), max(1, round(height * scale))
    return tile, [*map(looks.index, looks[:-1]), len(looks) - 1]


def _shuffles(
    goal: list[int], size: Size, moves: int, variant: int
) -> Iterator[tuple[list[int], int, str]]:
    """The tiles, the gap and the keys back: after that many moves, then after each further one.

    The same source always gives the same puzzle, since hints and saved games depend on it.
    The digits of a variant's number turn the first moves aside, so no two take the same way.
    """
    columns, rows = size
    tiles, gap, back = list(goal), len(goal) - 1, ""
    for move in range(1, moves + len(goal)):
        free = [
            (str(key), gap + across + down * columns)
            for key, (across, down) in STEPS.items()
            if 0 <= gap % columns + across < columns and 0 <= gap // columns + down < rows
            if not back or key != 10 - int(back[0])
        ]
        variant, turn = divmod(variant, len(free))
        key, to = free[(zlib.crc32(back.encode()) // 7 + turn) % len(free)]
        tiles[gap], tiles[to] = tiles[to], tiles[gap]
        gap, back = to, key + back
        if move >= moves:
            yield list(tiles), gap, back


def _slide(size: Size, across: int, down: int) -> str:
    """The key names the way that a tile goes, so the gap goes the other way."""
    columns, rows = size
    step = across + down * columns
    free = f"gap % {columns} != {0 if across > 0 else columns - 1}"
    if down:
        free = f"gap >= {columns}" if down > 0 else f"gap < {columns * (rows - 1)}"
    return f"""
        if {free}:
            tiles[gap] = tiles[gap - {step}]
            gap -= {step}
            tiles[gap] = {columns * rows - 1}
    """


def _draw(size: Size, tile: Size, pictured: bool) -> str:
    (columns, rows), (width, height) = size, tile
    left, top = (ROOM[0] - columns * (width + 1)) // 2, (ROOM[1] - 1 - rows * (height + 1)) // 2
    face = "sprite(picture, x + 1, y + 1, tiles[i]); describe(tiles[i] + 1)"
    if not pictured:
        face = f"centred(x + {width // 2 + 2}, y + {(height - 11) // 2}, tiles[i] + 1)"
    return f"""
        for i in range({columns * rows}):
            if i == gap:
                describe(0)
            else:
                x = {left} + i % {columns} * {width + 1}
                y = {top} + i // {columns} * {height + 1}
                rect(x, y, {width + 2}, {height + 2})
                {face}
    """


KIND = Tiles()
