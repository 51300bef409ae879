"""The one loop: it hands keys and ticks to the top screen, then draws what has changed."""

import gc
from time import ticks_add, ticks_diff, ticks_ms

from gamebox.storage.settings import Settings
from gamebox.ui.canvas import FOOT, HEIGHT, WIDTH, Canvas
from gamebox.ui.gauge import GAUGE_WIDTH, Gauge
from gamebox.ui.screen import FIELD, HEADER, LEGEND, WHOLE, Activity, Screen
from gamebox.ui.sound import NO_DISPLAY, Sound
from gamebox.ui.words import catalog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from gamebox.drivers.board import Board

SCAN = 4  # milliseconds, as are the rest
NAP = 2000  # a pause this long is slept through, with the processor's clocks stopped
_BEAT = 100
_LULL_AFTER = 20  # from a key: its click is over, and the next key is still far off
_TEND_EVERY = 3  # beats
_DISPLAY_AWAITED = 10  # beats after power-on
_REPEAT_AFTER, _REPEAT_EVERY, _REPEATS = 450, 100, 70
_ONE_TOO_MANY = 900
_DOUBLE_PRESS = 400
_SETTLED = 850  # from a key: a picture and a write that meets an erase still end within the second
DIM_AFTER, DARK_AFTER = 60_000, 600_000
_CONTRASTS = (4, 40, 110, 190, 255)


class Box:
    def __init__(
        self,
        board: "Board",
        home: str,
        front: "Callable[[Box], Screen]",
        game_ticks: "Callable[[], int]",
    ) -> None:
        self.board = board
        self.home = home
        self.game_ticks = game_ticks
        self.settings = Settings()
        self.canvas = Canvas(board.oled.frame, home + "/data/font.bin")
        self.sound = Sound(board.buzzer, self.settings)
        self.stack: list[Screen] = []
        self.activity: Activity | None = None
        self.now = ticks_ms()
        self.gauge = Gauge(board.battery, self.now)
        self.idle = 0  # since the last key; it stops counting long before the ticks wrap
        self.keyed = False  # whether there has been a key at all
        self.last_key = ""  # the latest that went to a screen
        self.just_read = False  # whether the last key was the # that ended a message
        self.wrong_pin_at = self.now  # so the wait for another try begins anew at power-on
        self.stale = WHOLE
        # Done once the screen that has the key has returned, and its calls are off the stack.
        self.after_key: Callable[[], None] | None = None
        # Likewise, but before anything is drawn in the next turn, when that screen can be freed.
        self.next_turn: Callable[[], None] | None = None
        # By adventure, from a script or a link. With 0, a page lays out whichever deck is dealt.
        self.given_variants: dict[str, int] = {}
        self._front = front
        self._next_beat = self._last_beat = self.now
        self._beats = 0
        self._awaiting_display = _DISPLAY_AWAITED
        self._lull: int | None = None
        self._held = ""
        # The last key that was heeded, when it came, and whether it led to another kind of screen.
        self._heeded = ("", 0, False)
        self._repeats = 0
        self._status = ""
        self.speak(self.settings.language)

    def speak(self, language: str) -> None:
        self.settings.language = language
        catalog.open(self.home + "/data/" + language.split("_")[0].lower() + ".words")

    def push(self, screen: Screen) -> None:
        self.stack.append(screen)
        self.stale = WHOLE

    def pop(self) -> None:
        self.stack.pop()
        self.stale = WHOLE

    def unwind(self) -> None:
        """Back to the screen at the bottom."""
        del self.stack[1:]
        self.stale = WHOLE

    def begin(self, screen: Screen, activity: "Activity | None" = None) -> None:
        self.stack = [screen]
        self.activity = activity
        self.stale = WHOLE

    def show_list(self) -> None:
        """Leaves whichever game is open."""
        self.canvas.body.borrow([])
        self.sound.set_music((), 0, self.now)
        self.begin(self._front(self))

    def guard(self, action: "Callable[[], None]") -> None:
        """Does it at once or, if the host has a PIN, when that has been typed."""
        if self.settings.pin_in_force():
            from gamebox.ui.pin import PinEntry

            self.push(PinEntry(self, action))
        else:
            action()

    def guarded(self, action: "Callable[[], None]") -> "Callable[[], None]":
        return lambda: self.guard(action)

    def play(self, tune: "Sequence[int]") -> None:
        self.sound.play(tune, ticks_ms())

    def one_too_many(self, within: int = _ONE_TOO_MANY) -> bool:
        """Whether this # comes so soon after the last page that it was meant for one more."""
        return self.just_read and self.idle < within

    def is_dark(self) -> bool:
        return self.idle >= DARK_AFTER and not self._in_play()

    def beat_within(self, milliseconds: int) -> None:
        """Brings the next beat forward, for a screen that keeps its own time."""
        due = ticks_add(self.now, milliseconds)
        if ticks_diff(due, self._next_beat) < 0:
            self._next_beat = due

    def turn(self) -> int:
        """One turn of the loop. Returns how long to sleep."""
        now = self.now = ticks_ms()
        keypad = self.board.keypad
        keypad.scan()
        key = ""
        if self.next_turn:
            action, self.next_turn = self.next_turn, None
            action()
        elif keypad.pressed:
            key = self._held = keypad.pressed.pop(0)
            self._repeats = 0
        elif ticks_diff(now, self._next_beat) >= 0:
            self._beat(now)
            key = self._repeated()
        elif self._lull is not None and ticks_diff(now, self._lull) >= 0:
            self._get_ready()
        if key:
            if self._heeds(key):  # the screen is called from here, to spare the stack a frame
                screen, just_read = self.stack[-1], self.just_read
                self.last_key = key
                changed = screen.key(key)
                if self.after_key:
                    action, self.after_key = self.after_key, None
                    action()
                self._heeded = (key, now, type(self.stack[-1]) is not type(screen))
                self.stale |= changed or WHOLE
                self._lull = ticks_add(now, _LULL_AFTER) if changed == FIELD else None
                self.just_read = self.just_read and not just_read
            self.idle = 0
            self._last_beat = now
            self._light()
        if self.next_turn:
            return 0
        if self.board.props:
            self.board.props.tick(self.activity, ticks_ms())
        if self.stale:
            self._paint()
        if self.sound.busy:
            self.sound.tick(ticks_ms())
        if keypad.pressed:
            return 0
        return NAP if self.idle >= DARK_AFTER and self._may_nap() else SCAN

    def _may_nap(self) -> bool:
        """Sleep stops the PWM, which tones and servos need. And it would keep USB waiting."""
        board = self.board
        if board.battery.bars is None or self._in_play() or self.sound.busy or self._held:
            return False
        if board.props and board.props.is_moving():
            return False
        self._light()  # or the display might stay lit through the first naps
        board.battery.poll()
        return board.battery.bars is not None

    def _heeds(self, key: str) -> bool:
        """Does what every key does, and says whether this one goes on to the screen."""
        self.keyed = True
        was_dark = self.is_dark()
        if self.activity:
            self.activity.catch_up()
        if key == "*":
            self.play(())
        self.sound.click(self.now)
        if was_dark:
            self._held = ""  # nor does it repeat
        return not was_dark and not self._is_slip(key)

    def _is_slip(self, key: str) -> bool:
        """Whether it is the second half of a double press, and the screen wants none of that."""
        last, when, arrived = self._heeded
        if key != last or not 0 <= ticks_diff(self.now, when) < _DOUBLE_PRESS:
            return False
        return self.stack[-1].ignores_twice(key, arrived)

    def _get_ready(self) -> None:
        """Does between the digits what would otherwise make OK slower."""
        self._lull = None
        typed = self.stack[-1].typed
        if len(typed) == 1:
            gc.collect()
        if typed and self.activity:
            self.activity.anticipate(typed)

    def _beat(self, now: int) -> None:
        self._next_beat = ticks_add(now, _BEAT)
        unsettled = self.idle < _SETTLED
        self.idle = min(DARK_AFTER, self.idle + ticks_diff(now, self._last_beat))
        self._last_beat = now
        if self.activity:
            self.activity.catch_up()
            self.activity.tick()
            if self.activity and self.activity.status() != self._status:
                self.stale |= HEADER if self.stack[-1].has_header else WHOLE
        self.stack[-1].tick()
        if self.idle < _SETTLED:
            self.beat_within(_SETTLED - self.idle)
        elif unsettled and self.activity:
            self.activity.settle()
        if self.gauge.has_moved(now):
            self.stale = WHOLE
        if self._awaiting_display:
            self._awaiting_display = 0 if self.board.oled.present else self._awaiting_display - 1
            if self._awaiting_display == 1 and not self.sound.busy:
                self.sound.insist(NO_DISPLAY, now)
        self._beats = (self._beats + 1) % _TEND_EVERY
        if not self._beats and not self.stale:
            self._light()
            if not self.is_dark():
                self.board.oled.tend()

    def _repeated(self) -> str:
        """The key that is held, if it is due again."""
        # The count is limited so that a stuck key does not run on for ever.
        repeats = self._held and self._held in self.stack[-1].repeats and self._repeats < _REPEATS
        if not repeats or self._held not in self.board.keypad.down():
            self._held = ""
        elif self.idle >= (_REPEAT_EVERY if self._repeats else _REPEAT_AFTER):
            self._repeats += 1
            return self._held
        return ""

    def _in_play(self) -> bool:
        return self.activity is not None and self.activity.keeps_awake()

    def _light(self) -> None:
        if self.idle < DIM_AFTER or self._in_play():
            self.board.oled.set_light(_CONTRASTS[self.settings.brightness])
        else:
            self.board.oled.set_light(1, self.idle < DARK_AFTER)

    def _paint(self) -> None:
        screen, canvas, stale = self.stack[-1], self.canvas, self.stale
        self.stale = 0
        if stale & WHOLE:
            canvas.clear()
            screen.draw(canvas)
            canvas.legend(screen.legend())
        elif stale & FIELD:
            screen.draw_field(canvas)
            if stale & LEGEND:
                canvas.clear(FOOT, HEIGHT - FOOT)
                canvas.legend(screen.legend())
        if stale & (HEADER | WHOLE):
            self._status = self.activity.status() if self.activity else ""
            if screen.has_header:
                gauged = not self._status and self.board.battery.bars is not None
                canvas.header(screen.title, "     " if gauged else self._status)
                if gauged:
                    self.gauge.draw(canvas, WIDTH - GAUGE_WIDTH, 0, 0)
        self.board.oled.show()
