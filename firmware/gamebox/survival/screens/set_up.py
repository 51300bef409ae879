"""Before the first day: the checklist, and the roll for leader."""

from gamebox.survival.rules.game import (
    characters_drawn,
    project_cards,
    starting_stamina,
    support_cards,
)
from gamebox.survival.rules.history import CHECKLIST, DICE, LEADER, TURN
from gamebox.survival.screens.parts import RATTLE, UPPER_KEYS, column_of, key_range, player, tag
from gamebox.survival.screens.scene import Prompt, Scene
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.survival.session import Session
    from gamebox.ui.canvas import Canvas


def _items(count: int) -> list[str]:
    characters, support = characters_drawn(count), support_cards(count)
    items = [
        _("Number yourselves 1 to {}, clockwise.").format(count) if count > 1 else "",
        _("Stamina starts at {}. The box keeps it, and the damage.").format(
            starting_stamina(count)
        ),
        _("Project cards for each player: {}.").format(project_cards(count)),
        _("Each takes a food and a clean water."),
        _("Each draws {} character cards and keeps one.").format(characters),
        _("Each takes {} support cards.").format(support) if support else "",
        _("Night deck: shuffle each tier. Put the first on top of the second."),
        _("The camp's fire starts lit."),
    ]
    return [item for item in items if item]


def checklist(session: "Session") -> Scene:
    game = session.game
    items = _items(game.count)
    scene = Prompt(
        session,
        _("Set-up"),
        items[game.ticked],
        _("Done"),
        lambda: session.do(CHECKLIST, game.tick_off, len(items)),
    )
    scene.status = "■" * game.ticked + "□" * (len(items) - game.ticked)
    return scene


class LeaderRoll(Scene):
    def __init__(self, session: "Session") -> None:
        self._highest = session.game.contenders()
        onward = _("OK") if len(self._highest) == 1 else _("Roll")
        super().__init__(session, _("Who leads?"), onward)

    def go_on(self) -> None:
        if len(self._highest) == 1:
            self.digit(self._highest[0] + 1)
        else:
            self.box.play(RATTLE)
            self.session.do(DICE, self.game.roll_for_leader, self.session.throw)

    def digit(self, digit: int) -> None:
        if digit <= self.game.count:
            self.session.do(LEADER, self.game.appoint, digit - 1)

    def draw(self, canvas: "Canvas") -> None:
        game, highest = self.game, self._highest
        for seat, survivor in enumerate(game.survivors):
            x = column_of(seat, game.count)
            canvas.text(tag(seat), x + 11, 9, canvas.small)
            if survivor.roll:
                canvas.big(str(survivor.roll), 19, 16, x + 16)
            else:
                canvas.text("?" if seat in highest else "-", x + 13, 21)
        if canvas.listener:
            rolled = enumerate(game.survivors)
            rolls = ["%s: %d." % (player(seat), each.roll) for seat, each in rolled if each.roll]
            canvas.describe(" ".join(rolls), 9, 26)
        if len(highest) == 1:
            verdict = _("{} leads.").format(player(highest[0]))
        elif game.survivors[highest[0]].roll:
            verdict = _("A tie: they roll again.")
        else:
            verdict = _("The highest die leads.")
        canvas.centred(verdict, UPPER_KEYS - 1, canvas.small)
        key_range(canvas, game.count, _("Name the leader"))


def first_dawn(session: "Session") -> Scene:
    game = session.game
    text = _("Monsters in a space? Fight, then gather.")
    if game.count > 1:
        text = _("{} leads (★) and settles ties.").format(tag(game.leader)) + "\n" + text
    title = _("Day {}").format(game.round)
    return Prompt(session, title, text, _("Start"), lambda: session.do(TURN, game.begin_turns))
