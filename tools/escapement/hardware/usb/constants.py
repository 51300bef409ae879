"""Marks a module's private numbers for mpy-cross, which then puts them straight into the code.

On the box each would take a name and a place among the module's globals. Marking them here keeps
MicroPython's `const` out of the source, which also runs on CPython. No line moves, so the line
numbers of a crash log stay true.
"""

import ast
import re

_PRIVATE = re.compile(r"_[A-Z][A-Z_0-9]*")
_TYPE_CHECKING = re.compile(r"^TYPE_CHECKING = False\nif TYPE_CHECKING:", re.MULTILINE)


def mark_constants(source: str) -> str:
    tree = ast.parse(source)
    stored = [
        node.id
        for node in ast.walk(tree)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    ]
    lines = source.split("\n")
    for statement in tree.body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            break  # a constant reaches only the code below it
        numbers = _numbers(statement)
        if numbers and all(_PRIVATE.fullmatch(n) and stored.count(n) == 1 for n in numbers):
            marked = (f"{name} = const({value})" for name, value in numbers.items())
            lines[statement.lineno - 1] = "; ".join(marked)
    source = "\n".join(lines)
    # Under `if False`, what only the type checker imports leaves nothing in the code.
    return (
        _TYPE_CHECKING.sub("\nif False:", source) if source.count("TYPE_CHECKING") == 2 else source
    )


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
