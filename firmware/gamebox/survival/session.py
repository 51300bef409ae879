"""A game in play. Every change goes through `do`, which saves it and keeps it for undo."""

from random import getrandbits
from time import ticks_us

from gamebox import unload
from gamebox.survival import saving
from gamebox.survival.rules.dice import Cup
from gamebox.survival.rules.history import DICE, QUEST
from gamebox.survival.rules.record import pack, unpack
from gamebox.survival.rules.rolls import Rolls
from gamebox.ui.message import Message
from gamebox.ui.screen import HEADER, Activity
from gamebox.ui.sound import REFUSED
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox.survival.rules.game import Game
    from gamebox.survival.rules.history import History
    from gamebox.survival.screens.scene import Scene
    from gamebox.ui.box import Box
    from gamebox.ui.screen import Screen

_NOTE_TICKS = 20
_LIT_FOR = 600_000  # milliseconds without a key


class Session(Activity):
    def __init__(
        self, box: "Box", game: "Game", history: "History", scene_of: "Callable[[Session], Scene]"
    ) -> None:
        self.box = box
        self.game = game
        self.history = history
        self.roll = Cup(_noise).roll
        self._kept_rolls = saving.kept_rolls()
        self._rolls = Rolls(self._kept_rolls)
        self.saved = True
        self._record = pack(game)
        self._scene_of = scene_of
        self._scene = scene_of(self)
        self._noted: tuple[Screen, str] | None = None  # whose title a note hides, and that title
        self._note_left = 0

    def begin(self) -> None:
        self.box.begin(self._scene, self)
        self.save()

    def throw(self) -> int:
        """A die for a step. One that was undone shows the same again."""
        return self._rolls.draw(self.roll)

    def do(self, subject: int, step: "Callable[..., None]", *arguments: object) -> None:
        step(*arguments)
        before, self._record = self._record, pack(self.game)
        if subject == DICE:
            self._rolls.close_step(before != self._record)
        if before != self._record:
            self.history.note(subject, before, self._record)
            self.refresh()
            self.save()

    def undo(self) -> None:
        if not self.history.steps:
            self.refuse(_("Nothing to undo"))
            return
        stage = self.game.stage
        subject, self._record = self.history.undo(self._record)
        self.game = unpack(self._record)
        if subject == DICE:
            self._rolls.undo()
        self.refresh()
        was_a_win = subject == QUEST and self.game.stage == stage  # they are saved alike
        self.note(_("Undone: {}").format(_("win") if was_a_win else _subject_in_words(subject)))
        self.save()

    def save(self) -> None:
        was_saved = self.saved
        self.saved = saving.save(self._record, self.history) and saving.mark_open()
        if was_saved and not self.saved:
            text = _("The box is full. Play on, but do not switch it off.")
            self.box.push(Message(self.box, _("Not saved"), text))

    def settle(self) -> None:
        if self._rolls.pack() != self._kept_rolls:
            self._kept_rolls = self._rolls.pack()
            saving.keep_rolls(self._kept_rolls)

    def refresh(self) -> None:
        """The screen at the bottom follows from the game alone, so a power cut loses nothing."""
        self._end_note()
        self.box.stack[0] = self._scene = self._scene_of(self)

    def note(self, text: str) -> None:
        """Takes the title's place for a moment."""
        self._end_note()
        screen = self.box.stack[-1]
        self._noted, self._note_left = (screen, screen.title), _NOTE_TICKS
        screen.title = text

    def refuse(self, reason: str) -> None:
        self.box.play(REFUSED)
        self.note(reason)

    def tick(self) -> None:
        box = self.box
        self._note_left = max(0, self._note_left - 1)
        if not self._note_left:
            self._end_note()
        if len(box.stack) == 1 and box.gauge.warning_due():
            title, text = box.gauge.warning()
            box.push(Message(box, title, text))

    def status(self) -> str:
        return "" if self._noted or len(self.box.stack) > 1 else self._scene.status

    def keeps_awake(self) -> bool:
        return self.box.idle < _LIT_FOR

    def _end_note(self) -> None:
        if self._noted:
            screen, title = self._noted
            screen.title = title
            self._noted = None
            self.box.stale |= HEADER


def leave(box: "Box") -> None:
    """Back to the list. The companion's code is dropped, to give its memory back."""
    if box.activity:
        box.activity.settle()
    saving.set_aside()
    box.show_list()
    unload("gamebox.survival")


def _noise() -> bytes:
    """The Pico seeds `random` from its ring oscillator; the moment of the key adds to that."""
    return b"%d %d" % (getrandbits(30), ticks_us())


def _subject_in_words(subject: int) -> str:
    return (
        _("set-up"),
        _("leader"),
        _("stamina"),
        _("damage"),
        _("threat"),
        _("turn"),
        _("night"),
        _("quest"),
        _("fight"),
        _("dice"),
    )[subject]
