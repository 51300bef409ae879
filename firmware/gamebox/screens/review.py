"""All that has happened in the game, newest first."""

from array import array

from gamebox.rules import deeds
from gamebox.rules.deeds import Deed
from gamebox.rules.hints import SOLUTION
from gamebox.rules.locks import NO_ANSWER, NOWHERE
from gamebox.screens import telling
from gamebox.screens.actions import hint_in_words
from gamebox.screens.telling import Tale, paragraphs, time_in_words
from gamebox.ui.menu import Chooser
from gamebox.ui.words import _, minutes_and_seconds
from gamebox.ui.wrap import shorten

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.screens.play import Play

_ERRORS_KEPT = 200
_UNTOLD = (deeds.READ, deeds.FINISH, deeds.SET, deeds.TRY, deeds.ENDING)
_ERRORS = (deeds.WRONG_CODE, deeds.WRONG_MACHINE)


def review(play: "Play") -> None:
    errors_left_out = play.game.codes.count + play.game.machines.count - _ERRORS_KEPT
    rows = array("I")
    for index, stored in enumerate(play.saved.deeds()):
        deed = Deed(*stored)
        if deed.kind in _ERRORS and errors_left_out > 0:
            errors_left_out -= 1
        elif deed.kind not in _UNTOLD:
            rows.append(index)
    if rows:
        play.box.push(Review(play, rows))
    else:
        Tale(play, _("Review"), _("Nothing has happened yet.")).show()


class Review(Chooser):
    def __init__(self, play: "Play", rows: "array[int]") -> None:
        super().__init__(play.box, _("Review"), len(rows))
        self.play = play
        self._rows = rows

    def row(self, index: int) -> tuple[str, str]:
        deed = self._deed(index)
        time = minutes_and_seconds(deed.played // 1000)
        return shorten(self._label(deed), len, 19 - len(time)), time

    def choose(self, index: int) -> None:
        play, deed = self.play, self._deed(index)
        tale = self._tale(deed, minutes_and_seconds(deed.played // 1000) + " " + self._label(deed))

        def undo() -> None:
            self.box.unwind()
            in_time = play.game.can_undo(deed.played)
            play.game.undo_penalty(deed.played)
            text = _("Penalty undone.") if in_time else _("It is too late to undo that.")
            Tale(play, _("Penalty"), text).show()

        if deed.kind == deeds.PENALTY and play.game.can_undo(deed.played):
            tale.zero = (_("Undo"), undo)
        tale.show()

    def _deed(self, index: int) -> Deed:
        return Deed(*self.play.saved.deed(self._rows[self.count - 1 - index]))

    def _label(self, deed: Deed) -> str:
        kind, part, subject = deed.kind, deed.part, deed.subject
        if kind == deeds.HINT:
            return (_("Solution {}") if part == SOLUTION else _("Hint for {}")).format(subject)
        if kind == deeds.SOLVED:
            return _("Solved {}").format(self.play.adventure.lock(subject).label)
        if kind == deeds.WRONG_MACHINE:
            return _("Error on {}").format(self.play.adventure.lock(subject).label)
        if kind in (deeds.HELP, deeds.FOUND):
            return _("Hidden object")
        if kind in (deeds.PENALTY, deeds.UNDO):
            return _("Penalty") if kind == deeds.PENALTY else _("Undone")
        if kind == deeds.SPENT:
            return _("Last try")
        if kind == deeds.LOSE:
            return _("Game over")
        if kind == deeds.WRONG_CODE:
            return _("Wrong code")
        return _("Event") if kind == deeds.EVENT else _("Bonus")

    def _tale(self, deed: Deed, heading: str) -> Tale:
        play, adventure = self.play, self.play.adventure
        kind, part, subject = deed.kind, deed.part, deed.subject
        text = time_in_words(deed.time)
        if kind in (deeds.EVENT, deeds.HELP, deeds.FOUND):
            return telling.news_tale(play, deed, heading)
        if kind == deeds.LOSE:
            return telling.loss_tale(play, deed, heading)
        if kind == deeds.SPENT:
            return telling.spent_tale(play, adventure.lock(subject).outcome(part), heading)
        if kind == deeds.HINT:
            text = paragraphs(hint_in_words(play, adventure.card(subject), part), text)
        elif kind not in (deeds.PENALTY, deeds.UNDO) and subject != NOWHERE and part != NO_ANSWER:
            outcome = adventure.lock(subject).outcome(part)
            return telling.outcome_tale(play, _("Review"), outcome, heading, text)
        return Tale(play, _("Review"), paragraphs(heading, text))
