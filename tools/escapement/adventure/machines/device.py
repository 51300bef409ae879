"""A device: a machine whose author writes its rules. The language is in `devices`."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from typing import Any, ClassVar

from escapement.adventure.devices.design import Design, design_of, parse_moves
from escapement.adventure.devices.keys import ANSWER, DEVICE
from escapement.adventure.devices.pace import seconds, slowed
from escapement.adventure.devices.program import Program, compile_rules
from escapement.adventure.devices.reading import read_design
from escapement.adventure.devices.search import Flags, play, settings, values_after
from escapement.adventure.devices.solving import (
    by_hand,
    known_ways,
    possible_answers,
    right_answers,
    survey_of,
)
from escapement.adventure.devices.syntax import Block
from escapement.adventure.devices.verdicts import verdicts
from escapement.adventure.devices.weight import too_heavy
from escapement.adventure.machines.kind import Kind, Way, machine_of
from escapement.adventure.machines.stock import BareStock, Stock
from escapement.adventure.model import NO_TEXT, Adventure, Answer, Card, Machine, Text
from escapement.adventure.notation.keys import Fields, Keys
from escapement.adventure.notation.spelling import fold
from escapement.adventure.notation.tree import Node
from escapement.adventure.notation.values import Reading
from escapement.adventure.records import Media, Value, laid_out
from escapement.findings import Finding
from gamebox.devices.interpreter import RuleFault
from gamebox.devices.works import NO_ANSWER
from gamebox.machines.device import Apparatus, Plan

_PIECE = 1000  # bytes of cells
_FEW_WORDS = 24  # more are kept out of the lock's record, which the box reads whole
_LONGEST_SOLUTION = 200  # steps; nobody would follow more from the display
_Ways = set[tuple[int, str | None, Flags, Flags]]
"""An answer, its keys if any are known, and the flags that must be set and must not."""


class Device(Kind):
    """Its machine's parts are a Design, and an answer's parts are its condition."""

    name = "device"
    keys: ClassVar[Keys] = DEVICE
    answer_keys: ClassVar[Keys] = ANSWER
    logic = Apparatus

    @property
    def plays_as(self) -> str:
        return Device.name

    def read(self, reading: Reading, fields: Fields, machine: Machine) -> Machine | None:
        return replace(machine, parts=read_design(reading, fields))

    def entry(self, machine: Machine, typed: str) -> bytes:
        """Only to tell labels apart. `finish` gives each answer its place as its entry."""
        return fold(typed).encode()

    def translate_answer(self, reading: Reading, node: Node, source: Text) -> Text:
        return source

    def read_answer(
        self, reading: Reading, machine: Machine, fields: Fields, answer: Answer
    ) -> Answer:
        if "when" not in fields and fields.sound:
            example = f"`{answer.typed}: {{when: big == 4, say: It opens.}}`"
            reading.error(answer.line, f"A device's answer needs `when`, as in {example}.")
        if "also" in fields:
            reading.error(fields.lines["also"], "A device has no `also`. Use `or` in `when`.")
        condition = fields.read("when") if "when" in fields else Block("0")
        return replace(answer, parts=condition)

    def finish(self, reading: Reading, card: Card) -> Card:
        design, machine = design_of(card), machine_of(card)
        if design is None:
            return card
        answers = card.answers or ()
        rules = replace(design.rules, conditions=tuple(answer.parts for answer in answers))
        program = compile_rules(
            rules, lambda severity, line, text: reading.note(severity, line or machine.line, text)
        )
        place = Text("", reading.file, machine.line)
        return replace(
            card,
            machine=replace(
                machine, parts=replace(design, rules=rules, program=program, place=place)
            ),
            answers=card.answers
            and tuple(replace(each, entries=(bytes([at]),)) for at, each in enumerate(answers)),
        )

    def parts(self, stock: Stock, card: Card) -> Value:
        design, program = _built(card)
        sprites = [stock.sprite(each.art, each.frames, each.room) for each in design.sprites]
        if heavy := too_heavy(design, program, sum(size for _, size in sprites)):
            stock.complain(heavy[0], "source", design.place, heavy[1])
        words: list[Value] = [stock.prose(word) for word in design.words]
        return laid_out(
            Plan([]),
            lows=program.lows,
            highs=program.highs,
            rules=_rules(stock, program),
            flags=[stock.flag(flag) for flag in program.flags],
            submit=design.submit,
            per_second=design.per_second,
            repeats=design.repeats,
            labels=[stock.prose(design.labels.get(key, NO_TEXT)) for key in range(1, 10)],
            words=words if len(words) <= _FEW_WORDS else list(map(stock.blob, words)),
            sprites=[blob for blob, _ in sprites],
            tunes=[stock.tune(tune) for tune in design.tunes],
        )

    def logic_for(self, card: Card) -> Apparatus:
        _, program = _built(card)
        parts: Any = self.parts(BareStock(), card)
        logic = Apparatus(parts)
        logic.works = program.works()
        return logic

    def reads(self, machine: Machine) -> tuple[str, ...]:
        program: Program | None = machine.parts.program
        return program.flags if program else ()

    def ways(self, card: Card) -> Iterable[Way]:
        design, program = _built(card)
        known, right = known_ways(design), right_answers(card)
        if not by_hand(design).complete and not design.proof:  # an error, unless it is allowed
            for ways in known.values():
                if ways.keys().isdisjoint(right):
                    ways.update(dict.fromkeys(right, ""))
        found: _Ways = {
            (answer, ways.get(answer), flags, frozenset(program.flags) - flags)
            for flags, ways in known.items()
            for answer in {*ways, *possible_answers(design, flags)}
        }
        for flag in program.flags:
            found = _whatever(flag, found)
        listed = [
            Way(
                answer,
                " ".join(moves or ""),
                tuple(sorted(after)),
                tuple(sorted(unless)),
                unproved=moves is None,
            )
            for answer, moves, after, unless in found
        ]
        return sorted(listed, key=lambda way: (way.answer, len(way.steps), way.after, way.unless))

    def guesses(self, card: Card) -> Iterator[str]:
        design, program = _built(card)
        told, start = set(), values_after(program, "")
        for keys in survey_of(design).misses:
            moves = slowed(keys, design.per_second, True)
            try:
                given = {play(program, True, flags, moves)[0] for flags in settings(program.flags)}
            except RuleFault:
                continue
            # Ticks may bring two of them to the same values, which are charged once.
            if given == {NO_ANSWER} and (end := values_after(program, moves)) not in told:
                told.add(end)
                if end != start or moves.strip("."):  # one that nobody has touched is not judged
                    yield " ".join(moves)

    def may_miss(self, card: Card) -> bool:
        design, _ = _built(card)
        return design.submit and (survey_of(design).can_miss or not survey_of(design).complete)

    def seconds(self, card: Card, steps: str) -> int:
        return seconds(steps, _built(card)[0].per_second)

    def findings(self, adventure: Adventure, card: Card) -> Iterable[Finding]:
        return [
            Finding(severity, rule, adventure.file, line, message, (card.id,))
            for severity, rule, line, message in verdicts(card, _built(card)[0])
        ]

    def instruction(self, card: Card, way: Way) -> str:
        if way.unproved or (not way.steps and not by_hand(_built(card)[0]).complete):
            return "solve it (the check knows no keys for that)"
        runs = _runs(card, way)
        return ", then ".join(
            f"press {' '.join(keys)}" if keys else f"wait {wait}" for keys, wait in runs
        )

    def solution(self, card: Card, way: Way) -> str:
        told = []
        for keys, wait in [] if way.unproved else _runs(card, way):
            told += [f"({wait})"] if wait else []
            for key, run in groupby(keys):
                count = len(list(run))
                told += [f"{key}×{count}"] if count > 3 else [key] * count
        return " ".join(told) if len(told) <= _LONGEST_SOLUTION else ""

    def script_keys(self, card: Card, steps: str) -> str:
        return parse_moves(steps) + "#" * _built(card)[0].submit


def _built(card: Card) -> tuple[Design, Program]:
    design = design_of(card)
    assert design and design.program, "an adventure with mistakes is never handed on"
    return design, design.program


def _runs(card: Card, way: Way) -> Iterator[tuple[str, str]]:
    """Keys to press, or else a time to wait."""
    design, program = _built(card)
    keys = parse_moves(way.steps)
    untimed = keys.replace(".", "")
    with suppress(RuleFault):  # ticks that only pass between two keys need no mention
        given = play(program, design.submit, frozenset(way.after), untimed)
        if given == (way.answer, len(untimed)):
            keys = untimed
    for ticking, run in groupby(keys + "#" * design.submit, ".".__eq__):
        moves = "".join(run)
        yield ("", f"{len(moves) / design.per_second:.3g} s") if ticking else (moves, "")


def _rules(stock: Stock, program: Program) -> Media:
    cells, columns = program.cells, [stock.blob(column) for column in program.columns]
    pieces = [stock.blob(cells[at : at + _PIECE]) for at in range(0, len(cells), _PIECE)]
    return stock.blob([program.entries, columns, len(cells) // 4, pieces])


def _whatever(flag: str, ways: _Ways) -> _Ways:
    """Two ways that differ only in this flag become one that does not name it."""
    one = {flag}
    merged = set()
    for answer, moves, after, unless in ways:
        if (answer, moves, after ^ one, unless ^ one) in ways:
            after, unless = after - one, unless - one
        merged.add((answer, moves, after, unless))
    return merged


KIND = Device()
