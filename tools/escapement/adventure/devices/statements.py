"""Compiles a block of rules, a line at a time."""

import ast
from collections.abc import Sequence

from escapement.adventure.devices import limits, syntax
from escapement.adventure.devices.assembly import Label, Row, TooLarge
from escapement.adventure.devices.assignments import Assignments
from escapement.adventure.devices.calls import add_call
from escapement.adventure.devices.expressions import FUNCTIONS, Expressions
from escapement.adventure.devices.names import stored_in
from escapement.adventure.devices.syntax import RuleError, quoted, refusal
from escapement.adventure.devices.terms import Term
from gamebox.devices import interpreter as op


class Statements:
    def __init__(self, expressions: Expressions, drawing: bool) -> None:
        self.expressions = expressions
        self.assembly = expressions.assembly
        self.names = expressions.names
        self.drawing = drawing
        self.errors: list[RuleError] = []
        self.assignments = Assignments(expressions, drawing)

    def rule(self, body: Sequence[ast.stmt]) -> None:
        assembly, names = self.assembly, self.names
        names.begin_rule(body)
        start = len(assembly.rows)
        self._lines(body)
        # A local may be left from another rule, which must not pass for a value.
        end = len(assembly.rows)
        for cell in sorted(names.doubtful):
            assembly.add(op.FORGET, cell, assembly.zero, assembly.zero)
        forgetting: list[Row | Label] = assembly.rows[end:]
        assembly.rows[start:] = forgetting + assembly.rows[start:end]

    def _lines(self, body: Sequence[ast.stmt]) -> None:
        for node in body:
            self.assembly.next_statement(node.lineno)
            try:
                self._line(node)
            except TooLarge:
                raise
            except RuleError as error:
                self.errors.append(error)
                return  # what follows may be wrong only because of this

    def _line(self, node: ast.stmt) -> None:
        match node:
            case ast.Assign(targets, value):
                self.assignments.assign(node, targets, self.expressions.term(value))
            case ast.AugAssign(target, sign, value):
                worked = ast.copy_location(ast.BinOp(target, sign, value), node)
                self.assignments.store(target, self.expressions.term(worked), once=True)
            case ast.If():
                self._branch(node)
            case ast.For(ast.Name(), ast.Call(ast.Name("range"), [_, *_], []), _, []):
                self._loop(node)
            case ast.For():
                message = "Write a loop as `for i in range(4):`, and take `lamps[i]` inside it."
                raise RuleError(node, message)
            case ast.Expr(ast.Call(ast.Name(name), arguments, [])) if name not in FUNCTIONS:
                add_call(self.expressions, node, name, arguments, self.drawing)
            case ast.Expr(value):
                self.expressions.term(value)
                remedy = "To change a value, write one `=`, as in `big = 5`."
                raise RuleError(node, f"{quoted(node)} does nothing. {remedy}")
            case ast.Pass():
                pass
            case _:
                raise refusal(node)

    def _branch(self, first: ast.If) -> None:
        assembly, names = self.assembly, self.names
        before, after, end = names.sure, [], Label()
        node: ast.If | None = first
        while node:
            otherwise, rest = Label(), node.orelse
            assembly.next_statement(node.lineno)
            names.sure = set(before)
            self.expressions.skip_if(node.test, False, otherwise)
            self._lines(node.body)
            after.append(names.sure)
            if rest:
                assembly.skip(end)
            assembly.place(otherwise)
            node = syntax.elif_of(node)
        names.sure = set(before)
        self._lines(rest)
        names.sure = names.sure.intersection(*after)
        assembly.place(end)

    def _loop(self, node: ast.For) -> None:
        assembly, names = self.assembly, self.names
        assert isinstance(node.iter, ast.Call) and isinstance(node.target, ast.Name)
        turns = self._range(node.iter)
        outer = assembly.turns, names.in_loop, set(names.sure)
        again, end = Label(), Label()
        if not turns:
            assembly.skip(end)
        stores, name = stored_in(node.body), node.target.id
        counts_itself = name not in stores and name not in names.state
        counter = assembly.reserve([0]) if not counts_itself else None
        if counter is None:
            self.assignments.store(node.target, Term(known=turns.start))
            counter = self.expressions.cell(names.locals[name])
        else:
            assembly.copy(counter, assembly.constant(turns.start))
        assembly.turns *= max(1, len(turns))
        names.in_loop = names.in_loop | set(stores)
        try:
            assembly.place(again)
            if not counts_itself:
                self.assignments.store(node.target, Term(cell=counter))
            self._lines(node.body)
            last = assembly.constant(turns[-1] if turns else 0, turns.step)
            assembly.add(op.LOOP, again, counter, last)
        finally:
            assembly.turns, names.in_loop = outer[:2]
        assembly.place(end)
        if not turns:
            names.sure = outer[2]
        if assembly.steps > limits.STEPS and not self.errors:
            raise too_many_steps(node)

    def _range(self, node: ast.Call) -> range:
        bounds = [self.expressions.of_kind(each).known for each in node.args]
        known = [bound for bound in bounds if bound is not None]
        if known != bounds:
            raise RuleError(
                node,
                f"The bounds of {quoted(node)} must be constant. Loop as far as it can ever "
                "go, with an `if` inside.",
            )
        if len(known) > 3 or known[2:] == [0]:
            raise RuleError(node, "Write `range(stop)`, or `range(start, stop, step)` with a step.")
        return range(*known)


def too_many_steps(at: ast.AST | int) -> RuleError:
    return RuleError(
        at,
        f"With its loops multiplied out, this rule takes too many steps. The limit is "
        f"{limits.STEPS:,}, where a sound or a shape counts for {op.CALL_STEPS}. Loop less.",
    )
