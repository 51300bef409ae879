"""What players ask of the box: hints, hidden objects, codes, machines and penalties."""

from gamebox.rules import hints, locks
from gamebox.rules.adventure import NO_LOCK
from gamebox.screens import telling
from gamebox.screens.submitting import open_next_turn, submit
from gamebox.screens.telling import Tale, paragraphs, refuse
from gamebox.ui.entry import NumberEntry
from gamebox.ui.menu import Menu
from gamebox.ui.message import Question
from gamebox.ui.words import _, minutes_and_seconds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox.rules.adventure import Card
    from gamebox.screens.play import Play


def hint(play: "Play", typed: str = "") -> None:
    _ask(play, typed, _("Hint"), _("Which card? For a hidden object, just #"), _give_hint)


def machine(play: "Play", typed: str = "") -> None:
    _ask(play, typed, _("Machine"), _("The number on the machine's card?"), _open_machine)


def code(play: "Play", typed: str = "") -> None:
    _ask(play, typed, _("Code"), _("Type the code."), _try_code)


def penalty(play: "Play") -> None:
    from gamebox.screens.penalties import offer_penalty

    offer_penalty(play)


def card_choices(play: "Play", typed: str) -> None:
    """The same for every number, so that they tell nothing about the card."""
    choices = [
        (_("Hint"), lambda: hint(play, typed)),
        (_("Machine"), lambda: machine(play, typed)),
        (_("Try it as a code"), lambda: code(play, typed)),
    ]
    menu = Menu(play.box, _("Card {}").format(typed), choices)
    menu.costs = True
    play.box.push(menu)


def hidden_object(play: "Play", first: int = 0) -> None:
    if not submit(play):
        return
    box, game = play.box, play.game
    index = hints.next_object(game, first)
    if index < 0:
        text = _("No hidden object is left to find for now.")
        if first:
            text = _("For now, only those that you skipped are left to find.")
        refuse(play, _("Hidden object"), text)
        return
    hidden = play.adventure.hidden(index)

    def give_help() -> None:
        if submit(play):
            hints.take_help(game, index)
            tale = Tale(play, _("Hidden object"), telling.hidden_in_words(play, hidden))
            tale.is_reward = True
            tale.show()

    def skip() -> None:
        box.pop()
        hidden_object(play, index + 1)

    text = _("Search card {}.").format(hidden.on) + "\n" + _("More help? That counts as a hint.")
    question = Question(box, _("Hidden object"), text, give_help)
    question.zero = (_("Skip"), skip)
    box.push(question)


def hint_in_words(play: "Play", card: "Card", part: int) -> str:
    return play.adventure.text(card.solution if part == hints.SOLUTION else card.hint(part).say)


def _ask(
    play: "Play", typed: str, title: str, question: str, act: "Callable[[Play, str], None]"
) -> None:
    def done(digits: str) -> None:
        if submit(play):
            play.box.after_key = lambda: act(play, digits)

    if typed:
        done(typed)
    else:
        play.box.push(NumberEntry(play.box, title, question, done))


def _give_hint(play: "Play", typed: str) -> None:
    if typed:
        offer_hint(play, int(typed))
    else:
        hidden_object(play)


def offer_hint(play: "Play", number: int) -> None:
    box, game = play.box, play.game
    card = play.adventure.card(number)
    part = hints.next_hint(game, number, card)
    seen = hints.hints_seen(game, number)
    time = hints.time_for(game, card, part) if part >= 0 else 0

    def take() -> None:
        if submit(play):
            hints.take_hint(game, number, card, part)
            text = paragraphs(hint_in_words(play, card, part), telling.time_in_words(time))
            title = _("Solution") if part == hints.SOLUTION else _("Hint {}").format(len(seen) + 1)
            tale = Tale(play, title, text)
            tale.zero = (_("Re-read"), read_again) if seen else None
            tale.show()

    def read_again() -> None:
        from gamebox.screens.rereading import reread

        reread(play, number, card)

    def ask(title: str, text: str) -> None:
        question = Question(box, title, text, box.guarded(take) if part == hints.SOLUTION else take)
        question.zero = (_("Re-read"), read_again) if seen else None
        box.push(question)

    counts = part >= 0 and not hints.is_free(game, card, part)
    cost = _("It counts in your score.") if counts and game.terms.hint_marks else ""
    wait, is_trail = hints.comes_in(game, card, part), game.terms.puzzles
    if wait > 0:
        from gamebox.screens.waiting import await_hint

        await_hint(play, card, part).zero = (_("Re-read"), read_again) if seen else None
    elif part == hints.SOLUTION:
        ask(_("Solution"), paragraphs(_("Show the solution?"), cost))
    elif not wait and (time or (counts and (seen or is_trail))):  # in a trail it is one key away
        price = _("It costs {}.").format(minutes_and_seconds(-time)) if time else ""
        offer = _("Take another hint?") if seen else _("Take a hint?")
        ask(_("Hint {}").format(len(seen) + 1), paragraphs(offer, price, cost))
    elif not wait and part >= 0:
        take()
    elif seen:
        read_again()
    elif is_trail:
        coming = hints.is_holding_back(game, card)
        text = _("This puzzle has no hint yet.") if coming else _("This puzzle has no hint.")
        refuse(play, _("Hint"), text)
    elif wait or hints.is_holding_back(game, card):
        refuse(play, _("Hint"), _("There is no hint for that number yet."))
    else:
        refuse(play, _("Hint"), _("There is no hint for that number."))


def _try_code(play: "Play", typed: str) -> None:
    verdict = locks.try_code(play.game, typed.encode())
    if verdict.kind == locks.WHICH_LOCK:
        question = _("The number on the lock's card?")
        _ask(play, "", _("Code"), question, lambda _play, card: _try_code_on(play, card, typed))
    else:
        telling.tell_verdict(play, verdict, opened=verdict.is_guess)


def _try_code_on(play: "Play", card: str, typed: str) -> None:
    index = play.adventure.card(int(card)).lock if card else NO_LOCK
    lock = None if index == NO_LOCK else play.adventure.lock(index)
    if lock and lock.kind == "code":
        telling.tell_verdict(play, locks.try_on(play.game, lock, typed.encode()), opened=True)
    else:
        refuse(play, _("No cost"), _("That card takes no code."))


def _open_machine(play: "Play", typed: str) -> None:
    index = play.adventure.card(int(typed)).lock if typed else NO_LOCK
    if index == NO_LOCK:
        refuse(play, _("No cost"), _("No machine has that number."))
    else:
        open_next_turn(play, index)
