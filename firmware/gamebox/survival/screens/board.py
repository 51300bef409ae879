"""The screen that stands for the cardboard dials, and the one that ends the game."""

from gamebox.survival import saving
from gamebox.survival.rules.game import DAY, DUSK, MOST_SURVIVORS, PLAYING, WON
from gamebox.survival.rules.history import STAMINA, TURN
from gamebox.survival.screens.actions import pay
from gamebox.survival.screens.cup import ask_dice
from gamebox.survival.screens.enemy import ask_enemy
from gamebox.survival.screens.parts import (
    LOWER_KEYS,
    UPPER_KEYS,
    column_of,
    draw_hearts,
    hearts_in_words,
    key_range,
    player,
    round_in_words,
    tag,
    tags,
)
from gamebox.survival.screens.scene import Prompt, Scene
from gamebox.survival.screens.sheet import Sheet
from gamebox.survival.session import leave
from gamebox.ui.canvas import TOP
from gamebox.ui.message import Question
from gamebox.ui.sound import CHIME
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.survival.session import Session
    from gamebox.ui.canvas import Canvas

_DEAREST = 6  # the highest key that spends


class Board(Scene):
    """By day, and while the threats of the night go round."""

    def __init__(self, session: "Session") -> None:
        game = session.game
        self._by_day = game.phase == DAY
        onward = _("End turn") if self._by_day else _("Next")
        super().__init__(session, round_in_words(game) + ": " + tag(game.turn), onward)
        self.status = _("Quest {}").format(game.stage)

    def go_on(self) -> None:
        self.session.do(TURN, self.game.end_turn)
        if self.game.phase == DUSK:
            self.box.play(CHIME)

    def digit(self, digit: int) -> None:
        session, game = self.session, self.game
        if digit == 7:
            ask_enemy(session)
        elif digit == 8:
            self.box.push(Sheet(session, game.turn))
        elif digit == 9:
            ask_dice(session)
        elif self._by_day:
            pay(session, digit)
        else:
            session.do(STAMINA, game.add_stamina, game.turn, -digit)

    def draw(self, canvas: "Canvas") -> None:
        for seat in range(self.game.count):
            self._draw_survivor(canvas, seat, column_of(seat, self.game.count))
        if canvas.listener:
            seats = range(self.game.count)
            canvas.describe(" ".join(map(self._in_words, seats)), TOP, UPPER_KEYS - TOP)
        job = _("Spend stamina") if self._by_day else _("Threat: lose stamina")
        key_range(canvas, _DEAREST, job, UPPER_KEYS)
        canvas.legend((("7", _("Fight")), ("8", _("Adjust")), ("9", _("Dice"))), LOWER_KEYS)

    def _in_words(self, seat: int) -> str:
        survivor = self.game.survivors[seat]
        facts = [_("Stamina") + " %d" % survivor.stamina, hearts_in_words(survivor.damage)]
        if seat == self.game.leader:
            facts.append(_("Leads"))
        if survivor.threats:
            facts.append(_("Ongoing threats") + " %d" % survivor.threats)
        if survivor.fate != PLAYING:
            facts = [_("Won") if survivor.fate == WON else _("Out")]
        return player(seat) + ": " + ", ".join(facts) + "."

    def _draw_survivor(self, canvas: "Canvas", seat: int, x: int) -> None:
        game, survivor = self.game, self.game.survivors[seat]
        waiting = seat != game.turn
        if not waiting:
            canvas.frame.fill_rect(x, 9, 32, 8, 1)
            canvas.frame.rect(x, 9, 32, 28, 1)
        elif game.count == MOST_SURVIVORS and seat < game.count - 1:
            canvas.frame.vline(x + 31, 9, 28, 1)  # or the hearts could be the neighbour's
        name = tag(seat) + (" ★" if seat == game.leader else "")
        canvas.text(name, x + 2, 9, canvas.small, waiting)
        if survivor.fate != PLAYING:
            canvas.text(_("Won") if survivor.fate == WON else _("Out"), x + 2, 22, canvas.small)
            return
        if survivor.threats:
            canvas.text("!", x + 25, 9, canvas.small, waiting)
        canvas.big(str(survivor.stamina), 19, 16, x + 13)
        draw_hearts(canvas, survivor.damage, x + 25, 18, 0, 6)


def ending(session: "Session") -> Scene:
    game = session.game
    won = [seat for seat in range(game.count) if game.survivors[seat].fate == WON]
    lost = [seat for seat in range(game.count) if seat not in won]
    lines = [_("Round {}").format(game.round) + ", " + _("Quest {}").format(game.stage)]
    lines.append(_("Won: {}").format(tags(won)) if won else _("Nobody survived."))
    if lost:
        lines.append(_("Eliminated: {}").format(tags(lost)))

    def finish() -> None:
        saving.discard()
        leave(session.box)

    def confirm() -> None:
        text = _("Close this game for good? Nothing can be undone then.")
        session.box.push(Question(session.box, _("The game is over"), text, finish))

    return Prompt(session, _("The game is over"), "\n".join(lines), _("Close"), confirm)
