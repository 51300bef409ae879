"""The simulated box, kept in step with the wall clock and worked from afar."""

from binascii import b2a_base64

from escapement.simulator.portable.parts import KEYS, Parts
from escapement.simulator.portable.powered import PoweredBox

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_SETTLE = 28  # milliseconds between two changes of contact: longer than the keypad's debounce
_STRIDE = 25  # milliseconds between two turns of the loop, when no note is due sooner
_RESTFUL_STRIDE = 100  # the same, for a box that nobody is working
_RESTS_AFTER = 1000  # milliseconds without a key
_MOST_TURNS = 200  # to make up for the time that a page has spent in the background
_LONGEST_STRIDE = 3_600_000  # far less than the ticks take to wrap
_MOST_WAITING = 256
_GLOW = 400  # milliseconds that a lamp stays lit after a pulse, which may be too short to see
_LOUDEST = 32768


class RemoteBox(PoweredBox):
    """A subclass says how the firmware's modules are loaded, and where its files are."""

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self._contacts: list[tuple[str, bool | None]] = []  # None is for a letter
        self._ahead = 0
        self._seen = (b"", "", "")  # the pixels, then the same in base 64 and in words
        self._tones_taken = 0
        self._glows_until: dict[str, int] = {}
        self._list: Any = None
        # Told the name of a game that is chosen from the list, before the box opens it.
        self.before_choice: Callable[[str], None] = lambda _name: None

    def saved_files(self) -> dict[str, bytes]:
        """All that the firmware has written, by name."""
        raise NotImplementedError

    def put_saved_file(self, name: str, content: bytes) -> None:
        raise NotImplementedError

    def switch(self, on: bool) -> None:
        if on and not self.firmware:
            self.power_on()
        elif not on and self.firmware:
            self.power_off()

    def wake(self) -> None:
        """A display that went dark before anyone came would look like a broken page."""
        if self.firmware:
            self.firmware.idle = 0

    def save_clock(self) -> None:
        """A box gets no warning of a power cut, and may forget some seconds. A page does."""
        play = self.play()
        if play and play.game.state in ("running", "paused"):
            play.settle()
            play.saved.checkpoint(play.game.played)

    def contact(self, key: str, closed: bool) -> None:
        """Queued, since a tap can arrive with its press and its release together."""
        if key in set(KEYS) and (len(self._contacts) < _MOST_WAITING or not closed):
            self._contacts.append((key, closed))

    def spell(self, forms: str) -> None:
        """A letter from a keyboard, as typed and then with no accent. It is tapped out in turn."""
        if len(self._contacts) < _MOST_WAITING:
            self._contacts.append((forms[:2], None))

    def _taps(self, forms: str) -> str:
        """The key 1 settles a letter."""
        for letter in forms if self._is_spelling() else "":
            for key, letters in enumerate(self.screen().letters):
                if letter in letters:
                    before = "1" if self.screen().tapping else ""
                    return before + str(key) * int(letters.index(letter) + 1) + "1"
        return ""

    def _is_spelling(self) -> bool:
        return bool(self.firmware) and self.showing() == "Word"

    def let_go(self) -> None:
        for key in self.parts.closed | {key for key, _ in self._contacts}:
            self.contact(key, False)

    def advance(self, milliseconds: int) -> None:
        """A contact is worked at once, in time that is borrowed and then paid back."""
        self._ahead -= milliseconds
        if self._ahead < 0:
            self._pass(-self._ahead)
            self._ahead = 0
        while self._contacts and self._ahead <= 2 * _SETTLE:
            key, closed = self._contacts.pop(0)
            if closed is not None:
                self._work(key, closed)
                continue
            for tap in self._taps(key):
                self._work(tap, True)
                self._work(tap, False)
        self.messages.clear()

    def _work(self, key: str, closed: bool) -> None:
        (self.close if closed else self.open)(key)
        self.run(_SETTLE)
        self._ahead += _SETTLE

    def stride(self) -> int:
        """How long it can be left alone before the eye or the ear would notice."""
        firmware, time = self.firmware, self.parts.time
        if not firmware:
            return _RESTFUL_STRIDE
        worked = self._contacts or self.parts.closed or firmware.idle < _RESTS_AFTER
        play, stride = self.play(), _RESTFUL_STRIDE
        if worked or hasattr(self.screen(), "tick_once"):
            stride = _STRIDE
        elif play and len(firmware.stack) == 1 and not firmware.board.props:
            stride = max(stride, 1000 - play.game.played % 1000)  # until the clock's next second
        if firmware.sound.busy:
            return min(stride, max(1, time.ticks_diff(firmware.sound.due, time.ticks_ms())))
        return stride

    def turn(self) -> int:
        pause = super().turn()
        if self.firmware and self.screen() is not self._list and self.showing() == "AdventureList":
            self._watch_list(self.screen())
        for output in self.parts.wiring.get("outputs", ()):
            if output["mode"] == "pulse" and self.parts.lamps()[output["flag"]]:
                self._glows_until[output["flag"]] = self.parts.time.now + _GLOW
        return pause

    def props(self) -> "dict[str, Any]":
        """Each lamp and each switch is its flag's name, and whether it is on."""
        parts = self.parts
        inputs = [each["flag"] for each in parts.wiring.get("inputs", ())]
        return {
            "lamps": [
                (flag, on or parts.time.now < self._glows_until.get(flag, 0))
                for flag, on in sorted(parts.lamps().items())
            ],
            "switches": [(flag, flag in parts.closed_switches) for flag in inputs],
        }

    def throw(self, flag: str, closed: bool) -> None:
        """A prop's switch."""
        if flag in dict(self.props()["switches"]):
            switches = self.parts.closed_switches
            (switches.add if closed else switches.discard)(flag)

    def play(self) -> "Any":
        """The firmware's escape game, if one with a table is open."""
        activity = self.firmware and self.firmware.activity
        return activity if getattr(activity, "table", None) else None

    def display(self) -> "dict[str, Any]":
        activity = self.firmware and self.firmware.activity
        pixels = self.pixels()
        if pixels != self._seen[0]:
            self._seen = (pixels, in_base64(pixels), self.transcript.spoken())
        return {
            "pixels": self._seen[1],
            "light": self.parts.display.contrast / 255 if self.parts.display else 0,
            "text": self._seen[2],
            "status": activity.status() if activity else "",
            "on": self.firmware is not None,
            "letters": len(self.parts.wiring["columns"]) > 3,
            "spelling": self._is_spelling(),
        }

    def new_tones(self) -> list[tuple[int, int, float]]:
        """The ear hears a square wave's loudness roughly as the root of its duty."""
        new = self.tones[self._tones_taken :]
        del self.tones[:-1]  # the buzzer compares each change with the last
        self._tones_taken = len(self.tones)
        return [(at, hertz, round((duty / _LOUDEST) ** 0.5, 2)) for at, hertz, duty in new]

    def _watch_list(self, screen: "Any") -> None:
        choose = screen.choose

        def watched(index: int) -> None:
            self.before_choice(screen.names[index])
            choose(index)

        self._list, screen.choose = screen, watched

    def _pass(self, milliseconds: int) -> None:
        """With no more turns of the loop than the eye and the ear can tell apart."""
        stride = milliseconds // _MOST_TURNS
        if stride > _STRIDE:
            self.run(milliseconds, min(stride, _LONGEST_STRIDE))
            return
        while milliseconds:
            step = min(milliseconds, self.stride())
            self.run(step, step)
            milliseconds -= step


def in_base64(content: bytes) -> str:
    return b2a_base64(content).decode().strip()
