"""A fight's two dice: what they would do, and the ways to change them."""

from gamebox.survival.rules.combat import DEFEATED, GREY, NO_ATTACK, RED, RETREATED
from gamebox.survival.rules.dice import SIDES
from gamebox.survival.rules.history import DICE, FIGHT
from gamebox.survival.screens.parts import (
    LOWER_KEYS,
    RATTLE,
    UPPER_KEYS,
    Dials,
    ask_number,
    draw_hearts,
    hearts_in_words,
    tag,
)
from gamebox.survival.screens.scene import Scene
from gamebox.ui.canvas import TOP, WIDTH, Picture
from gamebox.ui.sound import MISS, PENALTY, SUCCESS
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox.survival.rules.combat import Fight
    from gamebox.survival.session import Session
    from gamebox.ui.canvas import Canvas, Legend

_HALF = WIDTH // 2
_BESIDE = 24  # a die's number
_ROLL_AGAIN = Picture(b"\x07\x07\x1c\x22\x41\x41\x45\x26\x07")


def fight_title(fight: "Fight") -> str:
    return _("{} against {}").format(tag(fight.fighter), fight.enemy().number)


def ask_face(session: "Session", die: str, done: "Callable[[int], None]") -> None:
    question = _("{}: what does it show? 1 to 12.").format(die)
    ask_number(session.box, _("Real dice"), question, SIDES, done, _("No die shows {}"))


class FightDice(Scene):
    """The grey die and its keys are at the left, the red at the right."""

    wary = "#013"

    def __init__(self, session: "Session", fight: "Fight") -> None:
        super().__init__(session, fight_title(fight), _("Apply"))
        self._fight = fight

    def go_on(self) -> None:
        fight = self._fight
        if fight.would_eliminate():
            self.box.play(PENALTY)
        elif fight.outcome() == DEFEATED:
            self.box.play(SUCCESS)
        elif fight.taken():
            self.box.play(MISS)
        self.session.do(FIGHT, fight.resolve)

    def digit(self, digit: int) -> None:
        if digit == 1:
            self._roll_again(GREY, _("Grey"))
        elif digit == 2:
            self.box.push(OtherChanges(self.session, self._fight))
        elif digit == 3:
            self._roll_again(RED, _("Red"))
        elif digit == 4:
            self.session.do(DICE, self._fight.change, GREY, 1)
        elif digit == 6:
            self.session.do(DICE, self._fight.change, RED, -1)

    def draw(self, canvas: "Canvas") -> None:
        self._draw_grey(canvas)
        self._draw_red(canvas)
        if canvas.listener:
            canvas.describe(self._in_words(), TOP, UPPER_KEYS - TOP)
        # The spaces leave room for the arrows.
        stone = _("Stone") + "   "
        canvas.legend((("1", _("Wood") + "  "), ("2", _("Other")), ("3", stone)), UPPER_KEYS)
        canvas.picture(_ROLL_AGAIN, 10 + canvas.width(_("Wood"), canvas.small), UPPER_KEYS)
        canvas.picture(_ROLL_AGAIN, WIDTH - 9, UPPER_KEYS)
        canvas.legend((("4", _("Poison") + "+1"), ("6", _("Salvage") + "-1")), LOWER_KEYS)

    def _roll_again(self, die: int, name: str) -> None:
        session, fight = self.session, self._fight

        def land(face: int) -> None:
            same = face == fight.dice[die]
            session.do(DICE, fight.throw_again, die, face)
            if same:
                session.note(_("The same again"))

        if fight.real_dice:
            ask_face(session, name, land)
        else:
            self.box.play(RATTLE)
            land(session.throw())

    def _grey(self) -> tuple[str, str, str]:
        """What it needs, whether it hits, and what then becomes of the enemy."""
        fight, outcome = self._fight, self._fight.outcome()
        if outcome == DEFEATED:
            sequel = _("Falls")
        else:
            sequel = _("Flees") if outcome == RETREATED else _("Stays")
        needed = "%s %d+" % (_("Grey"), fight.enemy().defence)
        return needed, _("Hit") if fight.dealt() else _("Miss"), sequel

    def _red(self) -> tuple[str, str]:
        attack = self._fight.enemy().attack
        needed = _("Red") + ("" if attack == NO_ATTACK else " %d+" % attack)
        return needed, _("Hurt") if self._fight.taken() else _("Safe")

    def _damage(self) -> int:
        """The fighter's, once the dice are applied."""
        return self.game.survivors[self._fight.fighter].damage + self._fight.taken()

    def _in_words(self) -> str:
        fight, grey, red = self._fight, self._grey(), self._red()
        left = _("Out") if fight.would_eliminate() else hearts_in_words(self._damage())
        first = "%s: %d, %s, %s." % (grey[0], fight.dice[GREY], grey[1], grey[2])
        return first + " %s: %d, %s, %s." % (red[0], fight.dice[RED], red[1], left)

    def _draw_grey(self, canvas: "Canvas") -> None:
        needed, verdict, sequel = self._grey()
        _draw_die(canvas, 0, needed, self._fight.dice[GREY], verdict, self._fight.dealt() > 0)
        canvas.text(sequel, _BESIDE + 1, 28, canvas.small)

    def _draw_red(self, canvas: "Canvas") -> None:
        fight = self._fight
        needed, verdict = self._red()
        _draw_die(canvas, _HALF + 2, needed, fight.dice[RED], verdict, fight.taken() > 0)
        x = _HALF + _BESIDE + 3
        if fight.would_eliminate():
            canvas.text(_("Out") + "!", x, 28, canvas.small)
        else:
            draw_hearts(canvas, self._damage(), x, 29, 7, 0)
        canvas.frame.vline(_HALF - 1, 10, 26, 1)


def _draw_die(canvas: "Canvas", x: int, name: str, face: int, verdict: str, strikes: bool) -> None:
    canvas.text(name, x + 1, 9, canvas.small)
    canvas.big(str(face), 19, 16, x + 11)
    if strikes:
        canvas.frame.fill_rect(x + _BESIDE, 18, canvas.width(verdict, canvas.small) + 1, 9, 1)
    canvas.text(verdict, x + _BESIDE + 1, 19, canvas.small, not strikes)


class OtherChanges(Dials):
    """What items and support cards do. The box does not know the cards, so it offers all."""

    wary = "#5"

    def __init__(self, session: "Session", fight: "Fight") -> None:
        super().__init__(session.box)
        self.title = _("Each item once a fight")
        self._session = session
        self._fight = fight

    def dials(self) -> "tuple[tuple[str, str], ...]":
        fight = self._fight
        return (
            (_("Grey"), str(fight.dice[GREY])),
            (_("Red"), str(fight.dice[RED])),
            (_("Extra damage"), str(fight.extra)),
        )

    def turn(self, dial: int, change: int) -> None:
        if dial in (GREY, RED):
            self._session.do(DICE, self._fight.change, dial, change)
        else:
            self._session.do(DICE, self._fight.add_extra, change)

    def other_key(self, key: str) -> None:
        if key in "#8":
            self.box.pop()
        if key == "5":
            self._session.do(DICE, self._fight.toggle_block)
        elif key == "8":
            self._session.do(FIGHT, self._fight.close)

    def other_keys(self) -> "Legend":
        return ("5", _("No harm") + (" ■" if self._fight.blocked else " □")), ("8", _("Escape"))

    def legend(self) -> "Legend":
        return ("*", _("Back")), ("#", _("OK"))
