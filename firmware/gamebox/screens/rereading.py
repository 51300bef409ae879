"""The hints that the players already have for a card, each under its own number."""

from gamebox.rules.hints import SOLUTION, hints_seen
from gamebox.screens.actions import hint_in_words
from gamebox.screens.telling import Tale
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.rules.adventure import Card
    from gamebox.screens.play import Play


def reread(play: "Play", number: int, card: "Card") -> None:
    seen = hints_seen(play.game, number)

    def show(at: int) -> None:
        title = _("Hint {}").format("%d/%d" % (at + 1, len(seen) - (SOLUTION in seen)))
        text = hint_in_words(play, card, seen[at])
        tale = Tale(play, _("Solution") if seen[at] == SOLUTION else title, text)
        if at + 1 < len(seen):
            tale.ways = (_("Back"), _("Next"))

        def turn() -> None:
            to = at + (1 if play.box.just_read else -1)
            if 0 <= to < len(seen):
                show(to)

        tale.then = turn
        tale.show()

    play.box.unwind()
    show(0)
