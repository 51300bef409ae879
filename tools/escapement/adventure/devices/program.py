"""Compiles all the rules of one device into the data that its works run."""

import ast
from array import array
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import TypeAlias

from escapement.adventure.devices import limits, syntax
from escapement.adventure.devices.assembly import Assembly, Label, TooLarge
from escapement.adventure.devices.expressions import Expressions
from escapement.adventure.devices.names import Names, stored_in
from escapement.adventure.devices.statements import Statements, too_many_steps
from escapement.adventure.devices.syntax import Block, RuleError
from escapement.adventure.devices.terms import NUMBERS, SPRITE, TUNE, WORD, Term, list_at, list_of
from escapement.findings import Severity
from gamebox.devices.interpreter import STOP
from gamebox.devices.works import DRAW, JUDGE, NO_RULE, THEN, Works

Constant: TypeAlias = int | tuple["Constant", ...]
Note: TypeAlias = Callable[[Severity, int, str], None]
"""Is told of a mistake, with its line in the file."""


@dataclass(frozen=True)
class Variable:
    name: str
    low: int
    high: int
    start: int | tuple[int, ...]

    @property
    def starts(self) -> tuple[int, ...]:
        return self.start if isinstance(self.start, tuple) else (self.start,)


@dataclass(frozen=True)
class Rules:
    state: tuple[Variable, ...] = ()
    moves: Mapping[int, Block] = field(default_factory=dict)
    """By key, or TICK."""
    then: Block = field(default_factory=Block)
    draw: Block = field(default_factory=Block)
    conditions: tuple[Block, ...] = ()
    """One for each answer."""
    constants: Mapping[str, Constant] = field(default_factory=dict)
    words: tuple[str, ...] = ()
    sprites: tuple[str, ...] = ()
    tunes: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()
    """All of the adventure's."""
    dealt: Callable[[str], Constant | None] = field(default=lambda name: None, compare=False)
    """The value of a name in `vary`. One of the device's own comes first."""


@dataclass(frozen=True)
class Program:
    state: tuple[Variable, ...]
    code: bytes
    cells: bytes
    entries: tuple[int, ...]
    flags: tuple[str, ...]
    """Those that it reads."""
    steps: tuple[int, ...]
    """The most that each rule can take."""
    touched: tuple[frozenset[int], ...]
    """The values that each rule may read or change."""
    lines: tuple[int, ...]
    """Of each instruction."""

    @property
    def lows(self) -> list[int]:
        return [each.low for each in self.state for _ in each.starts]

    @property
    def highs(self) -> list[int]:
        return [each.high for each in self.state for _ in each.starts]

    @property
    def columns(self) -> list[bytes]:
        """Of the code: a byte for each operation, and two for each of its three operands."""
        ends = [part * len(self.lines) for part in (0, 1, 3, 5, 7)]
        return [self.code[start:end] for start, end in pairwise(ends)]

    def works(self) -> Works:
        return Works(
            self.columns, list(array("i", self.cells)), self.lows, self.highs, self.entries
        )

    def named(self, values: Sequence[int]) -> dict[str, int | list[int]]:
        rest = iter(values)
        return {
            each.name: next(rest)
            if isinstance(each.start, int)
            else [next(rest) for _ in each.start]
            for each in self.state
        }


_Compiled: TypeAlias = tuple[Program | None, list[tuple[Severity, int, str]]]
_COMPILED: dict[Hashable, tuple[Sequence[str], dict[Hashable, _Compiled]]] = {}
"""Languages and variants share most of their rules. By their form, then by what `vary` gives."""
_REMEMBERED = 1000


def compile_rules(rules: Rules, note: Note) -> Program | None:
    """None if there is an error. Each block's first mistakes are noted."""
    form = _form_of(rules)
    names, known = _COMPILED.get(form, ((), {}))
    if (found := known.get(tuple(map(rules.dealt, names)))) is None:
        notes: list[tuple[Severity, int, str]] = []
        compiler = _Compiler(rules, lambda *noted: notes.append(noted))
        try:
            found = compiler.program(), notes
        except TooLarge as error:
            compiler.fail(compiler.assembly.block, error)
            found = None, notes
        if len(_COMPILED) + len(known) >= _REMEMBERED:
            _COMPILED.clear()
            known.clear()
        known[tuple(map(rules.dealt, compiler.undeclared))] = found
        _COMPILED[form] = compiler.undeclared, known
    program, notes = found
    for noted in notes:
        note(*noted)
    starts = array("i", [start for each in rules.state for start in each.starts]).tobytes()
    return program and replace(
        program, state=rules.state, cells=starts + program.cells[len(starts) :]
    )


def _form_of(rules: Rules) -> Hashable:
    """All but the ranges and starts of its values, which change no instruction."""
    state = tuple(
        (each.name, isinstance(each.start, int), len(each.starts)) for each in rules.state
    )
    blocks = tuple(rules.moves.items()), rules.then, rules.draw, rules.conditions
    names = tuple(rules.constants.items()), rules.words, rules.sprites, rules.tunes, rules.flags
    return state, blocks, names


class _Compiler:
    def __init__(self, rules: Rules, note: Note) -> None:
        self.rules = rules
        self.note = note
        self.sound = True
        self.moves = {move: self._parsed(block) for move, block in sorted(rules.moves.items())}
        self.then, self.draw = self._parsed(rules.then), self._parsed(rules.draw)
        self.conditions = [self._condition(block) for block in rules.conditions]
        self.flags = self._flags_read()
        starts = [start for each in rules.state for start in each.starts]
        self.assembly = Assembly(starts + [0] * len(self.flags))
        self.assembly.block = next(iter(rules.moves.values()), rules.draw)
        self.starts: dict[int, Label] = {}
        self.steps = [0] * (THEN + 1)
        self.touched = [frozenset[int]()] * (THEN + 1)

    def fail(self, block: Block, error: RuleError) -> None:
        self.sound = False
        self.note("error", block.line_of(error.line), str(error))

    def program(self) -> Program | None:
        assembly, rules = self.assembly, self.rules
        expressions = Expressions(assembly, self._names())
        if self.then:
            self._rule(expressions, THEN, rules.then, self.then)
        for move, body in self.moves.items():
            self._rule(expressions, move, rules.moves[move], body)
            if self.sound and self.steps[move] + self.steps[THEN] > limits.STEPS:
                self.fail(rules.moves[move], too_many_steps(1))
        self._judge(expressions)
        self._rule(expressions, DRAW, rules.draw, self.draw)
        if not self.sound:
            return None
        code, cells, places, lines = assembly.finish()
        starts = {rule: places[label] for rule, label in self.starts.items()}
        entries = tuple(starts.get(rule, NO_RULE) for rule in range(THEN + 1))
        costs = tuple(self.steps), tuple(self.touched)
        return Program(rules.state, code, cells, entries, self.flags, *costs, lines)

    def _parsed(self, block: Block) -> list[ast.stmt]:
        try:
            return syntax.statements(block)
        except RuleError as error:
            self.fail(block, error)
            return []

    def _condition(self, block: Block) -> ast.expr:
        try:
            return syntax.expression(block)
        except RuleError as error:
            self.fail(block, error)
            return ast.Constant(0, lineno=1)

    def _flags_read(self) -> tuple[str, ...]:
        trees = [*self.then, *self.draw, *self.conditions]
        trees += [node for body in self.moves.values() for node in body]
        named = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Name)]
        rules = self.rules
        own = {*stored_in(trees), *rules.constants, *rules.words, *rules.sprites, *rules.tunes}
        own |= {each.name for each in rules.state}
        for node in named:  # a flag is the same in any letter case, here as in the whole source
            if node.id not in own and node.id.lower() in rules.flags:
                node.id = node.id.lower()
        read = {node.id for node in named}
        declared = {*rules.constants, *rules.words, *rules.sprites, *rules.tunes}
        self.undeclared = sorted(read - declared - {each.name for each in rules.state})
        dealt = {name: rules.dealt(name) for name in self.undeclared}
        self.dealt = {name: value for name, value in dealt.items() if value is not None}
        flags = tuple(flag for flag in self.rules.flags if flag in read)
        if len(flags) > limits.FLAGS:
            message = f"This device reads {len(flags)} flags. The limit is {limits.FLAGS}."
            self.fail(next(iter(self.rules.moves.values()), self.rules.draw), RuleError(1, message))
        return flags

    def _names(self) -> Names:
        rules, state, cell = self.rules, {}, 0
        for each in rules.state:
            items = tuple(Term(cell=cell + place) for place in range(len(each.starts)))
            if isinstance(each.start, int):
                state[each.name] = items[0]
            else:
                whole = self.assembly.constant(list_at(cell, len(items)))
                state[each.name] = Term(NUMBERS, whole, items=items, changing=True)
            cell += len(items)
        fixed = [(flag, Term(cell=at)) for at, flag in enumerate(self.flags, cell)]
        fixed += [
            (name, _term(constant)) for name, constant in (self.dealt | {**rules.constants}).items()
        ]
        for kind, names in ((WORD, rules.words), (SPRITE, rules.sprites), (TUNE, rules.tunes)):
            fixed += [(name, Term(kind, known=place)) for place, name in enumerate(names)]
        # A flag that is not read has no cell. It is here to be the nearest to a misspelt name.
        fixed += [(flag, Term(known=0)) for flag in rules.flags if flag not in self.flags]
        return Names(self.assembly, state, fixed)

    def _stop(self, number: int = 0) -> None:
        self.assembly.add(STOP, number, self.assembly.zero, self.assembly.zero)

    def _begin(self, rule: int) -> None:
        self.starts[rule] = self.assembly.place(Label())
        self.assembly.steps, self.assembly.named = 0, set()

    def _end(self, rule: int, names: Names) -> None:
        named = self.assembly.named
        self.touched[rule] = frozenset(
            item.cell
            for term in names.state.values()
            for item in term.items or [term]
            if item.cell is not None and (item.cell in named or term.cell in named)
        )
        self.steps[rule] = self.assembly.steps
        self._stop()

    def _rule(
        self, expressions: Expressions, rule: int, block: Block, body: list[ast.stmt]
    ) -> None:
        self.assembly.block, self.assembly.line = block, 1
        self._begin(rule)
        statements = Statements(expressions, drawing=rule == DRAW)
        statements.rule(body)
        if not statements.errors and self.assembly.steps > limits.STEPS:
            statements.errors.append(too_many_steps(1))
        for error in statements.errors:
            self.fail(block, error)
        for slip in () if statements.errors else expressions.names.unread():
            self.note("warning", block.line_of(slip.line), str(slip))
        self._end(rule, expressions.names)

    def _judge(self, expressions: Expressions) -> None:
        assembly = self.assembly
        self._begin(JUDGE)
        for index, block in enumerate(self.rules.conditions):
            assembly.block, fails = block, Label()
            assembly.next_statement(self.conditions[index].lineno)
            expressions.names.begin_rule([])
            try:
                expressions.skip_if(self.conditions[index], False, fails)
                if self.sound and assembly.steps > limits.STEPS:
                    raise too_many_steps(1)
            except TooLarge:
                raise
            except RuleError as error:
                self.fail(block, error)
            self._stop(index + 1)
            assembly.place(fails)
        self._end(JUDGE, expressions.names)


def _term(constant: Constant) -> Term:
    if isinstance(constant, int):
        return Term(known=constant)
    return list_of(ast.Name("constants"), [_term(item) for item in constant])
