"""Random rules, and what CPython makes of them. Only these tests ever run a rule as Python."""

import ast
import random

from escapement.adventure.devices.program import Rules, Variable, compile_rules
from escapement.adventure.devices.syntax import Block

LARGEST = 999_999_999
STATE = (
    Variable("a", 0, 9, 0),
    Variable("b", -50, 50, 0),
    Variable("wide", -LARGEST, LARGEST, 0),
    Variable("row", -3, 7, (0, 0, 0)),
    Variable("other", 0, 300, (0, 0, 0)),
)
CONSTANTS = {"TABLE": ((1, 2, 3), (4, -5), (0, 0, 0), (9, 8, 7)), "STEPS": (3, 0, -1, 700)}
SIGNS = ["+", "+", "-", "-", "*", "//", "%", "&", "|", "^", "<<", ">>"]
COMPARISONS = ["==", "!=", "<", "<=", ">", ">="]


class Writer:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.locals = []

    def one_of(self, *makers):
        return self.chance.choice(makers)()

    def number(self, depth=3):
        pick = self.chance.choice
        if depth <= 0 or self.chance.random() < 0.2:
            plain = ["0", "1", "2", "3", "-1", "-7", "True", "False", "31", "40000"]
            return pick(["a", "a", "b", "b", "wide", "lit", pick(plain), pick(plain), *self.locals])

        def part():
            return self.number(depth - 1)

        def items():
            return self.list(depth - 1)

        return self.one_of(
            *[lambda: f"({part()} {pick(SIGNS)} {part()})"] * 5,
            lambda: f"({part()} {pick(COMPARISONS)} {part()})",
            lambda: f"({part()} {pick(COMPARISONS)} {part()} {pick(COMPARISONS)} {part()})",
            lambda: f"({items()} {pick(COMPARISONS)} {items()})",
            lambda: f"({part()} {pick(['in', 'not in'])} {items()})",
            lambda: f"({items()} {pick(['in', 'not in'])} TABLE)",
            lambda: f"({part()} {pick(['and', 'or'])} {part()} {pick(['and', 'or'])} {part()})",
            lambda: f"({pick(['not ', '-', '+'])}{part()})",
            lambda: f"({part()} if {part()} else {part()})",
            lambda: f"{items()}[{self.index(depth - 1)}]",
            lambda: f"{pick(['min', 'max'])}({part()}, {part()}, {part()})",
            lambda: f"{pick(['min', 'max', 'sum', 'len', 'all', 'any'])}({items()})",
            lambda: f"abs({part()})",
        )

    def index(self, depth):
        return self.number(depth) + self.chance.choice(["", " % 2", " % 3", " % 3 - 2"])

    def list(self, depth):
        if depth <= 0:
            return self.chance.choice(["row", "other", "STEPS", "[1, 2, 3]"])
        return self.one_of(
            lambda: self.list(0),
            lambda: self.list(0),
            lambda: f"TABLE[{self.index(depth - 1)}]",
            lambda: f"[{', '.join(self.number(depth - 1) for _ in range(3))}]",
            lambda: f"({self.list(depth - 1)} if {self.number(0)} else {self.list(depth - 1)})",
        )

    def target(self):
        name = self.chance.choice(["a", "b", "wide", "x", "y", "i", "row", "other"])
        if name in ("row", "other"):
            return f"{name}[{self.index(1)}]"
        self.stored += [name] * (name in "xyi")
        return name

    def lines(self, depth=2):
        lines = []
        for _ in range(self.chance.randint(1, 3)):
            self.stored = []
            lines += self.statement(depth)
            self.locals += self.stored
        return lines

    def statement(self, depth):
        pick, number, target = self.chance.choice, self.number, self.target

        def inside():
            return ["    " + line for line in self.lines(depth - 1)]

        def branch():
            lines = [f"if {number()}:", *inside()]
            for _ in range(pick([0, 0, 1, 2])):
                lines += [f"elif {number()}:", *inside()]
            return lines + (["else:", *inside()] if pick([0, 1]) else [])

        def loop():
            name = pick("iija")
            bounds = pick(["3", "1", "0", "len(row)", "2, -3, -2", "1, 8, 3"])
            self.locals.append(name)
            return [f"for {name} in range({bounds}):", *inside()]

        return self.one_of(
            *[lambda: [f"{target()} = {number()}"]] * 3,
            lambda: [f"{pick(['a', 'b', 'wide', 'row[a % 3]'])} {pick(SIGNS)}= {number(2)}"],
            lambda: [f"{target()}, {target()} = {number(1)}, {number(1)}"],
            lambda: [f"{target()} = {target()} = {number(1)}"],
            lambda: [f"{target()}, {target()}, {target()} = {self.list(1)}"],
            lambda: [f"{pick(['row', 'other'])} = {self.list(2)}"],
            lambda: [pick(["row, other = other, row", "a, b = b, a", "pass"])],
            lambda: [f"beep({number(2)}, {number(1)})"],
            *[branch, branch, loop] * (depth > 0),
        )

    def values(self):
        return [
            self.chance.choice([each.low, each.high, *range(max(each.low, -4), 5)])
            for each in STATE
            for _ in each.starts
        ]


def compiled(text):
    """None if it is refused, as a constant that is too large is."""
    rules = Rules(STATE, {1: Block(text, 1)}, constants=CONSTANTS, flags=("lit",))
    return compile_rules(rules, lambda *note: None)


def cases(count):
    """A rule's text, its program, and some values and flags to run it on."""
    for seed in range(count):
        writer = Writer(seed)
        text = "\n".join(writer.lines())
        if program := compiled(text):
            yield text, program, [(writer.values(), lit) for lit in (0, 1, 0, 1)]


class _Limited(ast.NodeTransformer):
    def visit_BinOp(self, node):
        self.generic_visit(node)
        if isinstance(node.op, ast.LShift):  # so that CPython is not asked for a gigabyte
            node.right = _call("min", node.right, ast.Constant(64))
        return _call("limited", node)

    def visit_Call(self, node):
        self.generic_visit(node)
        return _call("limited", node) if node.func.id == "sum" else node

    def visit_AugAssign(self, node):
        read = ast.parse(ast.unparse(node.target), mode="eval").body
        return self.visit(ast.Assign([node.target], ast.BinOp(read, node.op, node.value)))


def _call(name, *arguments):
    return ast.Call(ast.Name(name, ast.Load()), list(arguments), [])


def _limited(number):
    if abs(number) > LARGEST:
        raise OverflowError
    return number


class _Clamped(list):
    def __init__(self, variable, items):
        if len(items) != len(variable.starts):
            raise ValueError
        self.variable = variable
        super().__init__(_clamp(variable, item) for item in items)

    def __setitem__(self, index, item):
        super().__setitem__(index, _clamp(self.variable, item))


def _clamp(variable, number):
    return min(max(number, variable.low), variable.high)


class _Names(dict):
    def __setitem__(self, name, value):
        for each in STATE:
            if each.name == name:
                value = (_clamp if isinstance(each.start, int) else _Clamped)(each, value)
        super().__setitem__(name, value)


def in_python(text, program, values, lit):
    """The values and the beeps, or None for a fault."""
    names, beeps = _Names(), []
    for name, value in program.named(values).items():
        names[name] = value
    given = {
        "TABLE": [list(row) for row in CONSTANTS["TABLE"]],
        "STEPS": list(CONSTANTS["STEPS"]),
        "lit": lit,
        "limited": _limited,
        "beep": lambda hertz, ms: beeps.append([hertz, ms]),
    }
    tree = ast.fix_missing_locations(_Limited().visit(ast.parse(text)))
    try:
        exec(compile(tree, "rule", "exec"), given, names)
    except (ArithmeticError, IndexError, NameError, ValueError):
        return None
    after = [names[each.name] for each in STATE]
    return [[n for each in after for n in (each if isinstance(each, list) else [each])], beeps]
