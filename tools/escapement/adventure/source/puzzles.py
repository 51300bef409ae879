"""Reads a trail's puzzles. Each becomes a card that is a lock, so that no rule is written twice."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from escapement.adventure.machines.number import is_number
from escapement.adventure.model import Adventure, Card, Event, Outcome
from escapement.adventure.notation import limits, shapes
from escapement.adventure.notation.keys import Fields, Group, Key, Keys, ListOf, Named
from escapement.adventure.notation.names import PuzzleNames, puzzle_name
from escapement.adventure.notation.tree import Items, Node, Pairs, Scalar, is_blank
from escapement.adventure.notation.values import Reading
from escapement.adventure.notation.variant import run_together
from escapement.adventure.source.faces import FACE, read_face
from escapement.adventure.source.locks import LOCK, with_lock
from escapement.adventure.source.outcomes import BESIDE_AN_ANSWER


def gather_puzzles(puzzles: Node) -> PuzzleNames:
    """A first look, since `after` may name a puzzle that comes later in the file."""
    names = []
    for key, _ in puzzles.pairs if isinstance(puzzles, Pairs) else ():
        with suppress(ValueError):  # reported when the puzzle is read
            names.append(puzzle_name(key.text))
    return PuzzleNames(names)


def read_puzzles(reading: Reading, node: Node | None) -> dict[str, Card]:
    """As they are written. `in_turn` adds what follows from their order."""
    if isinstance(node, Pairs) and not 1 <= (count := len(node.pairs)) <= PUZZLES.most:
        reading.error(node, f"A trail has 1 to {PUZZLES.most} puzzles, not {count}.")
        return {}
    puzzles: dict[str, Card] = {}
    for name, key, value in PUZZLES.pairs(reading, node, reading.names.resolve):
        reading.card = name
        read = partial(_puzzle, reading, key, value, len(puzzles) + 1)
        puzzles.setdefault(name, reading.once(value, read))
        reading.card = ""
    return puzzles


def in_turn(puzzles: Mapping[str, Card]) -> dict[str, Card]:
    """Each waits for the one above it, unless it has an `after` of its own."""
    chained: dict[str, Card] = {}
    above: tuple[str, ...] = ()
    for name, puzzle in puzzles.items():
        chained[name] = puzzle if "after" in puzzle.lines else replace(puzzle, after=above)
        above = (name,)
    return chained


def with_its_end(trail: Adventure) -> Adventure:
    """Solving them all wins, unless some outcome does. That is an event with nothing to say."""
    if any(outcome.win for outcome in trail.outcomes()):
        return trail
    implied = {name for puzzle in trail.cards.values() for name in puzzle.after}
    last = tuple(name for name in trail.cards if name not in implied)
    line = trail.lines["puzzles"]
    end = Event(Outcome(win=True, line=line), at=0, after=last, line=line, ends_trail=True)
    return replace(trail, events=(*trail.events, end))


def _puzzle(reading: Reading, key: Scalar, node: Node, number: int) -> Card:
    fields = _PUZZLE.read(reading, node)
    lines = dict(fields.lines)
    if "name" not in fields:
        fields.nodes["name"] = replace(key, text=puzzle_name(key.text), plain=False)
    face = read_face(reading, fields)
    if len(face["name"]) > limits.PUZZLE_NAME:
        reading.error(face["name"], f"A puzzle's name has at most {limits.PUZZLE_NAME} characters.")
    ask = fields.read("ask")
    puzzle = Card(reading.card, number, **face, line=key.line, lines=lines, is_puzzle=True)
    if not _gather_answers(reading, fields, key):
        return replace(puzzle, answers=())
    puzzle = with_lock(reading, fields, replace(puzzle, lines={**fields.lines, **lines}))
    if not (ask and puzzle.machine):
        return puzzle
    if puzzle.machine.prompt:
        reading.error(lines["ask"], "This has both `ask` and its machine's `prompt`. Keep one.")
    return replace(puzzle, machine=replace(puzzle.machine, prompt=ask))


def _gather_answers(reading: Reading, fields: Fields, at: Scalar) -> bool:
    """Rewrites `answer` and the keys beside it as the `answers` and the `machine` of a lock."""
    spellings = _ANSWER.nodes(reading, fields["answer"])
    beside = [name for name in BESIDE_AN_ANSWER if name in fields]
    others = fields["answers"]
    if not spellings and (others is None or "answer" in fields):
        if fields.sound:
            message = "This puzzle has no answer. Add it, as in `answer: clock`."
            reading.error(fields.lines.get("answer", at.line), message)
        return False
    if not spellings:
        for name in beside:
            message = f"`{name}` goes beside `answer`. With `answers`, put it under one of them."
            reading.error(fields.lines[name], message)
        spellings = [key for key, _ in others.pairs] if isinstance(others, Pairs) else []
    elif not isinstance(first := spellings[0], Scalar):
        reading.typed(first)  # which says what is wrong with it
        return False
    elif others is None or is_blank(others) or isinstance(others, Pairs):
        place = _place(first)
        keys = [
            (Scalar(name, False, **_place(fields.nodes[name])), fields.nodes[name])
            for name in beside
        ]
        keys += [(Scalar("also", False, **place), Items(False, spellings[1:], **place))]
        rest = others.pairs if isinstance(others, Pairs) else []
        reading.whole_texts(others)
        fields.nodes["answers"] = Pairs(
            False, [(first, Pairs(False, keys, **place)), *rest], **place
        )
        fields.lines.setdefault("answers", fields.lines["answer"])
    if "machine" not in fields:
        typed = (
            reading.typed(run_together(each, reading.variant))
            for each in spellings
            if isinstance(each, Scalar)
        )
        kind = "number" if all(is_number(each or "") for each in typed) else "word"
        fields.nodes["machine"] = Scalar(kind, False, **_place(at))
        fields.lines["machine"] = at.line
    return True


def _place(node: Node) -> dict[str, Any]:
    return {"line": node.line, "column": node.column, "start": node.start, "end": node.end}


_ANSWER = ListOf(shapes.Typed(), limits.ANSWERS, "spellings")
_QUESTION: Keys = {
    "ask": Key(shapes.Words("question"), "The question, which the box shows."),
    "answer": Key(_ANSWER, "The right answer, or a list of equals: [clock, watch]."),
}
_OF_ITS_OWN: Keys = {
    "name": FACE["name"]._replace(meaning="What players see it called. Default: its key."),
    "answers": LOCK["answers"]._replace(meaning="More answers, such as near misses."),
    "machine": LOCK["machine"]._replace(meaning="Default: a number or a word, as its answer is."),
    "after": LOCK["after"]._replace(
        meaning="The puzzles and flags that open it, whatever `order`."
    ),
}
_PRINTED = {name: key for name, key in FACE.items() if name != "marks"}
_PUZZLE = Group("a puzzle", {**_QUESTION, **BESIDE_AN_ANSWER, **LOCK, **_PRINTED, **_OF_ITS_OWN})
PUZZLES = Named(_PUZZLE, "Garden shed: {answer: clock}", limits.PUZZLES)
