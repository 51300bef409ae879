"""Asking for the host's PIN. Screens reach this through `box.guard`."""

from time import ticks_diff

from gamebox.storage.settings import LONGEST_PIN, pin_mark
from gamebox.ui.entry import NumberEntry, draw_field
from gamebox.ui.screen import WHOLE
from gamebox.ui.sound import MISS
from gamebox.ui.words import _, minutes_and_seconds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox.ui.box import Box
    from gamebox.ui.canvas import Canvas, Legend

# Seconds, by the count of wrong PINs in a row. The host must sit out a pupil's wait too.
_WAITS = (0, 0, 0, 10, 20, 40, 60)
_LEFT_ALONE = 20_000  # milliseconds, after which it stops hiding the game


class SecretEntry(NumberEntry):
    def __init__(self, box: "Box", question: str, done: "Callable[[str], None]") -> None:
        super().__init__(box, _("Host's PIN"), question, done, LONGEST_PIN + 1)

    def draw_field(self, canvas: "Canvas") -> None:
        draw_field(canvas, "*" * len(self.typed) + "_")


class PinEntry(SecretEntry):
    def __init__(self, box: "Box", action: "Callable[[], None]", was_wrong: bool = False) -> None:
        question = _("That is not the PIN.") if was_wrong else _("Only the host may do this.")
        super().__init__(box, question, self._check)
        self._action = action
        self._wait = self._seconds_to_wait()
        self._ready_at = box.now

    def key(self, key: str) -> "int | None":
        self._ready_at = self.box.now
        return None if self._wait and key != "*" else super().key(key)

    def tick(self) -> None:
        box = self.box
        if self._wait:
            wait, self._ready_at = self._seconds_to_wait(), box.now
            if wait != self._wait:
                self._wait, box.stale = wait, WHOLE
        elif ticks_diff(box.now, self._ready_at) >= _LEFT_ALONE:
            box.pop()

    def legend(self) -> "Legend":
        return (("*", _("Back")),) if self._wait else super().legend()

    def draw_field(self, canvas: "Canvas") -> None:
        if self._wait:
            draw_field(canvas, _("Try again in {}").format(minutes_and_seconds(self._wait)))
        else:
            super().draw_field(canvas)

    def _seconds_to_wait(self) -> int:
        wait = 1000 * _WAITS[min(self.box.settings.wrong_pins, len(_WAITS) - 1)]
        passed = ticks_diff(self.box.now, self.box.wrong_pin_at)
        return (wait - passed + 999) // 1000 if 0 <= passed < wait else 0

    def _check(self, digits: str) -> None:
        if not digits:
            return
        box, settings = self.box, self.box.settings
        is_right = pin_mark(digits) == settings.pin_in_force()
        # Stored before it is shown, so that the power switch takes back no guess.
        count = 0 if is_right else min(settings.wrong_pins + 1, len(_WAITS))
        if count != settings.wrong_pins:
            settings.wrong_pins = count
            settings.save()
        if is_right:
            box.after_key = self._action
        else:
            box.wrong_pin_at = box.now
            box.play(MISS)
            box.push(PinEntry(box, self._action, was_wrong=True))
