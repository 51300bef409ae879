"""From the list into a game: a new one, or the one that was saved."""

from gamebox.rules.adventure import Adventure, plain_terms
from gamebox.rules.deeds import DEALT, RESTART, TEAM
from gamebox.screens.clock import enter
from gamebox.screens.play import Play
from gamebox.screens.telling import show_intro
from gamebox.storage import files, prepared, saved_game
from gamebox.table.header import path_of
from gamebox.table.reader import Table
from gamebox.table.records import DAMAGED, TOO_NEW, BadTable
from gamebox.ui.entry import NumberEntry, ask_minutes
from gamebox.ui.font import read_faces
from gamebox.ui.message import Message, Question
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox.storage.saved_game import SavedGame
    from gamebox.ui.box import Box

# The plain timer has no table. Its saved game has this id, and its times in place of a shape.
_TIMER = ""


def choose_adventure(box: "Box", name: str) -> None:
    try:
        table = _open_table(box, name)
    except BadTable as fault:
        box.push(Message(box, _("Cannot be played"), _fault_in_words(name, fault)))
        return
    header = table.header

    def begin() -> None:
        if header.variants:
            from gamebox.screens.variants import deal

            deal(box, table, name)
            return
        play = Play(box, table, saved_game.fresh(name, header.shape, header.checksum))
        _enter_as_prepared(play)
        show_intro(play)

    _replace_saved_game(box, name, _with_warning(box, begin))


def choose_timer(box: "Box") -> None:
    def ask_limit() -> None:
        ask_minutes(box, _("Timer"), _("How many minutes? Just # for 60."), 999, ask_penalty)

    def ask_penalty(minutes: int) -> None:
        question = _("Minutes lost for a penalty? Just # for 1")
        box.push(NumberEntry(box, _("Timer"), question, lambda lost: begin(minutes or 60, lost), 2))

    def begin(minutes: int, lost: str) -> None:
        saved = saved_game.fresh(_TIMER, minutes << 8 | int(lost or "1"), 0)
        _enter_as_prepared(Play(box, _timer_of(saved), saved))

    _replace_saved_game(box, _TIMER, _with_warning(box, ask_limit))


def offer_saved_game(box: "Box") -> None:
    try:
        saved = saved_game.load()
    except files.Damaged:
        saved_game.discard()
        box.push(Message(box, _("Saved game"), _("The saved game is damaged, and cannot go on.")))
        return
    question = saved and _offer(box, saved)
    if question and box.settings.pin_in_force():  # No would be a way to leave the game
        box.pop()
        question.yes()


def _with_warning(box: "Box", begin: "Callable[[], None]") -> "Callable[[], None]":
    if files.exists("expiring"):
        from gamebox.storage import expiry

        if expiry.is_near():
            text = _("The oldest results will soon go, and are not collected.")
            text += " " + _("Play anyway?")
            return lambda: box.push(Question(box, _("Results"), text, begin))
    return begin


def _enter_as_prepared(play: Play) -> None:
    if play.box.settings.team:
        play.game.record(TEAM, play.box.settings.team)
    for kind, part, subject, _played, time, detail in prepared.choices(play.saved):
        play.game.record(kind, subject, part, time, detail)
    enter(play)


def _offer(box: "Box", saved: "SavedGame") -> "Question | None":
    """The question, if the game can go on. Otherwise the box says why not."""
    name, note = saved.adventure, ""
    try:
        adventure = _timer_of(saved) if name == _TIMER else _open_table(box, name)
    except BadTable as fault:
        return _offer_to_forget(box, _fault_in_words(name, fault))
    if isinstance(adventure, Table):
        if not _is_the_table_of(adventure, saved):
            return _offer_to_forget(box, _("{} has changed since it was saved.").format(name))
        if adventure.header.checksum != saved.checksum:
            note = "\n" + _("Its texts have been updated.")
    play = Play(box, adventure, saved)
    try:
        play.replay()
    except IndexError:
        return _offer_to_forget(box, _("The saved game is damaged, and cannot go on."))
    if play.game.is_over():  # the power may have gone before its result was stored
        from gamebox.screens.concluding import conclude

        conclude(play)

    def resume() -> None:
        if play.table and note:
            saved.adopt(play.table.header.checksum)
        play.resume()
        from gamebox.screens.returning import return_to_place

        enter(play)
        return_to_place(play)
        if saved.runs_guarded() and box.settings.pin_in_force() and not play.game.is_over():
            play.game.record(RESTART)
            play.run()

    ask = _("See the result?") if play.game.is_over() else _("Go on with the game?")
    clock = play.clock()
    question = Question(
        box, _("Saved game") + " " + clock, play.title() + note + "\n" + ask, resume
    )
    box.push(question)
    return question


def _is_the_table_of(table: Table, saved: "SavedGame") -> bool:
    """It is turned to the game's variant, which is the first deed."""
    if table.header.variants:
        from gamebox.rules.variants import holds

        kind, _by, number = saved.deed(0)[:3] if len(saved.journal) else (0, 0, 0)
        if kind != DEALT or not holds(table.header.variants[1:], number):
            return False
        try:
            table.vary(number)
        except BadTable:
            return False
    return table.shape == saved.shape


def _offer_to_forget(box: "Box", reason: str) -> "Question | None":
    """Kept, it goes on once its table is back as it was."""
    text = reason + " " + _("Its game cannot go on. Forget it?")
    box.push(Question(box, _("Saved game"), text, box.guarded(saved_game.discard)))
    return None


def _replace_saved_game(box: "Box", name: str, begin: "Callable[[], None]") -> None:
    try:
        saved = saved_game.load()
    except files.Damaged:
        saved = None
    if saved is None:
        begin()
        return

    def replace() -> None:
        if box.settings.pin_in_force():  # or a box that is prepared would wake in the old game
            saved_game.discard()
        begin()

    def confirm() -> None:
        text = _("A new game replaces the saved one. Go ahead?")
        box.push(Question(box, _("New game"), text, box.guarded(replace)))

    def confirm_instead() -> None:
        box.pop()
        confirm()

    question = _offer(box, saved) if saved.adventure == name else None
    if question:
        question.zero = (_("New"), confirm_instead)
    else:
        box.unwind()
        confirm()


def _open_table(box: "Box", name: str) -> Table:
    try:
        file = open(path_of(name), "rb")
    except OSError:
        raise BadTable()
    try:
        table = Table(file, box.settings.language)
        read_faces(file, table.header.glyphs)
    except (OSError, ValueError, IndexError):
        raise BadTable(DAMAGED)
    return table


def _timer_of(saved: "SavedGame") -> Adventure:
    return Adventure(plain_terms((saved.shape >> 8) * 60, (saved.shape & 255) * 60))


def _fault_in_words(name: str, fault: BadTable) -> str:
    if not fault.args:
        return _("{} is not on the box.").format(name)
    if fault.args[0] == TOO_NEW:
        return _("{} is too new for this box. Flash it again to update the box.").format(name)
    return _("{} is damaged. Flash it again.").format(name)
