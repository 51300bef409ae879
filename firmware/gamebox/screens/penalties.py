"""Taking a penalty, and undoing one."""

from gamebox.rules.deeds import EVENT
from gamebox.screens.submitting import submit
from gamebox.screens.telling import Tale, paragraphs, time_in_words
from gamebox.ui.message import Question
from gamebox.ui.sound import PENALTY
from gamebox.ui.words import _, minutes_and_seconds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.screens.play import Play


def offer_penalty(play: "Play") -> None:
    game = play.game

    def take() -> None:
        if submit(play):
            game.take_penalty()
            text = _("Penalty.") + " " + time_in_words(-game.penalty())
            tale = Tale(play, _("Penalty"), text.rstrip())
            offer_undo(tale, game.played)
            tale.show(PENALTY)

    question = _("Take a penalty of {}?").format(minutes_and_seconds(game.penalty()))
    if game.free_errors:
        question = _("Count a penalty? In this game it costs no time.")
    play.box.push(Question(play.box, _("Penalty"), question, take))


def offer_undo(tale: Tale, penalty_at: int) -> None:
    if tale.play.game.can_undo(penalty_at):
        tale.ways = ("", _("OK"))  # "Back" would sound like the way to undo it
        tale.zero = (_("Undo"), lambda: _undo(tale.play, penalty_at))


def _undo(play: "Play", penalty_at: int) -> None:
    from gamebox.rules.undoing import undo

    game = play.game
    text, in_time = _("It is too late to undo that."), game.can_undo(penalty_at)
    if in_time:
        unread = [news.subject for news in game.unread if news.kind == EVENT]
        read = [
            event for event in undo(game, penalty_at, play.saved.deeds()) if event not in unread
        ]
        again = _("The event that it set off will come again in its time.") if read else ""
        text = paragraphs(_("Penalty undone."), again)
    play.box.unwind()
    tale = Tale(play, _("Penalty"), text)
    tale.take_back = game.take_penalty if in_time else None
    tale.show()
