"""A maze drawn as text. Each letter or digit in it is a place, and the name of an answer."""

import re
from dataclasses import replace
from typing import ClassVar

from escapement.adventure.devices.design import ROOM, Design
from escapement.adventure.devices.keys import Lines
from escapement.adventure.devices.program import Constant, Rules, Variable
from escapement.adventure.machines.ready_made import ARROWS, STEPS, ReadyMade, written
from escapement.adventure.model import Answer, Machine, Text
from escapement.adventure.notation import shapes
from escapement.adventure.notation.keys import Fields, Key, Keys
from escapement.adventure.notation.values import Reading

_WIDEST, _HIGHEST = 32, 12
_WALL, _START = "#", "@"
_MOST_PLACES = 40
_LEGIBLE = 8  # pixels of a square that has room for its letter


class Maze(ReadyMade):
    name = "maze"
    keys: ClassVar[Keys] = {
        "map": Key(
            Lines(), "# is a wall, @ the start, and a letter an answer's place.", required="|"
        ),
        "sight": Key(shapes.Number(0, _WIDEST), "How far around is shown. Default: all."),
    }

    def read(self, reading: Reading, fields: Fields, machine: Machine) -> Machine | None:
        block = fields.read("map")
        rows = block.text.upper().rstrip().splitlines()
        sight = fields.read("sight")
        if "map" not in fields:
            return None
        if mistake := _mistake(rows, block.line_for_line):
            reading.error(block.line_of(mistake[0]), mistake[1])
            return None
        width = max(map(len, rows))
        return replace(machine, parts=_design([row.ljust(width) for row in rows], sight))

    def read_answer(
        self, reading: Reading, machine: Machine, fields: Fields, answer: Answer
    ) -> Answer:
        places, name = machine.parts.words[len(ARROWS) :], answer.typed.upper()
        if name not in places:
            known = f"Its places are {', '.join(places)}" if places else "Put a letter in the map"
            reading.error(answer.line, f"`{answer.typed}` is no place in this maze. {known}.")
            return replace(answer, parts=written(f"{answer.line} < 0"))
        return replace(answer, parts=written(f"MAP[y][x] == {ord(name)}"))


def _mistake(rows: list[str], line_for_line: bool) -> tuple[int, str] | None:
    """With its row, from 1."""
    whole = "".join(rows)
    if not line_for_line and len(rows) < 2:
        return 1, "Write `map: |`, and each row of the maze on an indented line below it."
    for number, row in enumerate(rows, 1):
        if len(row) > _WIDEST or number > _HIGHEST:
            return number, f"This maze is too large. The limit is {_WIDEST} by {_HIGHEST} squares."
        if strange := re.search("[^#@. A-Z0-9]", row):
            remedy = "Use # for a wall, a dot for the floor, @ for the start, and A-Z or 0-9."
            return number, f"A maze has no `{strange[0]}`. {remedy}"
    if whole.count(_START) != 1:
        return 1, f"A maze has one `@`, where the players start. This has {whole.count(_START)}."
    if (count := sum(map(str.isalnum, whole))) > _MOST_PLACES:
        return 1, f"This maze has {count} letters and digits. The limit is {_MOST_PLACES}."
    return None


def _design(rows: list[str], sight: int | None) -> Design:
    width, height = len(rows[0]), len(rows)
    y, x = divmod("".join(rows).index(_START), width)
    marks = [(a, b, mark) for b, row in enumerate(rows) for a, mark in enumerate(row)]
    marks = [each for each in marks if each[2].isalnum()]
    places = sorted({mark for _, _, mark in marks})
    words = [*ARROWS.values(), *map(Text, places)]
    free = {
        key: f"0 <= x + {a} < {width} and 0 <= y + {b} < {height} "
        f"and MAP[y + {b}][x + {a}] != {ord(_WALL)}"
        for key, (a, b) in STEPS.items()
    }
    moves = {
        key: written(f"if {free[key]}:\n x += {a}\n y += {b}\nelse:\n beep(110, 60)")
        for key, (a, b) in STEPS.items()
    }
    side = min(12, ROOM[0] // width, ROOM[1] // height)
    corner = (ROOM[0] - side * width) // 2, (ROOM[1] - side * height) // 2
    walls = [
        (corner[0] + side * run.start(), corner[1] + side * b, side * len(run[0]))
        for b, row in enumerate(rows)
        for run in re.finditer(_WALL + "+", row)
    ]
    constants: dict[str, Constant] = {"MAP": tuple(tuple(map(ord, row)) for row in rows)}
    for column, name in enumerate(("LEFTS", "TOPS", "WIDTHS")):
        constants[name] = tuple(wall[column] for wall in walls)
    draw = [f"for i in range({len(walls)}): fill(LEFTS[i], TOPS[i], WIDTHS[i], {side})"]
    for a, b, mark in marks:
        left, top = corner[0] + side * a, corner[1] + side * b
        word = f"word{len(ARROWS) + places.index(mark)}"
        if side >= _LEGIBLE:
            draw.append(f"tiny({left + (side - 4) // 2}, {top + (side - 7) // 2}, {word})")
        else:
            draw.append(f"pixel({left + side // 2}, {top + side // 2})")
    draw += _walker(corner, side, sight)
    draw += [f"if {free[key]}: describe(word{place})" for place, key in enumerate(ARROWS)]
    rules = Rules(
        (Variable("x", 0, width - 1, x), Variable("y", 0, height - 1, y)),
        moves,
        draw=written("\n".join(draw)),
        constants=constants,
        words=tuple(f"word{place}" for place in range(len(words))),
    )
    remedy = "Open a way in the map that passes no other answer's place."
    return Design(rules, ARROWS, repeats="2468", words=tuple(words), remedy=remedy)


def _walker(corner: tuple[int, int], side: int, sight: int | None) -> list[str]:
    lines = [f"a = {corner[0]} + {side} * x", f"b = {corner[1]} + {side} * y"]
    if sight is not None:
        before, after = side * sight, side * (sight + 1)
        lines += [f"fill(0, 0, a - {before}, 48, 0)", f"fill(a + {after}, 0, 128, 48, 0)"]
        lines += [f"fill(0, 0, 128, b - {before}, 0)", f"fill(0, b + {after}, 128, 48, 0)"]
    inset = max(1, side // 4)
    lines.append(f"fill(a + {inset}, b + {inset}, {side - 2 * inset}, {side - 2 * inset})")
    return [*lines, "describe(x + 1)", "describe(y + 1)"]


KIND = Maze()
