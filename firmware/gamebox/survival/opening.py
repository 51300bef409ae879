"""From the list into a game, new or saved, and which screen each moment of a game has."""

from gamebox.storage import files
from gamebox.survival import saving
from gamebox.survival.rules.game import (
    DAY,
    DUSK,
    FIRST_DAWN,
    HANDOVER,
    LEADER_ROLL,
    MOST_SURVIVORS,
    OVER,
    RESTED,
    SET_UP,
    THREATS,
    Game,
)
from gamebox.survival.rules.history import History
from gamebox.survival.screens import night, set_up
from gamebox.survival.screens.board import Board, ending
from gamebox.survival.screens.cup import Throw
from gamebox.survival.screens.fight import fight_scene
from gamebox.survival.screens.parts import key_range, round_in_words
from gamebox.survival.session import Session, leave
from gamebox.ui.message import Message, Question
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox.survival.screens.scene import Scene
    from gamebox.ui.box import Box
    from gamebox.ui.canvas import Canvas, Legend

_SCENES: "dict[int, Callable[[Session], Scene]]" = {
    SET_UP: set_up.checklist,
    LEADER_ROLL: set_up.LeaderRoll,
    FIRST_DAWN: set_up.first_dawn,
    DAY: Board,
    DUSK: night.night_card,
    RESTED: night.threats,
    THREATS: Board,
    HANDOVER: night.handover,
    OVER: ending,
}


def open_companion(box: "Box", chosen: bool) -> None:
    """If it was not chosen from the list, the box has just been switched on."""

    def without_saved_game() -> None:
        if chosen:
            box.push(HowMany(box))
        else:
            leave(box)

    try:
        saved = saving.load()
    except files.Damaged:
        saving.discard()
        text = _("The saved game is damaged, and cannot go on.")
        box.push(Message(box, _("Survival companion"), text, then=without_saved_game))
        return
    if saved:
        box.push(Offer(box, saved[0], saved[1]))
    else:
        without_saved_game()


def _scene_of(session: Session) -> "Scene":
    game = session.game
    return fight_scene(session, game.fight) if game.fight else _SCENES[game.phase](session)


class Offer(Question):
    wary = "*"

    def __init__(self, box: "Box", game: Game, history: History) -> None:
        if game.phase == OVER:
            where, ask = _("The game is over"), _("See the result?")
        else:
            where = round_in_words(game) + ", " + _("Quest {}").format(game.stage)
            where, ask = where if game.phase >= DAY else _("Set-up"), _("Go on with the game?")

        def resume() -> None:
            session, dice = Session(box, game, history, _scene_of), saving.kept_dice()
            session.begin()
            if dice:
                box.push(Throw(session, len(dice), dice))

        text = "\n".join((_("Survival companion"), where, ask))
        super().__init__(box, _("Saved game"), text, resume)
        self.zero = (_("New"), self._start_afresh)

    def close(self, key: str) -> None:
        if key == "#":
            self.yes()
        else:
            leave(self.box)

    def _start_afresh(self) -> None:
        box = self.box
        text = _("A new game replaces the saved one. Go ahead?")
        box.push(Question(box, _("New game"), text, lambda: box.push(HowMany(box))))


class HowMany(Message):
    def __init__(self, box: "Box") -> None:
        text = _("For Discover: Lands Unknown.\nHow many players?")
        super().__init__(box, _("Survival companion"), text)

    def key(self, key: str) -> None:
        if key == "*":
            leave(self.box)
        elif "1" <= key <= str(MOST_SURVIVORS):
            saving.set_aside()  # with any dice that the last game had on show
            saving.forget_rolls()
            Session(self.box, Game(int(key)), History(), _scene_of).begin()

    def legend(self) -> "Legend":
        return (("*", _("Back")),)

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        key_range(canvas, MOST_SURVIVORS, _("Players"))
