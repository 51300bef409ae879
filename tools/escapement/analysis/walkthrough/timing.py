"""How long a script has to wait for an event, given what has moved the clock so far."""

from escapement.adventure.model import Adventure
from escapement.analysis.checker.game import Game, Move
from escapement.analysis.checker.rehearsal import Rehearsal


class Timeline:
    """A rehearsal for a program that minds only the clock."""

    def __init__(self, adventure: Adventure) -> None:
        self._rehearsal = Rehearsal(Game(adventure))

    def answer(self, move: Move) -> None:
        self._rehearsal.make(move)

    def wait_for(self, event: int) -> int:
        """The seconds until an event fires. Others may come first, and gain or lose time."""
        return self._rehearsal.wait_for(event)
