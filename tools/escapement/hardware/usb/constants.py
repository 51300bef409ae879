"""Marks a module's private numbers for mpy-cross, which then puts them straight into the code.

On the box each would take a name and a place among the module's globals. Marking them here keeps
MicroPython's `const` out of the source, which also runs on CPython. No line moves, so the line
numbers of a crash log stay true.
"""

import ast
import re

_PRIVATE = re.compile(r"_[A-Z][A-Z_0-9]*")


def mark_constants(source: str) -> str:
    tree = ast.parse(source)
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    stored = [name.id for name in names if isinstance(name.ctx, ast.Store)]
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
