"""Something that players do, or that happens to them."""

from dataclasses import dataclass
from typing import Literal

from escapement.adventure.machines.kind import Way
from escapement.adventure.model import Answer, Outcome
from escapement.analysis.checker.facts import Goal
from escapement.analysis.checker.numbers import Number

MoveKind = Literal[
    "sum", "find", "follow", "work", "solve", "miss", "spend", "set", "event", "wait"
]


@dataclass(frozen=True, eq=False)
class Move:
    kind: MoveKind
    when: Goal
    adds: int = 0
    """The facts that it makes true, apart from what the cards that it reveals bring."""
    reveals: tuple[str, ...] = ()
    done: int = 0
    """The fact that it has been made. The game gives each move its own."""
    line: int = 0
    card: str | None = None
    """The card that is searched, read or unlocked."""
    numbers: tuple[Number, ...] = ()
    answer: Answer | None = None
    event: int | None = None
    outcome: Outcome | None = None
    entry: str = ""
    """What a script enters to give the answer."""
    opened: bool = False
    """Whether the lock is opened by its number first. If not, the entry is a bare code."""
    after: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    """The locks and flags that make the box choose this outcome from a list."""
    way: Way | None = None
    """Through a machine."""
    flag: str | None = None
    """The input that is set."""
    seconds: int = 0
    """Of a wait that ends with no event."""
    accident: bool = False
    """It can happen, but players would not know to do it, so no win may rest on it."""
    meant: str | None = None
    """The card that players were working on, when another card takes their code."""
