"""Plays a device's solution on the box, slowly enough to follow."""

from typing import Any

from escapement.web.playing.live_box import LiveBox

_KEY, _QUICKEST, _MESSAGE = 500, 120, 1500  # milliseconds
_ALL_KEYS = 15_000  # a long solution is played faster


class Demonstration:
    def __init__(self, box: LiveBox, device: Any, keys: str) -> None:
        """`keys` start from a reset. The clock is held, so that only a `.` makes a tick."""
        self.keys = keys
        self.done = 0
        self.is_playing = True
        self._box = box
        self._device = device
        self._waited = 0
        self._pace = max(_QUICKEST, min(_KEY, _ALL_KEYS // (len(keys.replace(".", "")) or 1)))
        while box.screen() is not device:
            box.firmware.pop()
        device.play.run()
        box.game_time_runs = False
        box.turn()  # it makes the ticks that it still owes
        if box.screen() is device:
            device.reset()
            box.firmware.stale = box.load("gamebox.ui.screen").WHOLE

    def advance(self, milliseconds: int) -> None:
        box, device = self._box, self._device
        if self.done == len(self.keys) or not box.firmware or device not in box.firmware.stack:
            self.stop()
        if not self.is_playing:
            return
        self._waited += milliseconds
        key = self.keys[self.done] if box.screen() is device else ""
        wait = {"": _MESSAGE, ".": 1000 // (device.logic.plan.per_second or 1)}.get(key, self._pace)
        if self._waited < wait:
            return
        self._waited = 0
        self.done += len(key)
        if key == ".":
            device.tick_once()
        else:
            box.press_deliberately(key or "#")

    def stop(self) -> None:
        if self.is_playing:
            self.is_playing, self._box.game_time_runs = False, True
