"""Reads a block of rules as a syntax tree. The tree is only looked at: it is never run."""

import ast
import textwrap
import warnings
from dataclasses import dataclass

from escapement.adventure.devices import limits


@dataclass(frozen=True)
class Block:
    """Some rules or a condition, and where they are in the author's file."""

    text: str = ""
    line: int = 0
    """Of the first line of `text`."""
    line_for_line: bool = True
    """False where YAML has joined the lines, so that only the first is known."""

    def line_of(self, own_line: int) -> int:
        return self.line + (own_line - 1) * self.line_for_line


class RuleError(Exception):
    def __init__(self, at: ast.AST | int, message: str) -> None:
        super().__init__(message)
        self.line: int = at if isinstance(at, int) else getattr(at, "lineno", 1)
        """Within the block, from 1."""


_REMEDIES: dict[type[ast.AST], str] = {
    ast.While: "A rule must be sure to end, so write `for i in range(10):` with an `if` in it.",
    ast.Break: "A loop runs to its end. Put what is left of it under an `if`.",
    ast.Continue: "Put the rest of the loop under an `if`.",
    ast.Return: "Put the rest of the rule under an `if`.",
    ast.FunctionDef: "Rules that all keys share belong in `then`.",
    ast.Div: "Numbers are whole, so divide with `//`.",
    ast.Pow: "Multiply, as in `x * x`, or write `1 << n` for a power of two.",
    ast.Invert: "Write `not x` for the opposite, or `x ^ 255` to turn eight bits over.",
    ast.Is: "Compare with `==`.",
    ast.IsNot: "Compare with `!=`.",
    ast.Slice: "Take one item at a time, as in `lamps[0]`.",
    ast.ListComp: "Write a `for` loop on lines of its own.",
    ast.GeneratorExp: "Write a `for` loop on lines of its own.",
    ast.Attribute: "Names have no parts, so leave out the dot.",
    ast.Set: "Write a list, as in `[1, 2]`.",
    ast.JoinedStr: "Name the text in `words`, and draw a number with a `text` of its own.",
}
_USUAL_REMEDY = "Rules have whole numbers, lists, `=`, `if` and `for`: see docs/machines.md."


def quoted(node: ast.AST) -> str:
    text = ast.unparse(node).partition("\n")[0]
    return f"`{text if len(text) <= 50 else text[:47] + '...'}`"


def refusal(node: ast.AST, part: ast.AST | None = None) -> RuleError:
    """For Python that the language lacks. `part` is the operator or piece that is to blame."""
    remedy = _REMEDIES.get(type(part or node), _USUAL_REMEDY)
    return RuleError(node, f"{quoted(node)} is not part of the rule language. {remedy}")


def statements(block: Block) -> list[ast.stmt]:
    if len(block.text) > limits.CHARACTERS:
        raise RuleError(
            1, f"These rules have {len(block.text)} characters. The limit is {limits.CHARACTERS}."
        )
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(textwrap.dedent(block.text))
    except SyntaxError as error:
        raise _misread(block, error) from error
    except (RecursionError, MemoryError) as error:
        raise _too_deep(1) from error
    except ValueError as error:
        raise RuleError(1, "These rules have a control character. Remove it.") from error
    _check_size(tree)
    return tree.body


def expression(block: Block) -> ast.expr:
    match statements(block):
        case [ast.Expr(value)]:
            return value
        case [ast.Assign() as node]:
            raise RuleError(node, f"{quoted(node)} would change a value. To compare, write `==`.")
    raise RuleError(1, "Write one condition here, such as `big == 4 and small == 0`.")


def too_large(at: ast.AST) -> RuleError:
    return RuleError(at, f"A number here is too large. The limit is {limits.NUMBER:,} either way.")


def _too_deep(at: ast.AST | int) -> RuleError:
    return RuleError(
        at,
        f"This is nested too deeply. The limit is {limits.NESTING} levels. "
        "Work out a part of it first, under a name of its own.",
    )


def _check_size(tree: ast.AST) -> None:
    waiting = [(tree, 0)]
    while waiting:
        node, depth = waiting.pop()
        if depth > limits.NESTING and isinstance(node, ast.expr | ast.stmt):
            raise _too_deep(node)
        number = node.value if isinstance(node, ast.Constant) else None
        if isinstance(number, int) and number > limits.NUMBER:
            raise too_large(node)
        following = elif_of(node)
        waiting += [(part, depth + (part is not following)) for part in ast.iter_child_nodes(node)]


def elif_of(node: ast.AST) -> ast.If | None:
    match node:
        case ast.If(orelse=[ast.If() as following]):
            return following
    return None


def _misread(block: Block, error: SyntaxError) -> RuleError:
    line = min(error.lineno or 1, max(1, len(block.text.splitlines())))
    if "too many" in error.msg:
        return _too_deep(line)
    if "integer string conversion" in error.msg:
        return too_large(ast.Pass(lineno=line))
    written = (error.text or "").strip()
    if isinstance(error, IndentationError):
        remedy = "Indent the lines under an `if` or a `for` alike, and no others."
    elif "character" in error.msg and not written.isascii():
        remedy = "Type it again, with plain spaces and signs."
    elif "&&" in written or "||" in written or "!" in written.replace("!=", ""):
        remedy = "Write `and`, `or` and `not` as words."
    elif written.endswith(("++", "--")):
        remedy = "Write `x += 1` or `x -= 1`."
    elif written.startswith("else if"):
        remedy = "Write `elif`."
    elif not block.line_for_line:
        remedy = "Write `|` after the colon, and each rule on a line of its own below it."
    else:
        remedy = "Write it as in Python: `x += 1`, or `if x == 3:` with indented lines below it."
    problem = error.msg.partition(" on line ")[0].partition(" (detected")[0].rstrip(".")
    return RuleError(line, f"This rule cannot be read ({problem}). {remedy}")
