"""What the names in a rule stand for."""

import ast
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from escapement.adventure.devices.assembly import Assembly
from escapement.adventure.devices.syntax import RuleError
from escapement.adventure.devices.terms import Kind, Sort, Term
from escapement.adventure.notation.suggestions import suggestion
from gamebox.devices import interpreter as op


def nearest_name(name: str, known: Iterable[str]) -> str:
    """A sentence, or nothing if no name is known."""
    return f" {suggestion(name, known)}".rstrip()


def stored_in(nodes: Iterable[ast.AST]) -> Counter[str]:
    return Counter(
        node.id
        for each in nodes
        for node in ast.walk(each)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    )


class Names:
    """Those of the whole device, and the locals of the rule that is being compiled."""

    def __init__(
        self, assembly: Assembly, state: Mapping[str, Term], fixed: Sequence[tuple[str, Term]]
    ) -> None:
        self.assembly = assembly
        self.state = state
        self.fixed = fixed
        """Flags, constants, words, sprites and tunes. A word and a sprite may share a name."""
        self._local_cells: list[int] = []
        self.begin_rule([])

    def begin_rule(self, body: Sequence[ast.AST]) -> None:
        self.locals: dict[str, Term] = {}
        self.body = body
        self.stores = stored_in(body)
        self.sure: set[str] = set()
        """The locals that have a value by now, whichever way the rule went."""
        self.doubtful: set[int] = set()
        """The cells of those that are read where they might have none."""
        self.in_loop: set[str] = set()
        """What the loops around this place give a value to, perhaps on an earlier turn."""

    def local(self, name: str, kind: Kind) -> Term:
        if name not in self.locals:
            while len(self._local_cells) <= len(self.locals):
                self._local_cells.append(self.assembly.reserve([0]))
            self.locals[name] = Term(kind, self._local_cells[len(self.locals)])
        return self.locals[name]

    def read(self, node: ast.Name, wanted: Sort) -> Term:
        name = node.id
        meanings = [self.state[name]] if name in self.state else []
        meanings += [term for each, term in self.fixed if each == name]
        if meanings:
            return next((term for term in meanings if term.kind.sort == wanted), meanings[0])
        if name not in self.locals and name not in self.in_loop:
            raise self._unknown(node, wanted)
        term = self.local(name, Kind())
        if name not in self.sure and term.cell is not None:
            self.doubtful.add(term.cell)
            self.assembly.add(op.NEED, 0, term.cell, self.assembly.zero)
        return term

    def unread(self) -> list[RuleError]:
        """Locals that are only ever stored in. `bgi = 5` makes one, and does nothing."""
        nodes = [node for each in self.body for node in ast.walk(each)]
        named = [node for node in nodes if isinstance(node, ast.Name)]
        used = {node.id for node in named if isinstance(node.ctx, ast.Load)}
        used |= set(stored_in(node.target for node in nodes if isinstance(node, ast.For)))
        return [
            RuleError(
                node,
                f"`{node.id}` is not in `state`, and this rule never reads it, so it is lost."
                + nearest_name(node.id, self.state),
            )
            for node in named
            if node.id in self.locals and node.id not in used and node.id[0] != "_"
        ]

    def _unknown(self, node: ast.Name, wanted: Sort) -> RuleError:
        name = node.id
        if name.lower() in ("true", "false"):
            return RuleError(node, f"Write `{name.capitalize()}`, with a capital letter.")
        everything = [*self.state.items(), *self.fixed, *self.locals.items()]
        fitting = [each for each, term in everything if term.kind.sort == wanted]
        if wanted in ("number", "word"):  # `text` takes either
            fitting = [each for each, _ in everything]
        nearest = nearest_name(name, fitting)
        home = "state" if wanted == "number" else wanted + "s"
        problem = "has no value yet" if name in self.stores else "is not known here"
        return RuleError(node, f"`{name}` {problem}.{nearest} If it is new, add it to `{home}`.")
