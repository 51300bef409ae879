"""Which enemy is fought, and its values the first time."""

from gamebox.survival.rules.combat import NO_ATTACK, Enemy, attack, recall, remember
from gamebox.survival.rules.game import DAY, THREATS
from gamebox.survival.rules.history import FIGHT
from gamebox.ui.canvas import TOP
from gamebox.ui.entry import FIELD_TOP, NumberEntry, draw_field
from gamebox.ui.menu import Chooser
from gamebox.ui.screen import DIGITS
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox.survival.session import Session
    from gamebox.ui.canvas import Canvas, Legend

_DEFENCE, _ATTACK, _HEALTH, _LETHAL, _DAMAGE = range(5)
_SECOND_COLUMN = 63


def enemy_name(number: int) -> str:
    return _("Enemy {}").format(number)


def health_left(enemy: Enemy) -> str:
    return "♥%d/%d" % (enemy.health - enemy.damage, enemy.health)


def ask_enemy(session: "Session") -> None:
    box, game = session.box, session.game

    def begin(enemy: Enemy) -> None:
        fighter = game.turn if game.phase in (DAY, THREATS) else game.leader
        session.do(FIGHT, attack, game, enemy, fighter)

    def look_up(typed: str) -> None:
        known = recall(game, int(typed)) if typed else None
        if known:
            begin(known)
        elif typed:
            box.push(EnemyForm(session, int(typed), [0, NO_ATTACK, 0, 0], begin))
        elif game.enemies:
            box.push(EnemyList(session, begin))

    question = _("The enemy's number?")
    if game.enemies:
        question += "\n" + _("Just # for a list.")
    box.push(NumberEntry(box, _("Fight"), question, look_up, 3))


def correct_enemy(session: "Session", enemy: Enemy) -> None:
    def correct(corrected: Enemy) -> None:
        session.do(FIGHT, remember, session.game, corrected)

    values = [enemy.defence, enemy.attack, enemy.health, enemy.lethal, enemy.damage]
    session.box.push(EnemyForm(session, enemy.number, values, correct))


class EnemyList(Chooser):
    wary = "#"

    def __init__(self, session: "Session", chosen: "Callable[[Enemy], None]") -> None:
        self._enemies = sorted(session.game.enemies, key=lambda enemy: enemy.number)
        super().__init__(session.box, _("Fight"), len(self._enemies))
        self._then = chosen

    def row(self, index: int) -> tuple[str, str]:
        enemy = self._enemies[index]
        return enemy_name(enemy.number), health_left(enemy)

    def choose(self, index: int) -> None:
        self.box.pop()
        self._then(self._enemies[index])


class EnemyForm(Chooser):
    """One value at a time, in a field, under those that it has so far."""

    repeats = ""
    wary = "#"

    def __init__(
        self, session: "Session", number: int, values: list[int], done: "Callable[[Enemy], None]"
    ) -> None:
        title = "%s (M = %d)" % (enemy_name(number), session.game.count)
        super().__init__(session.box, title, len(values))
        self._session = session
        self._number = number
        self._values = values
        self._before = 0  # what the value was until typing began
        self._done = done
        self._typed = ""

    def row(self, index: int) -> tuple[str, str]:
        name = (_("Defence"), _("Attack"), _("Health"), _("Lethal"), _("Damage"))[index]
        value = self._values[index]
        if index == _LETHAL:
            return name, _("Yes") if value else _("No")
        if index == _ATTACK and value == NO_ATTACK and index <= self.chosen:
            shown = _("None")
        else:
            shown = str(value) if value or index == _DAMAGE else ""
        return name, shown

    def key(self, key: str) -> None:
        typed, self._typed = self._typed, ""
        if key in DIGITS and self.chosen == _LETHAL:
            self._values[_LETHAL] = int(key != "0")
        elif key in DIGITS:
            if not typed:
                self._before = self._values[self.chosen]
            self._typed = typed + key if len(typed) == 1 else key
            self._values[self.chosen] = int(self._typed)
        elif key == "*" and typed:
            self._values[self.chosen] = self._before
        elif key == "*" and self.chosen:
            self.move_to(self.chosen - 1)
        else:
            super().key(key)

    def choose(self, index: int) -> None:
        values = self._values
        if index in (_DEFENCE, _HEALTH) and not values[index]:
            self._session.refuse(_("Type 1 or more"))
        elif index == _DAMAGE and values[index] >= values[_HEALTH]:
            self._session.refuse(_("Less than its health"))
        elif index < self.count - 1:
            self.move_to(index + 1)
        else:
            self.box.pop()
            self._done(Enemy(self._number, *values))

    def legend(self) -> "Legend":
        jobs = [("*", _("Clear") if self._typed else _("Back")), ("#", _("OK"))]
        if self.chosen == _LETHAL:
            jobs.insert(1, ("0", _("No")) if self._values[_LETHAL] else ("1", _("Yes")))
        elif self.chosen == _ATTACK:
            jobs.insert(1, ("0", _("None")))
        return jobs

    def draw(self, canvas: "Canvas") -> None:
        rows = [self.row(index) for index in range(self.count)]
        name, value = rows[self.chosen]
        for index, (label, given) in enumerate(rows[: self.chosen]):
            x, y = index % 2 * _SECOND_COLUMN, TOP + 1 + index // 2 * 8
            canvas.text(label + " " + ("-" if given == _("None") else given), x, y, canvas.small)
        canvas.text(name + "?", 1, FIELD_TOP - 13, canvas.book)
        draw_field(canvas, value + ("" if self.chosen == _LETHAL else "_"))
