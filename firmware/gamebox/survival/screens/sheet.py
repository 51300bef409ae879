"""One survivor's values, for whatever a card does to them."""

from gamebox.survival.rules.game import HEARTS, PLAYING, WON
from gamebox.survival.rules.history import DAMAGE, LEADER, QUEST, STAMINA, THREAT
from gamebox.survival.screens.parts import Dials, elimination_in_words, player
from gamebox.ui.message import Message
from gamebox.ui.sound import PENALTY, VICTORY
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.survival.session import Session
    from gamebox.ui.canvas import Legend


class Sheet(Dials):
    wary = "58"

    def __init__(self, session: "Session", seat: int) -> None:
        """Of that seat, or of the next that is in play."""
        super().__init__(session.box)
        self._session = session
        self._seat = session.game.in_play(seat)[0]
        self.title = player(self._seat) + (" ★" if self._seat == session.game.leader else "")

    def dials(self) -> "tuple[tuple[str, str], ...]":
        survivor = self._session.game.survivors[self._seat]
        return (
            (_("Stamina"), str(survivor.stamina)),
            (_("Hearts"), "♥" * (HEARTS - survivor.damage) + "·" * survivor.damage),
            (_("Ongoing threats"), str(survivor.threats)),
        )

    def turn(self, dial: int, change: int) -> None:
        session, game, seat = self._session, self._session.game, self._seat
        if dial == 0:
            session.do(STAMINA, game.add_stamina, seat, change)
        elif dial == 1:
            session.do(DAMAGE, game.add_damage, seat, -change)
            self._tell_fate()
        else:
            session.do(THREAT, game.add_threats, seat, change)

    def other_key(self, key: str) -> None:
        session, game = self._session, self._session.game
        if key == "#":
            self.box.pop()
            self.box.push(Sheet(session, self._seat + 1))
        elif key == "5":
            session.do(QUEST, game.win, self._seat)
            self._tell_fate()
        elif key == "8" and self._seat != game.leader:
            self.box.unwind()
            session.do(LEADER, game.appoint, self._seat)
            session.note(_("{} leads.").format(player(self._seat)))

    def other_keys(self) -> "Legend":
        jobs = ("5", _("Has won")), ("8", _("Leads"))
        return jobs[:1] if self._seat == self._session.game.leader else jobs

    def legend(self) -> "Legend":
        return ("*", _("Back")), ("#", _("Next player"))

    def _tell_fate(self) -> None:
        box, name = self.box, player(self._seat)
        fate = self._session.game.survivors[self._seat].fate
        if fate != PLAYING:
            text = (
                _("{} has won!").format(name) if fate == WON else elimination_in_words(self._seat)
            )
            box.play(VICTORY if fate == WON else PENALTY)
            # Beneath a warning that the step was not saved, if there is one.
            box.stack[box.stack.index(self)] = Message(box, name, text)
