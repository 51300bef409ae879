"""The menu: what is needed too seldom to have a key of its own."""

from gamebox.survival import saving
from gamebox.survival.rules.combat import READY, ROLLED
from gamebox.survival.rules.game import DAY, OVER
from gamebox.survival.rules.history import FIGHT, QUEST
from gamebox.survival.screens.actions import ActionList
from gamebox.survival.screens.cup import ask_dice
from gamebox.survival.screens.enemy import ask_enemy, correct_enemy
from gamebox.survival.screens.sheet import Sheet
from gamebox.survival.session import leave
from gamebox.ui.menu import Menu
from gamebox.ui.message import Question
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox.survival.session import Session


def open_menu(session: "Session") -> None:
    box, game, fight = session.box, session.game, session.game.fight
    items: list[tuple[str, Callable[[], None]]] = []
    if fight and fight.step in (READY, ROLLED):
        items.append((_("Escape"), lambda: session.do(FIGHT, fight.close)))
        items.append((_("Correct the enemy"), lambda: correct_enemy(session, fight.enemy())))
    if game.phase == DAY and not fight:
        items.append((_("Actions"), lambda: box.push(ActionList(session))))
    if DAY <= game.phase < OVER:
        seat = fight.fighter if fight else game.turn
        items.append((_("Next quest stage"), lambda: _next_stage(session)))
        items.append((_("Adjust, or win"), lambda: box.push(Sheet(session, seat))))
        if not fight:
            items.append((_("Fight"), lambda: ask_enemy(session)))
    items.append((_("Dice"), lambda: ask_dice(session)))
    items.append((_("Settings"), box.guarded(lambda: _open_settings(session))))
    items.append((_("Save and leave"), lambda: _set_aside(session)))
    items.append((_("Give up"), lambda: _give_up(session)))
    box.push(Menu(box, _("Menu"), items))


def _next_stage(session: "Session") -> None:
    session.do(QUEST, session.game.next_stage)
    session.note(_("Quest {}").format(session.game.stage))


def _open_settings(session: "Session") -> None:
    from gamebox.settings.lists import SettingsList

    session.box.push(SettingsList(session.box, [], False, session.refresh))


def _set_aside(session: "Session") -> None:
    if not session.saved:
        session.save()
    if session.saved:
        leave(session.box)
    else:
        _give_up(session)


def _give_up(session: "Session") -> None:
    def give_up() -> None:
        saving.discard()
        leave(session.box)

    text = _("Give up? This game will be lost.")
    session.box.push(Question(session.box, _("Give up"), text, give_up))
