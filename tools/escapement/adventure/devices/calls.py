"""Compiles a line that makes a sound, says a word or draws."""

import ast
from collections.abc import Sequence

from escapement.adventure.devices.expressions import ZERO, Expressions, unknown_function
from escapement.adventure.devices.syntax import RuleError, quoted
from escapement.adventure.devices.terms import NUMBER, SPRITE, TUNE, WORD, Term
from escapement.adventure.devices.verbs import VERBS, WORD_OR_NUMBER
from gamebox.devices.interpreter import CALL, CALL_STEPS

_KINDS = {"word": WORD, "sprite": SPRITE, "tune": TUNE}


def add_call(
    expressions: Expressions,
    node: ast.Expr,
    name: str,
    arguments: Sequence[ast.expr],
    drawing: bool,
) -> None:
    if name not in VERBS:
        raise unknown_function(node.value, name)
    verb = VERBS[name]
    if verb.draws != drawing:
        home = "`draw`" if verb.draws else "the rules of a key, of `ticks` or of `then`"
        raise RuleError(node, f"`{name}` belongs in {home}. Move it there.")
    roles = verb.needs + verb.optional
    if not len(verb.needs) <= len(arguments) <= len(roles):
        more = f" It may end with `{', '.join(verb.optional)}`." if verb.optional else ""
        raise RuleError(node, f"Write `{name}({', '.join(verb.needs)})`.{more}")
    terms = []
    for role, argument in zip(roles, arguments, strict=False):
        if role == WORD_OR_NUMBER:
            term = expressions.term(argument, "word")
            if term.kind not in (WORD, NUMBER):
                message = f"{quoted(argument)} is {term.kind}. Write a word or a number here."
                raise RuleError(argument, message)
            terms += [term, Term(known=int(term.kind == WORD))]
        else:
            terms.append(expressions.of_kind(argument, _KINDS.get(role, NUMBER)))
    terms += [Term(known=int(role == "lit")) for role in roles[len(arguments) :]]
    a, b, c, d, e = map(expressions.cell, terms + [ZERO] * (5 - len(terms)))
    expressions.assembly.add(CALL, verb.number, a, b, 1 + CALL_STEPS)
    expressions.assembly.add(CALL, c, d, e)
