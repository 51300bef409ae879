"""The night, step by step. Its threats go round on the board."""

from gamebox.survival.rules.game import LEAST_REST
from gamebox.survival.rules.history import LEADER, NIGHT
from gamebox.survival.screens.parts import round_in_words, tag, tags
from gamebox.survival.screens.scene import Pick, Prompt
from gamebox.survival.screens.sheet import Sheet
from gamebox.ui.entry import NumberEntry
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.survival.screens.scene import Scene
    from gamebox.survival.session import Session


def night_card(session: "Session") -> "Scene":
    box, game = session.box, session.game
    title = round_in_words(game)

    def rest(named: str) -> None:
        session.do(NIGHT, game.rest, int(named or "0"))

    def ask_stamina() -> None:
        question = _("Stamina on the card? Just # for {} or less.").format(LEAST_REST)
        entry = NumberEntry(box, title, question, rest, 2)
        entry.wary = "#"
        box.push(entry)

    text = _("{} draws a night card. Empty deck? Rebuild it from the second tier only.")
    return Prompt(session, title, text.format(tag(game.leader)), _("Next"), ask_stamina)


class _Reminder(Prompt):
    def digit(self, digit: int) -> None:
        if digit == 8:
            self.box.push(Sheet(self.session, self.game.leader))


def threats(session: "Session") -> "Scene":
    game = session.game
    order = game.in_play(game.leader)
    lines = [
        _("Threats go clockwise from {}.").format(tag(game.leader)) if len(order) > 1 else "",
        _("Tribal, and alone on the map? Draw again."),
        _("An ongoing threat stays: note it with 8 Adjust."),
    ]
    holders = [seat for seat in order if game.survivors[seat].threats]
    if holders:
        lines.append(_("Ongoing: {}").format(tags(holders)))
    scene = _Reminder(
        session,
        round_in_words(game),
        "\n".join(line for line in lines if line),
        _("Next"),
        lambda: session.do(NIGHT, game.begin_turns),
    )
    scene.status = _("Threats")
    return scene


def handover(session: "Session") -> "Scene":
    game = session.game

    def appoint(seat: int) -> None:
        session.do(LEADER, game.appoint, seat)

    others = game.in_play(game.leader)[1:]
    text = _("{} keeps the lead, or passes it to:") if others else _("{} keeps the lead.")
    title, onward = round_in_words(game), _("Keep") if others else _("Next")
    scene = Pick(
        session, title, text.format(tag(game.leader)), onward, lambda: appoint(game.leader)
    )
    return scene.offer(others, appoint)
