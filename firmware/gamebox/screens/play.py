"""A game on the box: it joins the rules to the time, the flash and the buzzer."""

from time import ticks_diff

from gamebox import screens, unload
from gamebox.rules.adventure import NO_LOCK
from gamebox.rules.game import PAUSED, READY, RUNNING, Game
from gamebox.rules.schedule import Schedule
from gamebox.storage import files
from gamebox.table.reader import Table
from gamebox.ui.font import read_faces
from gamebox.ui.screen import WHOLE, Activity
from gamebox.ui.sound import CHIME, TIME_UP, WARNING
from gamebox.ui.words import _, minutes_and_seconds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from gamebox.rules.adventure import Adventure, Lock
    from gamebox.screens.typing_over import TypedOver
    from gamebox.storage.saved_game import SavedGame
    from gamebox.ui.box import Box
    from gamebox.ui.screen import Screen

_CHECKPOINT = 8000  # milliseconds of play; a power cut may forget ten seconds
# A pause is saved as often, and later at each fiftieth of its length, to spare the flash.
_PAUSE_SHARE = 50
_WARNINGS = (0, 60, 300, 600)  # seconds left
# While the clock is on top, these screens stay loaded. All others are unloaded, and so are the
# occasional modules, which keeps room on a Pico W. Each is soon read again.
_RESIDENT = ("actions", "clock", "play", "submitting", "telling", "typing_over")
_TRAILS_CLOCK = "trail"  # which stays until a game with a deck is entered
_OCCASIONAL = (
    "gamebox.devices",
    "gamebox.home",
    "gamebox.machines",
    "gamebox.rules.spelling",
    "gamebox.rules.undoing",
    "gamebox.rules.variants",
    "gamebox.selftest",
    "gamebox.settings",
    "gamebox.storage.dealt",
    "gamebox.storage.expiry",
    "gamebox.storage.prepared",
    "gamebox.storage.results",
    "gamebox.storage.scores",
    "gamebox.storage.stories",
    "gamebox.storage.volumes",
    "gamebox.ui.pin",
    "gamebox.ui.qr",
)
_LARGEST = ("device", "panel", "result")  # which also need the room of the clock's keys
_OF_THE_KEYS = (
    "gamebox.rules.hints",
    "gamebox.screens.actions",
    "gamebox.ui.entry",
    "gamebox.ui.menu",
)
# fmt: off
_CALM = (220, 0, 330, 262, 0, 0, 247, 0, 196, 0, 294, 247, 0, 0, 0, 0,
         175, 0, 262, 220, 0, 0, 330, 0, 208, 0, 247, 165, 0, 0, 0, 0)
_TENSE = (220, 330, 220, 349, 220, 330, 220, 311)
# fmt: on


def make_room(what_for: str = "") -> None:
    """That may be a kind of machine."""
    for module in _OCCASIONAL + (_OF_THE_KEYS if what_for in _LARGEST else ()):
        unload(module)
    for name in list(screens.__dict__):
        if name not in _RESIDENT and name != _TRAILS_CLOCK and not name.startswith("_"):
            unload("gamebox.screens." + name)


class Play(Activity):
    def __init__(self, box: "Box", adventure: "Adventure", saved: "SavedGame") -> None:
        self.box = box
        self.adventure = adventure
        self.table = adventure if isinstance(adventure, Table) else None
        self.saved = saved
        self.game = Game(adventure, saved, saved.timed)
        self.game.keeps_story = True
        self.time_is_up = False  # and the players have yet to be told
        self.told_of_full_flash = False
        self.rewards: list[TypedOver] = []  # typed over before they could be read
        # What a message made of the zeros just before the digits on the clock: see TypedOver.
        self.zeros: tuple[int, Callable[[], None] | None] = (0, None)
        self.concluded_at = -1  # the count of deeds when the result was last stored
        self.is_best = False
        self.result_is_kept = True
        self._schedule = Schedule(self.game)
        self._ticks = box.game_ticks()
        self._remaining = self.game.remaining()
        self._unread = 0
        self._paused = saved.paused * 1000
        self._flags: dict[str, int] | None = None  # read only on a box that has props
        self._seen = (0, "", 0, 0)
        if self.table:
            box.canvas.body.borrow(read_faces(self.table.file, self.table.header.glyphs))

    def title(self) -> str:
        return self.table.header.titles[self.table.language] if self.table else _("Timer")

    def replay(self) -> None:
        game = self.game
        game.state = PAUSED
        for deed in self.saved.deeds():
            game.apply(deed)
        if not game.is_over():
            game.played = max(game.played, self.saved.played)
        self._remaining = game.remaining()

    def resume(self) -> None:
        """The time that the offer stood is no pause."""
        self._ticks = self.box.game_ticks()

    def run(self) -> None:
        """Starts the clock, or ends a pause."""
        game = self.game
        if game.state == READY:
            if self.box.board.props:
                self.box.board.props.rest()  # the host may have released one, to fill it
            if self.table:
                game.timed = bool(self.box.settings.timer)
            self.saved.begin(game.timed)
            if files.exists("prepared"):
                from gamebox.storage import prepared

                prepared.forget(self.saved)
            if game.variant:
                from gamebox.storage import dealt

                dealt.note(self.saved.adventure, game.variant)
            self._remaining = game.remaining()  # the host may have shortened it
        if game.state != RUNNING:
            self._ticks = self.box.game_ticks()
            game.run()
            if self.box.settings.pin_in_force():  # from now on, the power switch is no pause
                self.saved.set_runs_guarded(True)
                self.saved.save_machines()

    def pause(self) -> None:
        self.game.pause()
        self._note_place()
        self.saved.checkpoint(self.game.played)

    def paused(self) -> int:
        """Seconds. Those that the box spent switched off are not known."""
        return self._paused // 1000

    def settle(self) -> None:
        lock = self._note_place()
        if lock and lock.kind == "device":
            self.saved.save_device(self.game.played)
        else:
            self.saved.save_machines()

    def conclude(self) -> None:
        """Stores the result as soon as the game is over, whatever is still to be read."""
        if self.game.is_over() and self.concluded_at != self.game.deeds:
            if self.concluded_at < 0:
                make_room("result")
            from gamebox.screens.concluding import conclude

            self.settle()
            conclude(self)
            self.box.stale = WHOLE

    def clock(self) -> str:
        game = self.game
        timed = self.box.settings.timer if game.state == READY and self.table else game.timed
        return minutes_and_seconds(game.remaining()) if timed else ""

    def catch_up(self) -> None:
        # Differences between readings, never a count of turns: no error builds up.
        ticks = self.box.game_ticks()
        elapsed = ticks_diff(ticks, self._ticks)
        self._ticks = ticks
        if self.game.state == PAUSED:
            self._paused += max(0, elapsed)
        self._schedule.advance(elapsed, bool(self.box.settings.automatic))

    def tick(self) -> None:
        game, box = self.game, self.box
        has_just_ended = game.is_over() and (game.unread or self._seen[1] == RUNNING)
        if has_just_ended and len(box.stack) > 1 and not _is_tale(box.stack[-1]):
            box.unwind()  # an event has ended the game, so there is nothing left to wait for
        self.conclude()
        unsaved = self._paused - self.saved.paused * 1000
        if unsaved >= max(_CHECKPOINT, self._paused // _PAUSE_SHARE):
            self.settle()
        remaining = game.remaining()
        seen = (remaining, game.state, len(game.unread), box.settings.music + 2 * self.saved.behind)
        if seen == self._seen:
            return
        self._seen = seen
        if game.state == RUNNING:
            if game.played - self.saved.played >= _CHECKPOINT:
                self._note_place()
                self.saved.checkpoint(game.played)
                if len(box.stack) == 1:
                    make_room()
            if game.timed:
                self._sound_the_time(remaining)
            if len(game.unread) > self._unread and box.settings.notifications:
                self._sound(CHIME)
        self._remaining, self._unread = remaining, len(game.unread)
        self._choose_music(remaining)

    def anticipate(self, typed: str) -> None:
        if len(typed) <= self.game.terms.card_digits:
            self.adventure.card(int(typed))  # the table keeps the block that it last read

    def status(self) -> str:
        game = self.game
        if game.is_over():
            return ""
        marks = ("!" if self.saved.behind else "") + ("✉ " if game.unread else "")
        return marks + ("‖ " if game.state == PAUSED else "") + self.clock()

    def holds(self, flag: str) -> "bool | None":
        fact = self.fact_of(flag)
        return None if fact is None else bool(self.game.facts[fact])

    def close_switch(self, flag: str) -> None:
        game, fact = self.game, self.fact_of(flag)
        if fact is not None and fact in game.terms.inputs and not game.facts[fact]:
            game.set_flag(fact)
            if game.facts[fact]:
                self._sound(CHIME)
                self.box.stale = WHOLE

    def fact_of(self, flag: str) -> "int | None":
        if self._flags is None:
            facts = enumerate(self.adventure.flags(), self.game.terms.first_flag())
            self._flags = {each.name: fact for fact, each in facts}
        return self._flags.get(flag)

    def keeps_awake(self) -> bool:
        return self.game.state == RUNNING

    def _note_place(self) -> "Lock | None":
        """Returns the machine that is open."""
        lock, told = None, self.game.answered
        for screen in self.box.stack:
            lock = getattr(screen, "lock", lock)
            if _is_tale(screen):
                told = self.saved.told
        is_guarded = bool(self.box.settings.pin_in_force())
        self.saved.set_runs_guarded(is_guarded and self.game.state == RUNNING)
        self.saved.set_place(lock.index if lock else NO_LOCK, told, self.paused())
        return lock

    def _sound(self, tune: "Sequence[int]") -> None:
        self.box.sound.play_next(tune, self.box.now)

    def _sound_the_time(self, remaining: int) -> None:
        self.time_is_up = self.time_is_up and remaining <= 0
        for mark in _WARNINGS:
            if remaining <= mark < self._remaining and mark * 2 <= self.game.limit:
                if not mark:
                    self.time_is_up = True
                    self._sound(TIME_UP)
                elif self.box.settings.notifications:
                    self._sound(WARNING)
                return

    def _choose_music(self, remaining: int) -> None:
        game, box = self.game, self.box
        near_the_end = game.timed and 0 < remaining <= min(300, game.limit // 5)
        if game.state != RUNNING or not box.settings.music:
            box.sound.set_music((), 0, box.now)
        elif near_the_end:
            box.sound.set_music(_TENSE, 250 if remaining <= 60 else 450, box.now)
        else:
            box.sound.set_music(_CALM, 800, box.now)


def _is_tale(screen: "Screen") -> bool:
    """Known by its mark, since the screens import this module."""
    return hasattr(screen, "must_be_read")
