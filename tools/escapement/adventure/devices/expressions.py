"""Compiles the parts of a rule that have a value."""

import ast
import operator
from collections.abc import Callable, Sequence

from escapement.adventure.devices import limits
from escapement.adventure.devices.assembly import Assembly, Label
from escapement.adventure.devices.names import Names, nearest_name
from escapement.adventure.devices.syntax import RuleError, quoted, refusal, too_large
from escapement.adventure.devices.terms import NUMBER, NUMBERS, Kind, Sort, Term, cell_of, list_of
from escapement.adventure.devices.verbs import VERBS
from gamebox.devices import interpreter as op

FUNCTIONS = ("min", "max", "abs", "sum", "len", "all", "any")
_OPERATORS: dict[type[ast.AST], tuple[int, Callable[[int, int], int]]] = {
    ast.Add: (op.ADD, operator.add),
    ast.Sub: (op.SUBTRACT, operator.sub),
    ast.Mult: (op.MULTIPLY, operator.mul),
    ast.FloorDiv: (op.DIVIDE, operator.floordiv),
    ast.Mod: (op.MODULO, operator.mod),
    ast.BitAnd: (op.AND, operator.and_),
    ast.BitOr: (op.OR, operator.or_),
    ast.BitXor: (op.XOR, operator.xor),
    ast.LShift: (op.LEFT, lambda number, places: number << min(places, 30)),
    ast.RShift: (op.RIGHT, operator.rshift),
}
# Each comparison's skip, whether its sides are swapped for that, and its opposite.
_COMPARISONS: dict[type[ast.AST], tuple[int, bool, type[ast.AST]]] = {
    ast.Eq: (op.SKIP_IF_EQUAL, False, ast.NotEq),
    ast.NotEq: (op.SKIP_IF_UNEQUAL, False, ast.Eq),
    ast.Lt: (op.SKIP_IF_LESS, False, ast.GtE),
    ast.LtE: (op.SKIP_IF_AT_MOST, False, ast.Gt),
    ast.Gt: (op.SKIP_IF_LESS, True, ast.LtE),
    ast.GtE: (op.SKIP_IF_AT_MOST, True, ast.Lt),
}
ZERO, ONE = Term(known=0), Term(known=1)


class Expressions:
    def __init__(self, assembly: Assembly, names: Names) -> None:
        self.assembly = assembly
        self.names = names

    def cell(self, term: Term) -> int:
        return cell_of(term, self.assembly)

    def of_kind(self, node: ast.expr, kind: Kind = NUMBER) -> Term:
        term = self.term(node, kind.sort)
        if term.kind != kind:
            raise RuleError(node, f"{quoted(node)} is {term.kind}. Write {kind} here.")
        return term

    def listed(self, node: ast.expr, wanted: Sort = "number") -> Term:
        term = self.term(node, wanted)
        if not term.kind.depth:
            raise RuleError(node, f"{quoted(node)} is {term.kind}. Write a list here.")
        return term

    def term(self, node: ast.expr, wanted: Sort = "number") -> Term:
        """`wanted` only settles a name that has two meanings."""
        match node:
            case ast.Constant(int(number)):
                return Term(known=int(number))
            case ast.Constant(str()):
                message = "Name it in `words`, so that it can be translated, and write that name."
                raise RuleError(node, f"A text cannot stand in a rule. {message}")
            case ast.Constant(float()):
                raise RuleError(node, f"{quoted(node)} is not a whole number. Count in tenths.")
            case ast.Name():
                return self.names.read(node, wanted)
            case ast.List(items) | ast.Tuple(items):
                return list_of(node, [self.term(item, wanted) for item in items])
            case ast.BinOp(left, sign, right):
                if type(sign) not in _OPERATORS:
                    raise refusal(node, sign)
                if isinstance(left, ast.List) or isinstance(right, ast.List):
                    remedy = "Write all its items out, as in `[0, 0, 0]`."
                    raise RuleError(node, f"A list cannot be joined or repeated. {remedy}")
                return self._work_out(node, type(sign), self.of_kind(left), self.of_kind(right))
            case ast.UnaryOp(ast.USub(), operand):
                return self._work_out(node, ast.Sub, ZERO, self.of_kind(operand))
            case ast.UnaryOp(ast.UAdd(), operand):
                return self.of_kind(operand)
            case ast.UnaryOp(ast.Not()) | ast.Compare():
                return self._truth(lambda label: self.skip_if(node, False, label))
            case ast.UnaryOp(sign):
                raise refusal(node, sign)
            case ast.BoolOp():
                return self._either(node)
            case ast.IfExp():
                return self._choice(node, wanted)
            case ast.Subscript(_, ast.Slice() as part):
                raise refusal(node, part)
            case ast.Subscript(whole, index):
                return self._item(self.listed(whole, wanted), self.of_kind(index))
            case ast.Call(ast.Name(name), arguments, []):
                return self._function(node, name, arguments)
            case ast.Call(ast.Attribute() as part):
                raise refusal(node, part)
        raise refusal(node)

    def skip_if(self, node: ast.expr, truth: bool, label: Label) -> None:
        """Goes to the label if the condition is as true as that, and otherwise goes on."""
        past = Label()
        match node:
            case ast.UnaryOp(ast.Not(), operand):
                self.skip_if(operand, not truth, label)
            case ast.BoolOp(sign, [*first, last]):
                settles = isinstance(sign, ast.Or)
                for each in first:
                    self.skip_if(each, settles, label if settles == truth else past)
                self.skip_if(last, truth, label)
            case ast.Compare(first_side, signs, sides):
                left = self.term(first_side)
                for place, (comparison, side) in enumerate(zip(signs, sides, strict=True), 1):
                    right = self.term(side)
                    if place == len(signs):
                        self._compare(node, comparison, left, right, truth, label)
                    else:
                        self._compare(
                            node, comparison, left, right, False, past if truth else label
                        )
                    left = right
            case _:
                self._skip(ast.NotEq, self.of_kind(node), ZERO, truth, label)
        self.assembly.place(past)

    def whole(self, operation: int, items: Term, other: Term = ZERO) -> Term:
        steps = 1 + op.list_steps(
            operation, (other if operation == op.COPY_LIST else items).longest
        )
        return Term(cell=self.assembly.result(operation, self.cell(items), self.cell(other), steps))

    def _apply(self, operation: int, left: Term, right: Term, kind: Kind = NUMBER) -> Term:
        return Term(kind, self.assembly.result(operation, self.cell(left), self.cell(right)))

    def _work_out(self, node: ast.expr, sign: type[ast.AST], left: Term, right: Term) -> Term:
        operation, work = _OPERATORS[sign]
        if left.known is None or right.known is None:
            return self._apply(operation, left, right)
        try:
            number = work(left.known, right.known)
        except (ZeroDivisionError, ValueError):  # a fault only if some keys reach it
            return self._apply(operation, left, right)
        if abs(number) > limits.NUMBER:
            raise too_large(node)
        return Term(known=number)

    def _item(self, whole: Term, index: Term) -> Term:
        items = whole.items or ()
        if index.known is not None and -len(items) <= index.known < len(items):
            return items[index.known]
        item = self._apply(op.GET, whole, index, whole.kind.item)
        return Term(item.kind, item.cell, changing=whole.changing and item.kind.depth > 0)

    def _truth(self, skip_if_false: Callable[[Label], None]) -> Term:
        cell, end = self.assembly.scratch(), Label()
        self.assembly.copy(cell, self.cell(ZERO))
        skip_if_false(end)
        self.assembly.copy(cell, self.cell(ONE))
        self.assembly.place(end)
        return Term(cell=cell)

    def _either(self, node: ast.BoolOp) -> Term:
        cell, end = self.assembly.scratch(), Label()
        for each in node.values:
            self.assembly.move(cell, self.cell(self.of_kind(each)))
            if each is not node.values[-1]:
                self._skip(ast.NotEq, Term(cell=cell), ZERO, isinstance(node.op, ast.Or), end)
        self.assembly.place(end)
        return Term(cell=cell)

    def _choice(self, node: ast.IfExp, wanted: Sort) -> Term:
        assembly = self.assembly
        cell, otherwise, end = assembly.scratch(), Label(), Label()
        self.skip_if(node.test, False, otherwise)
        first = self.term(node.body, wanted)
        assembly.move(cell, self.cell(first))
        assembly.skip(end)
        assembly.place(otherwise)
        second = self.of_kind(node.orelse, first.kind)
        assembly.move(cell, self.cell(second))
        assembly.place(end)
        return Term(first.kind, cell, changing=first.changing or second.changing)

    def _skip(
        self, sign: type[ast.AST], left: Term, right: Term, truth: bool, label: Label
    ) -> None:
        operation, swapped, _ = _COMPARISONS[sign if truth else _COMPARISONS[sign][2]]
        cells = self.cell(left), self.cell(right)
        self.assembly.add(operation, label, cells[swapped], cells[not swapped])

    def _compare(
        self, node: ast.expr, sign: ast.cmpop, left: Term, right: Term, truth: bool, label: Label
    ) -> None:
        kinds = left.kind, right.kind
        if isinstance(sign, ast.In | ast.NotIn):
            truth = truth == isinstance(sign, ast.In)
            if kinds == (NUMBER, NUMBERS):
                return self._skip(ast.NotEq, self.whole(op.COUNT, right, left), ZERO, truth, label)
            if kinds == (NUMBERS, Kind(depth=2)) and right.items is not None:
                return self._among(Term(NUMBERS, self.cell(left)), right.items, truth, label)
        elif type(sign) not in _COMPARISONS:
            raise refusal(node, sign)
        elif kinds == (NUMBER, NUMBER):
            return self._skip(type(sign), left, right, truth, label)
        elif kinds == (NUMBERS, NUMBERS):
            return self._skip(type(sign), self.whole(op.COMPARE, left, right), ZERO, truth, label)
        raise RuleError(
            node,
            f"{quoted(node)} sets {left.kind} against {right.kind}. Compare two numbers or two "
            "lists of numbers, or look for one `in` a list.",
        )

    def _among(self, sought: Term, rows: Sequence[Term], truth: bool, label: Label) -> None:
        found = label if truth else Label()
        for row in rows:
            self._skip(ast.Eq, self.whole(op.COMPARE, row, sought), ZERO, True, found)
        if not truth:
            self.assembly.skip(label)
            self.assembly.place(found)

    def _function(self, node: ast.expr, name: str, arguments: Sequence[ast.expr]) -> Term:
        if name not in FUNCTIONS:
            raise unknown_function(node, name)
        if name in ("min", "max") and len(arguments) > 1:
            best, *others = map(self.of_kind, arguments)
            for other in others:
                if best.known is None or other.known is None:
                    best = self._apply(op.MIN if name == "min" else op.MAX, best, other)
                else:
                    best = Term(known=(min if name == "min" else max)(best.known, other.known))
            return best
        if len(arguments) != 1:
            example = "x" if name == "abs" else "lamps"
            raise RuleError(node, f"`{name}` takes one thing, as in `{name}({example})`.")
        if name == "abs":
            number = self.of_kind(arguments[0])
            if number.known is not None:
                return Term(known=abs(number.known))
            return self._apply(op.MAX, number, self._apply(op.SUBTRACT, ZERO, number))
        if name == "len":
            return self._length(self.listed(arguments[0]))
        items = self.of_kind(arguments[0], NUMBERS)
        if name in ("all", "any"):
            zeros = self.whole(op.COUNT, items)
            sign, bound = (ast.Eq, ZERO) if name == "all" else (ast.Lt, self._length(items))
            return self._truth(lambda label: self._skip(sign, zeros, bound, False, label))
        return self.whole({"sum": op.SUM, "min": op.LEAST, "max": op.GREATEST}[name], items)

    def _length(self, whole: Term) -> Term:
        if whole.items is not None:
            return Term(known=len(whole.items))
        return self._apply(op.AND, whole, Term(known=op.LONGEST))


def unknown_function(node: ast.expr, name: str) -> RuleError:
    if name in VERBS:
        return RuleError(node, f"`{name}` has no value. Put it on a line of its own.")
    if name == "range":
        return RuleError(node, "`range` belongs in a `for`. Elsewhere, write `0 <= x < 5`.")
    if name.startswith("rand"):
        return RuleError(node, "There is no chance in a device. Look numbers up in a list.")
    return RuleError(node, f"There is no `{name}(...)`.{nearest_name(name, [*FUNCTIONS, *VERBS])}")
