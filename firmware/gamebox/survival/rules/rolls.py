"""What the dice showed in each step, so that undoing a roll and rolling again changes nothing."""

from gamebox.survival.rules.dice import SIDES
from gamebox.survival.rules.history import DEPTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Rolls:
    def __init__(self, packed: bytes = b"") -> None:
        """One that makes no sense is taken as empty."""
        self._steps = packed.split(b"\0") if max(packed + b"\0") <= SIDES else [b""]
        self._undone = self._steps.pop()  # the faces that come next
        self._drawn = b""  # for the step that is under way

    def pack(self) -> bytes:
        return b"\0".join(self._steps + [self._undone])

    def draw(self, roll: "Callable[[], int]") -> int:
        face = self._undone[0] if self._undone else roll()
        self._undone = self._undone[1:]
        self._drawn += bytes([face])
        return face

    def close_step(self, can_be_undone: bool) -> None:
        """After each step about dice, whether or not it rolled any."""
        if can_be_undone:
            self._steps = self._steps[1 - DEPTH :] + [self._drawn]
        self._drawn = b""

    def undo(self) -> None:
        if self._steps:
            self._undone = self._steps.pop() + self._undone
