"""How long a script has to wait for an event, given what has moved the clock so far."""

from escapement.checker.game import Game, Move
from escapement.checker.rehearsal import Rehearsal
from escapement.source.model import Adventure


class Timeline:
    """A rehearsal for a program that minds only the clock."""

    def __init__(self, adventure: Adventure) -> None:
        self._rehearsal = Rehearsal(Game(adventure))

    def answer(self, move: Move) -> None:
        self._rehearsal.make(move)

    def wait_for(self, event: int) -> int:
        """The seconds until an event fires. Others may come first, and gain or lose time."""
        return self._rehearsal.wait_for(event)
