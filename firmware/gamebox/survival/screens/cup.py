"""Rolling dice for whatever a card asks."""

from gamebox.survival import saving
from gamebox.survival.screens.parts import RATTLE
from gamebox.ui.entry import NumberEntry
from gamebox.ui.message import Message
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.survival.session import Session
    from gamebox.ui.canvas import Canvas

_MOST_DRAWN = 4  # more than these are written out


def ask_dice(session: "Session") -> None:
    box, players = session.box, session.game.count

    def throw(typed: str) -> None:
        count = int(typed) if typed else players
        if count:
            box.push(Throw(session, count))

    question = _("How many dice? Just # for M = {}.").format(players)
    entry = NumberEntry(box, _("Dice"), question, throw, 2)
    entry.wary = "#"
    box.push(entry)


class Throw(Message):
    wary = "#0"

    def __init__(self, session: "Session", count: int, kept: bytes = b"") -> None:
        """`kept` are the faces that were on show when the power went."""
        self.faces = list(kept) or [session.roll() for _die in range(count)]
        listed = ", ".join(str(face) for face in self.faces) if count > _MOST_DRAWN else ""
        super().__init__(session.box, _("Total: {}").format(sum(self.faces)), listed)
        self._session = session
        self.zero = (_("Again"), self._again)
        if not kept:
            saving.keep_dice(bytes(self.faces))
            self.box.play(RATTLE)

    def close(self, key: str) -> None:
        saving.keep_dice(b"")
        super().close(key)

    def _again(self) -> None:
        self.box.pop()
        self.box.push(Throw(self._session, len(self.faces)))

    def draw(self, canvas: "Canvas") -> None:
        if len(self.faces) > _MOST_DRAWN:
            super().draw(canvas)
            return
        for index, face in enumerate(self.faces):
            middle = 64 + 16 * (2 * index + 1 - len(self.faces))
            canvas.frame.rect(middle - 15, 17, 30, 30, 1)
            canvas.big(str(face), 24, 16, middle)
