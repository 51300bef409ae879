"""The game's menu. It holds every action, so a keypad without letters plays everything."""

from gamebox.rules.adventure import DECK, INTRO, STORY
from gamebox.rules.deeds import FINISH, GIVE_UP
from gamebox.rules.game import READY, RUNNING
from gamebox.screens import actions
from gamebox.screens.submitting import submit
from gamebox.screens.telling import Tale, paragraphs, show_intro
from gamebox.storage import saved_game
from gamebox.ui.menu import Menu
from gamebox.ui.message import Question
from gamebox.ui.sound import VICTORY
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox.screens.play import Play


def game_menu(play: "Play") -> None:
    box, game = play.box, play.game
    items: list[tuple[str, Callable[[], None]]] = []
    is_trail = game.terms.puzzles
    if game.state == READY:
        items.append((_("Start"), play.run))
        if play.table and not is_trail:
            items.append((_("Check the deck"), lambda: check_deck(play)))
    else:
        if is_trail:
            from gamebox.screens.puzzles import trail_items

            items += trail_items(box.stack[0])
        elif play.table:
            items.append((_("Hint"), lambda: actions.hint(play)))
            items.append((_("Hidden object"), lambda: actions.hidden_object(play)))
            items.append((_("Machine"), lambda: actions.machine(play)))
            items.append((_("Code"), lambda: actions.code(play)))
        if _unwired_inputs(play):
            items.append((_("Switches"), lambda: _offer_inputs(play)))
        if not is_trail:
            items.append((_("Penalty"), lambda: actions.penalty(play)))
        items.append((_("Review"), lambda: open_review(play)))
        is_running = game.state == RUNNING
        items.append(
            (_("Pause"), box.guarded(play.pause)) if is_running else (_("Resume"), play.run)
        )
    if play.adventure.find(STORY, INTRO):
        items.append((_("The story"), lambda: show_intro(play)))
    if box.board.props:
        items.append((_("Props"), box.guarded(lambda: _open_props(play))))
    items.append((_("Keys"), lambda: (_explain_keys if play.table else explain_timer)(play)))
    items.append((_("Settings"), box.guarded(lambda: _open_settings(play))))
    items.append((_("For the host"), box.guarded(lambda: _open_host(play))))
    if game.state == READY:
        items.append((_("Back to the list"), box.guarded(box.show_list)))
    else:
        if not game.terms.has_win:
            items.append((_("Finish"), box.guarded(lambda: _finish(play))))
        items.append((_("Save and leave"), box.guarded(lambda: _set_aside(play))))
        items.append((_("Give up"), box.guarded(lambda: _give_up(play))))
    box.push(Menu(box, _("Menu"), items))


def check_deck(play: "Play") -> None:
    count, labels = play.adventure.find(STORY, DECK)
    if count:
        text = _("Face down, check that you have these {} cards:").format(count)
    else:
        text = _("The box does not know the whole deck. Face down, check for these:")
    Tale(play, _("Check the deck"), text + " " + play.adventure.text(labels)).show()


def open_review(play: "Play") -> None:
    from gamebox.screens.review import review

    review(play)


def leave(play: "Play") -> None:
    saved_game.discard()
    play.box.show_list()


def _offer_inputs(play: "Play") -> None:
    """Stands in for the switches that this box lacks."""
    box, game = play.box, play.game
    flags, first = play.adventure.flags(), game.terms.first_flag()

    def item(fact: int) -> "tuple[str, Callable[[], None]]":
        label = play.adventure.text(flags[fact - first].label)

        def close() -> None:
            if submit(play):
                game.set_flag(fact)

        text = _("Set “{}”? That cannot be undone.").format(label)
        return label, lambda: box.push(Question(box, _("Switches"), text, close))

    box.push(Menu(box, _("Switches"), [item(fact) for fact in _unwired_inputs(play)]))


def _unwired_inputs(play: "Play") -> list[int]:
    """Those that are not set yet."""
    game, props = play.game, play.box.board.props
    wired = [play.fact_of(switch.flag) for switch in props.switches] if props else []
    return [fact for fact in game.terms.inputs if not game.facts[fact] and fact not in wired]


def _open_props(play: "Play") -> None:
    from gamebox.settings.props import open_props

    open_props(play.box)


def explain_timer(play: "Play") -> None:
    text = _("This is only a timer. # pauses it. * opens the menu, which has Penalty and Finish.")
    Tale(play, _("Timer"), text).show()


def _open_host(play: "Play") -> None:
    from gamebox.screens.host import Host

    play.box.push(Host(play))


def _explain_keys(play: "Play") -> None:
    letters = paragraphs(
        _("Hint (A) and Machine (B) take a card's number, and Code (C) a code, before or after."),
        _("Hint, then #, finds a hidden object. Penalty (D) is for penalty cards."),
    )
    text = paragraphs(
        letters if play.box.board.keypad.has_letters else "",
        _("Type a code or a card's number, then #."),
        _("# is OK, and pauses. * clears, goes back, and opens the menu."),
    )
    if play.game.terms.puzzles:
        text = paragraphs(
            _("# opens the puzzle, and 0 asks for its hint. Where several are open, 5 lists them."),
            _("* goes back, and opens the menu, which has Pause."),
        )
    Tale(play, _("Keys"), text).show()


def _open_settings(play: "Play") -> None:
    from gamebox.settings.lists import SettingsList

    box, table = play.box, play.table

    def respeak() -> None:
        if table:
            table.speak(box.settings.language)

    languages = table.header.languages if table else []
    before_game = bool(table) and play.game.state == READY
    has_cards = bool(table) and not play.game.terms.puzzles
    box.push(SettingsList(box, languages, before_game, respeak, has_cards))


def _finish(play: "Play") -> None:
    def finish() -> None:
        if not play.game.is_over():
            play.game.record(FINISH)
            play.box.play(VICTORY)

    play.box.push(Question(play.box, _("Finish"), _("Stop the clock and see the score?"), finish))


def _set_aside(play: "Play") -> None:
    play.pause()
    if play.saved.behind:
        text = _("The box is full, so this game will be lost. Leave it?")
        play.box.push(Question(play.box, _("Not saved"), text, lambda: leave(play)))
    else:
        play.box.show_list()


def _give_up(play: "Play") -> None:
    def give_up() -> None:
        if not play.game.is_over():
            play.game.record(GIVE_UP)

    text = _("Give up? The game ends, with no stars.")
    play.box.push(Question(play.box, _("Give up"), text, give_up))
