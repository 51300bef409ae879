"""Lights that switch their neighbours too."""

from dataclasses import replace
from typing import ClassVar

from escapement.adventure.devices.design import ROOM, Design
from escapement.adventure.devices.program import Rules, Variable
from escapement.adventure.machines.ready_made import A_GLANCE, ARROWS, STEPS, ReadyMade, written
from escapement.adventure.model import Machine, Text
from escapement.adventure.notation import shapes
from escapement.adventure.notation.keys import Fields, Key, Keys, ListOf
from escapement.adventure.notation.values import Reading

_LARGEST = (8, 5)
_KEYPAD = 3
_PLACES = ListOf(shapes.Number(1, _LARGEST[0] * _LARGEST[1]))
Size = tuple[int, int]


class Lights(ReadyMade):
    """Up to 3x3, each has the key that is in its place. A larger panel has a cursor."""

    name = "lights"
    keys: ClassVar[Keys] = {
        "size": Key(shapes.Size(_LARGEST), "Columns by rows.", default="3x3"),
        "lit": Key(_PLACES, "Those that are on at the start, counted from 1."),
        "goal": Key(_PLACES, "Those that must be on. Default: all. [] is none."),
    }
    solved = "lights == GOAL"

    def read(self, reading: Reading, fields: Fields, machine: Machine) -> Machine | None:
        size = fields.read("size")
        count = size[0] * size[1]

        def pattern(key: str) -> tuple[int, ...]:
            on = fields.read(key, item=shapes.Number(1, count))
            return tuple(int(place in on) for place in range(1, count + 1))

        start, goal = pattern("lit"), pattern("goal") if "goal" in fields else (1,) * count
        presses = _solution(size, [a ^ b for a, b in zip(start, goal, strict=True)])
        if presses is None:
            message = "No keys take these lights from `lit` to `goal`. Change one light in either."
            reading.error(
                fields.lines.get("lit") or fields.lines.get("goal", machine.line), message
            )
        direct = max(size) <= _KEYPAD
        rules = Rules(
            (Variable("lights", 0, 1, start),),
            draw=written(_draw(size, direct)),
            constants={"GOAL": goal},
        )
        if direct:
            switches = {_key(size, at): written(_switch(size, str(at))) for at in range(count)}
            design = Design(replace(rules, moves=switches), first_only=True)
        else:
            proof = Text(_walk(size, presses or []), reading.file, machine.line)
            design = replace(_with_a_cursor(rules, size), proof=proof)
        return replace(machine, parts=design)


def _key(size: Size, at: int) -> int:
    return at // size[0] * _KEYPAD + at % size[0] + 1


def _with_a_cursor(rules: Rules, size: Size) -> Design:
    cursor = Variable("x", 0, size[0] - 1, 0), Variable("y", 0, size[1] - 1, 0)
    moves = {key: written(f"x += {x}" if x else f"y += {y}") for key, (x, y) in STEPS.items()}
    moves[5] = written(_switch(size, f"y * {size[0]} + x"))
    return Design(
        replace(rules, state=rules.state + cursor, moves=moves),
        {**ARROWS, 5: Text("±")},
        repeats="2468",
        first_only=True,
        most_states=A_GLANCE,
    )


def _switch(size: Size, place: str) -> str:
    columns, rows = size
    return f"""
        at = {place}
        lights[at] ^= 1
        if at % {columns}:
            lights[at - 1] ^= 1
        if (at + 1) % {columns}:
            lights[at + 1] ^= 1
        if at >= {columns}:
            lights[at - {columns}] ^= 1
        if at < {columns * (rows - 1)}:
            lights[at + {columns}] ^= 1
    """


def _draw(size: Size, direct: bool) -> str:
    columns, rows = size
    pitch = min(16, ROOM[1] // rows)
    left, top = (ROOM[0] - columns * pitch) // 2, (ROOM[1] - rows * pitch) // 2
    mark = f"tiny(a + 6, b + 4, i // {columns} * {_KEYPAD} + i % {columns} + 1, not lights[i])"
    if not direct:
        middle = pitch // 2 - 1
        mark = f"if i == y * {columns} + x: fill(a + {middle}, b + {middle}, 3, 3, not lights[i])"
    return f"""
        {"pass" if direct else "describe(x + 1); describe(y + 1)"}
        for i in range({columns * rows}):
            a = {left} + i % {columns} * {pitch}
            b = {top} + i // {columns} * {pitch}
            if lights[i]:
                fill(a + 1, b + 1, {pitch - 1}, {pitch - 1})
            else:
                rect(a + 1, b + 1, {pitch - 1}, {pitch - 1})
            {mark}
            describe(lights[i])
    """


def _solution(size: Size, wrong: list[int]) -> list[int] | None:
    """The fewest lights to press. The top row's settle all the rest, so each of those is tried."""
    columns, rows = size
    found = []
    for top_row in range(1 << columns):
        left, pressed = list(wrong), []
        for at in range(columns * rows):
            if left[at - columns] if at >= columns else top_row >> at & 1:
                pressed.append(at)
                for across, down in ((0, 0), *STEPS.values()):
                    if 0 <= at % columns + across < columns and 0 <= at // columns + down < rows:
                        left[at + across + down * columns] ^= 1
        if not any(left):
            found.append(pressed)
    return min(found, key=len, default=None)


def _walk(size: Size, presses: list[int]) -> str:
    keys, x, y = "", 0, 0
    for down, across in (divmod(at, size[0]) for at in presses):
        keys += "8" * (down - y) + "6" * (across - x) + "4" * (x - across) + "5"
        x, y = across, down
    return keys


KIND = Lights()
