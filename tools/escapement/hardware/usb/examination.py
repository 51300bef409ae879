"""What `doctor` finds out about a box, part by part."""

from collections.abc import Callable

import gamebox
from escapement.hardware.boards.wiring import Wiring
from escapement.hardware.usb import shelf
from escapement.hardware.usb.contents import CRASHES
from escapement.hardware.usb.install import SAY_THE_WIRING
from escapement.hardware.usb.link import BoxError, Link
from escapement.hardware.usb.survey import kilobytes, survey

KEY_WAIT_MS = 20_000
_SWITCH_LOOKS = KEY_WAIT_MS // 60
_KEYS = {"4x4": "123A456B789C*0#D", "3x4": "123456789*0#"}


class Examination:
    def __init__(
        self, link: Link, interactive: bool, tell: Callable[[str, str, bool], None]
    ) -> None:
        """`tell` gets a part's name, what was found or is to be done, and if that is a problem."""
        self.problems = 0
        self.has_crashed = False
        self._link = link
        self._tell = tell
        self._interactive = interactive
        self._box = survey(link)
        self._wiring = Wiring()

    def run(self) -> None:
        link = self._link
        self._note("Board", f"{link.model.title} at {link.port}, MicroPython {link.micropython}")
        self._read_wiring()
        if self._start_probe():
            self._parts()
            link.run("probe.close()")
        self._adventures()
        self._crashes()

    def _read_wiring(self) -> None:
        stored = self._box.wiring
        wiring = Wiring() if stored is None else Wiring.from_json(stored)
        if wiring is None:
            self._problem("Wiring", f"its file is unreadable. {SAY_THE_WIRING}")
            return
        self._wiring = wiring
        pins = "; ".join(
            f"{name} {' '.join(f'GP{pin}' for pin in pins)}"
            for name, pins in wiring.pins().items()
            if pins
        )
        self._note("Wiring", f"{wiring.display.upper()} display, {wiring.keypad} keypad\n{pins}")

    def _start_probe(self) -> bool:
        home = self._box.home
        if home is None or not self._box.has_launcher:
            self._problem("Firmware", "not installed. Run `escapement flash tutorial`.")
            return False
        try:
            self._link.run(
                f"import sys\nsys.path.insert(0, {home!r})\nimport packs\npacks.use({home!r})\n"
                f"from gamebox.selftest.probe import Probe\nprobe = Probe({home!r})"
            )
        except BoxError as error:
            self._problem("Firmware", f"does not start. Run `escapement flash`.\n{error}")
            return False
        return True

    def _parts(self) -> None:
        found = self._link.ask("probe.report()")
        other = f" (`escapement flash` installs {gamebox.VERSION})"
        self._note("Firmware", found["firmware"] + other * (found["firmware"] != gamebox.VERSION))
        self._display(found["address"])
        if found["held"]:
            held = " ".join(found["held"])
            self._problem("Keys", f"{held} closed. Unless you are pressing, look for a short.")
        elif self._interactive:
            self._try_keys()
        else:
            self._note("Keys", "none stuck. Try each one with --interactive.")
        self._link.run("probe.beep()")
        pin = self._wiring.buzzer
        self._note("Buzzer", f"played a scale. If you heard none, check its wire at GP{pin}.")
        if found["millivolts"] is None:
            self._note("Battery", "hidden by USB power. Unplug, and use the box's self-test.")
        else:
            self._note("Battery", f"{found['millivolts'] / 1000:.1f} V")
        self._props()

    def _props(self) -> None:
        for index, output in enumerate(self._wiring.outputs):
            self._link.run(f"probe.try_output({index})")
            advice = f"If nothing happened, check its wire at GP{output.pin}, and its supply."
            self._note("Prop", f"{output.flag} was released and put back. {advice}")
        for index, switch in enumerate(self._wiring.inputs):
            closed = self._link.ask("probe.closed_switches()")[index]
            state = f"{switch.flag} is {'closed' if closed else 'open'}."
            self._note("Switch", state + " Work it now." * self._interactive)
            if self._interactive:
                looks = (self._link.ask("probe.closed_switches()") for _ in range(_SWITCH_LOOKS))
                if any(look[index] != closed for look in looks):
                    self._note("", "It works.")
                else:
                    self._problem("Switch", f"never changed. Check its wire at GP{switch.pin}.")

    def _display(self, address: int | None) -> None:
        wiring = self._wiring
        if address is None:
            wires = f"SDA to GP{wiring.sda}, SCL to GP{wiring.scl}, 3V3 and GND"
            self._problem("Display", f"does not answer. Check its wires: {wires}.")
            self._note("", "A few never answer, and need `acknowledges = false` in a board file.")
        elif not wiring.acknowledges:
            self._link.run("probe.pattern()")
            self._note("Display", "cannot answer. It should show one whole frame now.")
        elif address != wiring.address:
            self._problem(
                "Display",
                f"answers at 0x{address:02X}, and the wiring says 0x{wiring.address:02X}.\n"
                "Hold 1 while you plug the box in: the self-test finds and keeps the address.",
            )
        else:
            self._note("Display", f"answers at 0x{address:02X}")
            if self._interactive:
                self._link.run("probe.pattern()")
                self._note("", "It should show one whole frame. If not, flash another --display.")

    def _try_keys(self) -> None:
        self._note("Keys", "press 1, then 2.")
        first = self._next_key()
        second = first and self._next_key()
        if (first, second) != ("1", "2"):
            if not second:
                self._problem("Keys", "no key came. Check the keypad's plug.")
                return
            if not self._link.ask(f"probe.is_backwards({first!r}, {second!r})"):
                self._problem("Keys", f"read as {first} and {second}. Check the wires' order.")
                return
            if not self._link.ask("probe.turn_keypad()"):
                self._problem("Keys", "the keypad is plugged in backwards. Turn its plug round.")
                return
            self._note("", "The keypad is plugged in backwards. The box now allows for that.")
        self._note("", "Press every other key.")
        unseen = list(_KEYS[self._wiring.keypad][2:])
        while unseen and (key := self._next_key()):
            unseen = [each for each in unseen if each != key]
        if unseen:
            self._problem("Keys", f"{' '.join(unseen)} never came. Check their wires.")
        else:
            self._note("", "All keys work.")

    def _next_key(self) -> str | None:
        # In short waits, so that the box can be restarted at once after a Ctrl-C.
        for _ in range(KEY_WAIT_MS // 1000):
            if key := self._link.ask("probe.next_key(1000)"):
                return str(key)
        return None

    def _adventures(self) -> None:
        entries = shelf.entries(self._link, self._box)
        sound = ", ".join(entry.id for entry in entries if entry.header) or "none"
        self._note("Adventures", f"{sound}; {kilobytes(self._box.free_blocks)} free")
        for entry in entries:
            if entry.trouble:
                self._problem("Adventures", f"{entry.id} is {entry.trouble}. Flash it again.")

    def _crashes(self) -> None:
        log = (self._link.read(CRASHES, count=16384) or b"").decode(errors="replace").strip()
        self.has_crashed = bool(log)
        if log:
            self._note("Crashes", f"oldest first. Please add them to a bug report.\n{log}")
        else:
            self._note("Crashes", "none")

    def _problem(self, part: str, text: str) -> None:
        self.problems += 1
        self._tell(part, text, True)

    def _note(self, part: str, text: str) -> None:
        self._tell(part, text, False)
