"""Compiles the storing of a value: in the state, in an item of a list, or in a local."""

import ast
from collections.abc import Sequence

from escapement.adventure.devices.expressions import Expressions
from escapement.adventure.devices.syntax import RuleError, quoted, refusal
from escapement.adventure.devices.terms import NUMBERS, Term, list_at
from gamebox.devices import interpreter as op


class Assignments:
    def __init__(self, expressions: Expressions, drawing: bool) -> None:
        self.expressions = expressions
        self.assembly = expressions.assembly
        self.names = expressions.names
        self.drawing = drawing

    def assign(self, node: ast.stmt, targets: Sequence[ast.expr], term: Term) -> None:
        match targets:
            case [ast.Name(name) as target] if self._is_a_constant(node, name, term):
                self._check_is_free(target)
                self.names.locals[name] = term
                self.names.sure.add(name)
            case [ast.Name() | ast.Subscript() as target]:
                self.store(target, term, once=True)
            case [ast.Tuple() | ast.List() as target] if term.items is None:
                self.store(target, term)
            case _:
                term = self._as_it_is_now(term)
                for each in targets:
                    self.store(each, term)

    def _is_a_constant(self, node: ast.stmt, name: str, term: Term) -> bool:
        """A local that gets one constant value can be the bound of a loop."""
        only_once = self.names.stores[name] == 1 and node in self.names.body
        return term.is_constant and only_once and name not in self.names.state

    def _as_it_is_now(self, term: Term) -> Term:
        """A copy, which storing its parts one by one cannot change."""
        if term.is_constant:
            return term
        if term.items is not None and term.cell is None:
            items = tuple(map(self._as_it_is_now, term.items))
            return Term(term.kind, items=items, changing=True)
        if term.kind == NUMBERS and term.items is not None:
            return self._copy_of(term, len(term.items))
        if term.changing:
            raise RuleError(self.assembly.line, "Choose between lists on a line of its own.")
        cell = self.assembly.scratch()
        self.assembly.copy(cell, self.expressions.cell(term))
        return Term(term.kind, cell)

    def _copy_of(self, term: Term, length: int) -> Term:
        start = self.assembly.reserve([0] * length)
        items = tuple(Term(term.kind.item, start + place) for place in range(length))
        cell = self.assembly.constant(list_at(start, length))
        copy = Term(term.kind, cell, items=items, changing=True)
        self.expressions.whole(op.COPY_LIST, term, copy)
        return copy

    def store(self, target: ast.expr, term: Term, once: bool = False) -> None:
        """`once` says that nothing will read the term again."""
        expressions, state = self.expressions, self.names.state
        match target:
            case ast.Tuple(parts) | ast.List(parts):
                if not term.kind.depth or len(term.items or parts) != len(parts):
                    raise RuleError(target, f"{quoted(target)} needs {len(parts)} values.")
                items = term.items or self._copy_of(term, len(parts)).items or ()
                for part, item in zip(parts, items, strict=True):
                    self.store(part, item)
                return
            case ast.Name(name) if name not in state:
                place = self._local(target, term)
            case ast.Name(name):
                self._check_may_change(target, name)
                place = state[name]
            case ast.Subscript(ast.Name(name) as whole, index) if name in state:
                self._check_may_change(target, name)
                items = expressions.listed(whole).items or ()
                at = expressions.of_kind(index)
                if at.known is None or not -len(items) <= at.known < len(items):
                    self._check_fits(target, Term(), term)
                    cells = map(expressions.cell, (term, state[name], at))
                    self.assembly.add(op.PUT, *cells)
                    return
                place = items[at.known]
            case ast.Subscript(whole):
                expressions.term(whole)
                message = f"{quoted(whole)} is not a list in `state`, so its items cannot change."
                raise RuleError(target, message)
            case _:
                raise refusal(target)
        self._check_fits(target, place, term)
        if place.items is not None:
            expressions.whole(op.COPY_LIST, term, place)
        else:
            store = self.assembly.move if once else self.assembly.copy
            store(expressions.cell(place), expressions.cell(term))

    def _local(self, target: ast.Name, term: Term) -> Term:
        self._check_is_free(target)
        if term.changing:
            raise RuleError(
                target,
                f"`{target.id}` is a local, which can hold only a constant list. "
                "Give each item a name of its own, or add the list to `state`.",
            )
        self.names.sure.add(target.id)
        return self.names.local(target.id, term.kind)

    def _check_is_free(self, target: ast.Name) -> None:
        if any(name == target.id for name, _ in self.names.fixed):
            raise RuleError(
                target,
                f"A rule cannot change `{target.id}`, which is not in `state`. Use another "
                "name. A flag is set by an answer's `sets`.",
            )

    def _check_may_change(self, target: ast.expr, name: str) -> None:
        if self.drawing:
            message = f"`draw` may change nothing. Change `{name}` in a key, in `ticks` or `then`."
            raise RuleError(target, message)

    def _check_fits(self, target: ast.expr, place: Term, term: Term) -> None:
        if place.kind != term.kind:
            raise RuleError(target, f"{quoted(target)} holds {place.kind}, not {term.kind}.")
        if place.items and term.items is not None and len(place.items) != len(term.items):
            raise RuleError(
                target, f"{quoted(target)} has {len(place.items)} items, not {len(term.items)}."
            )
