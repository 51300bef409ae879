"""Puts a module's private numbers, and the constants that it imports, straight into its code.

On the box each would take a name and a place among the module's globals. Marking them here keeps
MicroPython's `const` out of the source, which also runs on CPython. No line moves, so what
mpy-cross complains of can be found.
"""

import ast
import re
from collections.abc import Mapping

_PRIVATE = re.compile(r"_[A-Z][A-Z_0-9]*")
_PUBLIC = re.compile(r"[A-Z][A-Z_0-9]*")
_LONGEST_NAME = 10  # MicroPython keeps a text up to this length once, and a longer one at each use


def mark_constants(source: str) -> str:
    tree = ast.parse(source)
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    stored = _stored(tree)
    lines = source.split("\n")
    for statement in tree.body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            break  # a constant reaches only the code below it
        numbers = _numbers(statement)
        if numbers and all(_PRIVATE.fullmatch(n) and stored.count(n) == 1 for n in numbers):
            marked = (f"{name} = const({value})" for name, value in numbers.items())
            lines[statement.lineno - 1] = "; ".join(marked)
    # Under `if False`, what only the type checker imports leaves nothing in the code.
    for name in names:
        if name.id == "TYPE_CHECKING":
            line = re.sub(r"\bTYPE_CHECKING\b", "False", lines[name.lineno - 1])
            lines[name.lineno - 1] = "" if isinstance(name.ctx, ast.Store) else line
    return "\n".join(lines)


def _numbers(statement: ast.stmt) -> dict[str, int]:
    """What a line such as `_LOW, _HIGH = 1, 9` assigns. Nothing for any other statement."""
    if not isinstance(statement, ast.Assign) or statement.lineno != statement.end_lineno:
        return {}
    names = " = ".join(map(ast.unparse, statement.targets)).strip("()").split(", ")
    try:
        value = ast.literal_eval(statement.value)
    except ValueError:
        return {}
    values = value if isinstance(value, tuple) else (value,)
    if isinstance(statement.targets[0], ast.Tuple) != isinstance(value, tuple):
        return {}
    return dict(zip(names, values, strict=True)) if {*map(type, values)} == {int} else {}


def public_constants(source: str) -> dict[str, object]:
    """Its whole numbers and short texts that are written out, or counted off by `range`."""
    tree = ast.parse(source)
    stored = _stored(tree)
    found: dict[str, object] = {}
    for statement in tree.body:
        match statement:
            case ast.Assign([ast.Tuple(names)], ast.Call(ast.Name("range"), limits)):
                values: list[object] = list(range(*map(ast.literal_eval, limits)))
            case ast.Assign([ast.Tuple(names)], ast.Tuple(parts)):
                values = [part.value if isinstance(part, ast.Constant) else None for part in parts]
            case ast.Assign([name], ast.Constant(value)):
                names, values = [name], [value]
            case _:
                continue
        found |= dict(zip(map(ast.unparse, names), values, strict=True))
    return {
        name: value
        for name, value in found.items()
        if _PUBLIC.fullmatch(name) and stored.count(name) == 1
        if type(value) is int or (type(value) is str and len(value.encode()) <= _LONGEST_NAME)
    }


def spell_out_imports(source: str, constants: Mapping[str, Mapping[str, object]]) -> str:
    """`constants` has the public ones of each module, by its dotted name."""
    tree = ast.parse(source)
    nodes, stored = list(ast.walk(tree)), _stored(tree)
    # Python 3.11 misplaces the names within an f-string.
    formatted = [ast.unparse(node) for node in nodes if isinstance(node, ast.JoinedStr)]
    lines = source.encode().split(b"\n")  # columns count bytes
    values = {}
    for node in nodes:
        if isinstance(node, ast.ImportFrom):
            known, kept = constants.get(node.module or "", {}), []
            for each in node.names:
                name = each.asname or each.name
                if each.name in known and stored.count(name) == 1 and name not in str(formatted):
                    values[name] = known[each.name]
                else:
                    kept.append(ast.unparse(each))
            if len(kept) < len(node.names):
                rest = f"from {node.module} import {', '.join(kept)}" if kept else "pass"
                first, last = node.lineno, node.end_lineno or node.lineno
                lines[first - 1 : last] = [b" " * node.col_offset + rest.encode()]
                lines[first:first] = [b""] * (last - first)
    uses = [node for node in nodes if isinstance(node, ast.Name) and node.id in values]
    for use in sorted(uses, key=lambda use: -use.col_offset):
        line, value = lines[use.lineno - 1], f"({values[use.id]!r})".encode()
        lines[use.lineno - 1] = line[: use.col_offset] + value + line[use.end_col_offset :]
    return b"\n".join(lines).decode()


def _stored(tree: ast.AST) -> list[str]:
    """A name for each time that it is given a value."""
    names = []
    for node in ast.walk(tree):
        match node:
            case ast.Name(name, ast.Store()) | ast.arg(name):
                names.append(name)
            case ast.alias(name, other):
                names.append(other or name)
    return names
