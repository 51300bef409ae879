"""A fight, before its dice are thrown and after they are resolved."""

from gamebox.survival.rules.combat import CHOOSING, DEFEATED, NO_ATTACK, READY, RETREATED, ROLLED
from gamebox.survival.rules.game import ELIMINATED
from gamebox.survival.rules.history import DICE, FIGHT
from gamebox.survival.screens.enemy import enemy_name, health_left
from gamebox.survival.screens.fight_dice import FightDice, ask_face, fight_title
from gamebox.survival.screens.parts import (
    LOWER_KEYS,
    RATTLE,
    UPPER_KEYS,
    elimination_in_words,
    tag,
)
from gamebox.survival.screens.scene import Pick, Prompt, Scene
from gamebox.ui.canvas import WIDTH
from gamebox.ui.message import Question
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.survival.rules.combat import Fight
    from gamebox.survival.session import Session
    from gamebox.ui.canvas import Canvas


def fight_scene(session: "Session", fight: "Fight") -> Scene:
    if fight.step == READY:
        scene: Scene = Ready(session, fight)
    elif fight.step == ROLLED:
        scene = FightDice(session, fight)
    elif fight.step == CHOOSING:
        scene = _next_target(session, fight)
    else:
        scene = _result(session, fight)
    if fight.step != DEFEATED:
        scene.status = health_left(fight.enemy())
    return scene


class Ready(Scene):
    def __init__(self, session: "Session", fight: "Fight") -> None:
        super().__init__(session, fight_title(fight), _("Roll"))
        self._fight = fight

    def go_on(self) -> None:
        session = self.session
        self.box.play(RATTLE)
        session.do(DICE, self._fight.throw, session.throw(), session.throw())

    def digit(self, digit: int) -> None:
        session, fight = self.session, self._fight

        def ask_red(grey: int) -> None:
            ask_face(session, _("Red"), lambda red: session.do(DICE, fight.throw, grey, red, 1))

        if digit == 7:
            ask_face(session, _("Grey"), ask_red)
        elif digit == 9:
            session.do(FIGHT, fight.close)
        elif digit - 1 in fight.others():
            session.do(FIGHT, fight.hand_to, digit - 1)

    def draw(self, canvas: "Canvas") -> None:
        enemy, others, small = self._fight.enemy(), self._fight.others(), canvas.small
        attack = "-" if enemy.attack == NO_ATTACK else enemy.attack
        canvas.text("%s %d" % (_("Defence"), enemy.defence), 1, 10, small)
        canvas.right("%s %s" % (_("Attack"), attack), WIDTH, 10, small)
        if enemy.lethal:
            canvas.text(_("Lethal"), 1, 19, small)
        if others:
            order = " ".join(tag(seat) for seat in others)
            canvas.text(_("Support cards: {}").format(order), 1, 28, small)
            keys = "".join(str(seat + 1) for seat in sorted(others))
            canvas.key(keys, _("Another fighter"), 0, UPPER_KEYS)
        canvas.legend((("7", _("Real dice")), ("9", _("Escape"))), LOWER_KEYS)


def _result(session: "Session", fight: "Fight") -> Scene:
    if fight.step == DEFEATED:
        lines = [_("Defeated! Take its reward.")]
    else:
        lines = [_("Damage to it: {}.").format(fight.dealt())]
        if fight.step == RETREATED:
            lines.append(
                _("It retreats.") + "\n" + _("Compass: red die {}.").format(fight.direction())
            )
        else:
            lines.append(_("It does not retreat."))
    if session.game.survivors[fight.fighter].fate == ELIMINATED:
        lines.append(elimination_in_words(fight.fighter))
    else:
        harm = _("{} takes 1 damage.") if fight.taken() else _("{} is unhurt.")
        lines.append(harm.format(tag(fight.fighter)))
    title, text = enemy_name(fight.enemy().number), "\n".join(lines)
    return Prompt(session, title, text, _("OK"), lambda: session.do(FIGHT, fight.close))


def _next_target(session: "Session", fight: "Fight") -> Scene:
    box, title = session.box, enemy_name(fight.enemy().number)

    def end() -> None:
        session.do(FIGHT, fight.end)

    def confirm() -> None:
        text = _("Has {} left its space too? That ends the fight.").format(tag(fight.fighter))
        box.push(Question(box, title, text, end))

    text = _("It fights on. Who is the first of these in its space?")
    scene = Pick(session, title, text, _("Nobody"), end if fight.may_end() else confirm)
    return scene.offer(fight.targets(), lambda seat: session.do(FIGHT, fight.hand_to, seat))
