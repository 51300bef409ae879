"""An `is` or a `require`: one expression of the devices' rule language, on their interpreter."""

import ast
import functools
import re
from array import array
from collections.abc import Mapping

from escapement.adventure.devices import limits, syntax
from escapement.adventure.devices.assembly import Assembly
from escapement.adventure.devices.expressions import FUNCTIONS, Expressions
from escapement.adventure.devices.names import Names
from escapement.adventure.devices.terms import NUMBERS, Term, list_at
from escapement.adventure.notation.variant import NAME
from gamebox.devices import interpreter as op

Numbers = int | tuple[int, ...]

SHOWN = "_"
"""`$price` is the number that a text would show. Among the names, that is `_price`."""
_REMEMBERED = 2000  # results of one formula: dealing tries the same values again and again
_FAULTS = {
    op.BY_ZERO: "divides by zero",
    op.BAD_INDEX: "takes an index out of range",
    op.TOO_LARGE: f"makes a number past the limit of {limits.NUMBER:,}",
    op.BAD_SHIFT: "shifts by a negative number",
}


class FormulaFault(Exception):
    def __init__(self, formula: "Formula", reason: int) -> None:
        super().__init__(f"`{formula.text}` {_FAULTS.get(reason, 'takes too many steps')}")
        self.line = formula.line


class Formula:
    """Making it and compiling it raise RuleError."""

    def __init__(self, text: str, line: int) -> None:
        self.text, self.line = " ".join(text.split()), line
        self._tree = syntax.expression(syntax.Block(re.sub(rf"\$(?={NAME})", SHOWN, self.text)))
        nodes = list(ast.walk(self._tree))
        called = [node.func for node in nodes if isinstance(node, ast.Call)]
        named = [node for node in nodes if isinstance(node, ast.Name) and node not in called]
        for node in named:
            node.id = node.id.lower()
        indexes = [node.slice for node in nodes if isinstance(node, ast.Subscript)]
        self.names = tuple(dict.fromkeys(node.id for node in named))
        self.reckoned_with = {node.id for node in named if node not in indexes}
        self.length = len(self._tree.elts) if isinstance(self._tree, ast.List) else None
        """Of the list that it makes, if it makes one."""

    def compile(self, lengths: Mapping[str, int | None]) -> None:
        """`lengths` has each of its names, with None for a number."""
        assembly, terms = Assembly([]), {}
        self._places: list[int] = []
        self._result = functools.lru_cache(_REMEMBERED)(self._run)
        for name in self.names:
            length = lengths[name]
            first = assembly.reserve([0] * (1 if length is None else length))
            self._places.append(first)
            terms[name] = Term(cell=first)
            if length is not None:
                items = tuple(Term(cell=first + at) for at in range(length))
                whole = assembly.constant(list_at(first, length))
                terms[name] = Term(NUMBERS, whole, items=items, changing=True)
        expressions = Expressions(assembly, Names(assembly, terms, []))
        parts = self._tree.elts if isinstance(self._tree, ast.List) else [self._tree]
        self._results = [expressions.cell(expressions.of_kind(part)) for part in parts]
        assembly.add(op.STOP, 0, assembly.zero, assembly.zero)
        code, cells, _, lines = assembly.finish()
        self.steps = assembly.steps
        rows = len(lines)
        columns = code[:rows], code[rows : 3 * rows], code[3 * rows : 5 * rows], code[5 * rows :]
        self._interpreter = op.Interpreter(columns, list(array("i", cells)), (), ())

    def work_out(self, values: Mapping[str, Numbers]) -> Numbers:
        """Raises FormulaFault."""
        return self._result(*[values[name] for name in self.names])

    def _run(self, *values: Numbers) -> Numbers:
        cells = self._interpreter.cells
        for first, value in zip(self._places, values, strict=True):
            if isinstance(value, int):
                cells[first] = value
            else:
                cells[first : first + len(value)] = value
        try:
            self._interpreter.run(0)
        except op.RuleFault as fault:
            raise FormulaFault(self, fault.args[0]) from fault
        if self.length is None:
            return cells[self._results[0]]
        return tuple(cells[cell] for cell in self._results)


def is_reserved(name: str) -> bool:
    return name in (*FUNCTIONS, "true", "false")
