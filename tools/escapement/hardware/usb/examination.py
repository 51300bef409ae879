"""What `doctor` finds out about a box, part by part. The command and the page each word it."""

from collections.abc import Callable
from dataclasses import dataclass

import gamebox
from escapement.hardware.boards.wiring import Wiring
from escapement.hardware.usb import shelf
from escapement.hardware.usb.contents import CRASHES
from escapement.hardware.usb.link import BoxError, Link
from escapement.hardware.usb.survey import kilobytes, survey

KEY_WAIT_MS = 20_000
_SWITCH_LOOKS = KEY_WAIT_MS // 60
_KEYS = {"4x4": "123A456B789C*0#D", "3x4": "123456789*0#"}


@dataclass(frozen=True)
class Remark:
    part: str
    name: str
    """Of what was found, or is to be done."""
    facts: dict[str, str]
    is_problem: bool


class Examination:
    def __init__(self, link: Link, interactive: bool, tell: Callable[[Remark], None]) -> None:
        self.problems = 0
        self.has_crashed = False
        self._link = link
        self._tell = tell
        self._interactive = interactive
        self._box = survey(link)
        self._wiring = Wiring()

    def run(self) -> None:
        link = self._link
        self._note("board", "is", model=link.model.title, port=link.port, version=link.micropython)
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
            self._problem("wiring", "unreadable")
            return
        self._wiring = wiring
        pins = "; ".join(
            f"{name} {' '.join(f'GP{pin}' for pin in pins)}"
            for name, pins in wiring.pins().items()
            if pins
        )
        self._note("wiring", "is", display=wiring.display.upper(), keypad=wiring.keypad, pins=pins)

    def _start_probe(self) -> bool:
        home = self._box.home
        if home is None or not self._box.has_launcher:
            self._problem("firmware", "missing")
            return False
        try:
            self._link.run(
                f"import sys\nsys.path.insert(0, {home!r})\nimport packs\npacks.use({home!r})\n"
                f"from gamebox.selftest.probe import Probe\nprobe = Probe({home!r})"
            )
        except BoxError as error:
            self._problem("firmware", "broken", cause=error.facts["cause"])
            return False
        return True

    def _parts(self) -> None:
        found = self._link.ask("probe.report()")
        version, ours = found["firmware"], gamebox.VERSION
        self._note("firmware", "is" if version == ours else "other", version=version, ours=ours)
        self._display(found["address"])
        if found["held"]:
            self._problem("keys", "stuck", keys=" ".join(found["held"]))
        elif self._interactive:
            self._try_keys()
        else:
            self._note("keys", "free")
        self._link.run("probe.beep()")
        self._note("buzzer", "played", pin=self._wiring.buzzer)
        if found["millivolts"] is None:
            self._note("battery", "hidden")
        else:
            self._note("battery", "is", volts=f"{found['millivolts'] / 1000:.1f}")
        self._props()

    def _props(self) -> None:
        for index, output in enumerate(self._wiring.outputs):
            self._link.run(f"probe.try_output({index})")
            self._note("prop", "tried", flag=output.flag, pin=output.pin)
        for index, switch in enumerate(self._wiring.inputs):
            closed = self._link.ask("probe.closed_switches()")[index]
            self._note("switch", "closed" if closed else "open", flag=switch.flag)
            if self._interactive:
                self._note("switch", "work_it")
                looks = (self._link.ask("probe.closed_switches()") for _ in range(_SWITCH_LOOKS))
                if any(look[index] != closed for look in looks):
                    self._note("switch", "works")
                else:
                    self._problem("switch", "dead", pin=switch.pin)

    def _display(self, address: int | None) -> None:
        wiring = self._wiring
        if address is None:
            self._problem("display", "silent", sda=wiring.sda, scl=wiring.scl)
        elif not wiring.acknowledges:
            self._link.run("probe.pattern()")
            self._note("display", "mute")
        elif address != wiring.address:
            found, wired = f"0x{address:02X}", f"0x{wiring.address:02X}"
            self._problem("display", "elsewhere", found=found, wired=wired)
        else:
            self._note("display", "answers", found=f"0x{address:02X}")
            if self._interactive:
                self._link.run("probe.pattern()")
                self._note("display", "pattern")

    def _try_keys(self) -> None:
        self._note("keys", "press_two")
        first = self._next_key()
        second = first and self._next_key()
        if (first, second) != ("1", "2"):
            if not second:
                self._problem("keys", "none")
                return
            if not self._link.ask(f"probe.is_backwards({first!r}, {second!r})"):
                self._problem("keys", "crossed", first=first, second=second)
                return
            if not self._link.ask("probe.turn_keypad()"):
                self._problem("keys", "backwards")
                return
            self._note("keys", "turned")
        self._note("keys", "press_all")
        unseen = list(_KEYS[self._wiring.keypad][2:])
        while unseen and (key := self._next_key()):
            unseen = [each for each in unseen if each != key]
            self._note("keys", "left", keys=" ".join(unseen))
        if unseen:
            self._problem("keys", "dead", keys=" ".join(unseen))
        else:
            self._note("keys", "work")

    def _next_key(self) -> str | None:
        # In short waits, so that the box can be restarted at once after a Ctrl-C.
        for _ in range(KEY_WAIT_MS // 1000):
            if key := self._link.ask("probe.next_key(1000)"):
                return str(key)
        return None

    def _adventures(self) -> None:
        entries = shelf.entries(self._link, self._box)
        sound = ", ".join(entry.id for entry in entries if entry.header)
        free = kilobytes(self._box.free_blocks)
        self._note("adventures", "are" if sound else "none", ids=sound, free=free)
        for entry in entries:
            if entry.trouble:
                self._problem("adventures", entry.trouble.replace(" ", "_"), id=entry.id)

    def _crashes(self) -> None:
        log = (self._link.read(CRASHES, count=16384) or b"").decode(errors="replace").strip()
        self.has_crashed = bool(log)
        self._note("crashes", "are" if log else "none", log=log)

    def _problem(self, part: str, name: str, **facts: object) -> None:
        self.problems += 1
        self._tell(Remark(part, name, {key: str(facts[key]) for key in facts}, True))

    def _note(self, part: str, name: str, **facts: object) -> None:
        self._tell(Remark(part, name, {key: str(facts[key]) for key in facts}, False))
