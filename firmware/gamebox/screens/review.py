"""All that has happened in the game, newest first."""

from array import array

from gamebox.rules import deeds
from gamebox.rules.deeds import Deed
from gamebox.rules.hints import SOLUTION
from gamebox.rules.locks import NO_ANSWER, NOWHERE
from gamebox.screens import telling
from gamebox.screens.actions import hint_in_words
from gamebox.screens.penalties import offer_undo
from gamebox.screens.telling import Tale, paragraphs, time_in_words
from gamebox.ui.menu import Chooser
from gamebox.ui.words import _, minutes_and_seconds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.screens.play import Play

_ERRORS_KEPT = 200
_TOLD = deeds.ANSWERED + (deeds.FOUND, deeds.EVENT, deeds.LOSE, deeds.GIVE_UP, deeds.LIMIT)
_ERRORS = (deeds.WRONG_CODE, deeds.WRONG_MACHINE)


def review(play: "Play") -> None:
    errors_left_out = play.game.codes.count + play.game.machines.count - _ERRORS_KEPT
    rows, penalties, undone = array("I"), [], []
    fired = {}  # by event: its latest deed
    for index, stored in enumerate(play.saved.deeds()):
        deed = Deed(*stored)
        if deed.kind in _ERRORS and errors_left_out > 0:
            errors_left_out -= 1
        elif deed.kind in _TOLD and not (deed.kind == deeds.EVENT and deed.part):
            rows.append(index)
        if deed.kind == deeds.PENALTY:
            penalties.append(index)
        elif deed.kind == deeds.UNDO:
            undone.append(penalties.pop())
        elif deed.kind == deeds.EVENT:
            fired[deed.subject] = index
        elif deed.kind == deeds.UNFIRE:  # left out, since the players may never have read it
            rows = array("I", (row for row in rows if row != fired.get(deed.subject)))
    if rows:
        play.box.push(Review(play, rows, undone))
    else:
        Tale(play, _("Review"), _("Nothing has happened yet.")).show()


class Review(Chooser):
    def __init__(self, play: "Play", rows: "array[int]", undone: list[int]) -> None:
        """Both hold places in the game's log."""
        super().__init__(play.box, _("Review"), len(rows))
        self.play = play
        self._rows = rows
        self._undone = undone

    def row(self, index: int) -> tuple[str, str]:
        place = self._rows[self.count - 1 - index]
        deed = Deed(*self.play.saved.deed(place))
        return _label(self.play, place, deed, place in self._undone), _when(deed)

    def fitted(self, left: str, room: int) -> str:
        """A code's digits matter more than the words before them."""
        canvas = self.box.canvas
        if canvas.book.measure(left) > room and left.startswith(_("Wrong code") + " "):
            left = "× " + left[len(_("Wrong code")) + 1 :]
        return canvas.fit(left, room)

    def choose(self, index: int) -> None:
        place = self._rows[self.count - 1 - index]
        deed_tale(self.play, place, place in self._undone).show()


def latest_tale(play: "Play") -> Tale:
    """The message that the power was cut on."""
    place = play.game.answered - 1
    later = range(place + 1, play.game.deeds)
    undone = any(play.saved.deed(each)[0] == deeds.UNDO for each in later)
    return deed_tale(play, place, undone and play.saved.deed(place)[0] == deeds.PENALTY)


def deed_tale(play: "Play", place: int, undone: bool = False) -> Tale:
    """The message of the deed at that place in the log."""
    adventure, deed = play.adventure, Deed(*play.saved.deed(place))
    kind, part, subject = deed.kind, deed.part, deed.subject
    heading = _when(deed) + " " + _label(play, place, deed, undone)
    text = "" if undone else time_in_words(deed.time)
    if kind in (deeds.EVENT, deeds.HELP, deeds.FOUND):
        return telling.news_tale(play, deed, heading)
    if kind == deeds.LOSE:
        return telling.loss_tale(play, deed, heading)
    if kind == deeds.SPENT:
        spent = adventure.lock(subject).outcome(part)
        spent.time = deed.time
        return telling.spent_tale(play, spent, heading)
    if kind == deeds.HINT:
        text = paragraphs(hint_in_words(play, adventure.card(subject), part), text)
    elif kind in _ERRORS + (deeds.SOLVED, deeds.BONUS) and subject != NOWHERE and part != NO_ANSWER:
        outcome = adventure.lock(subject).outcome(part)
        return telling.outcome_tale(play, _("Review"), outcome, heading, text)
    tale = Tale(play, _("Review"), paragraphs(heading, text))
    if kind == deeds.PENALTY and not undone:
        offer_undo(tale, deed.played)
    return tale


def _when(deed: Deed) -> str:
    return minutes_and_seconds(deed.played // 1000)


def _label(play: "Play", place: int, deed: Deed, undone: bool) -> str:
    kind, part, subject = deed.kind, deed.part, deed.subject
    if kind == deeds.HINT:
        card = play.adventure.lock(subject - 1).label if play.game.terms.puzzles else subject
        return (_("Solution {}") if part == SOLUTION else _("Hint for {}")).format(card)
    if kind == deeds.SOLVED:
        return _("Solved {}").format(play.adventure.lock(subject).label)
    if kind == deeds.WRONG_MACHINE:
        return _("Error on {}").format(play.adventure.lock(subject).label)
    if kind == deeds.WRONG_CODE:
        return _("Wrong code") + _digits_before(play, place)
    if kind in (deeds.HELP, deeds.FOUND):
        return _("Hidden object")
    if kind == deeds.PENALTY:
        return _("Penalty undone") if undone else _("Penalty")
    if kind == deeds.LIMIT:
        return _("Limit {}").format(minutes_and_seconds(deed.detail))
    if kind == deeds.SPENT:
        return _("Last try")
    if kind in (deeds.LOSE, deeds.GIVE_UP):
        return _("Game over") if kind == deeds.LOSE else _("Given up")
    return _("Event") if kind == deeds.EVENT else _("Bonus")


def _digits_before(play: "Play", place: int) -> str:
    """Version 1 did not keep them."""
    typed = Deed(*play.saved.deed(max(0, place - 1)))
    if typed.kind != deeds.TYPED:
        return ""
    digits = str(typed.detail)
    return " " + "0" * (typed.part - len(digits)) + digits
