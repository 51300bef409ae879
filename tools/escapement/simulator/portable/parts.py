"""The physical box: time, contacts, display and buzzer, and `machine` and `time` made from them."""

from .oled_model import OledModel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

KEYS = "123A456B789C*0#D"
TICKS_PERIOD = 1 << 30
_USB_SENSE, _VSYS_GATE = 24, 25


class Time:
    """Stands in for the `time` module. Its ticks wrap as a Pico's do."""

    def __init__(self) -> None:
        self.now = 0

    def ticks_ms(self) -> int:
        return self.now % TICKS_PERIOD

    def ticks_us(self) -> int:
        return self.now * 1000 % TICKS_PERIOD

    def ticks_add(self, ticks: int, delta: int) -> int:
        return (ticks + delta) % TICKS_PERIOD

    def ticks_diff(self, later: int, earlier: int) -> int:
        return (later - earlier + TICKS_PERIOD // 2) % TICKS_PERIOD - TICKS_PERIOD // 2

    def sleep_ms(self, milliseconds: int) -> None:
        self.now += milliseconds

    def sleep_us(self, microseconds: int) -> None:
        pass


class Parts:
    def __init__(self, wiring: "dict[str, Any]") -> None:
        """How the parts are really wired, whatever the box has been told."""
        self.wiring = wiring
        self.time = Time()
        self.closed: set[str] = set()
        self.display: OledModel | None = OledModel(wiring["display"])
        self.tones: list[tuple[int, int, int]] = []  # at each change: the time, the pitch, the duty
        self.battery_volts: float | None = None  # None while on USB
        self.low_pins: set[int] = set()
        self.high_pins: set[int] = set()
        self.closed_switches: set[str] = set()  # by flag. An inverted one in here is open
        self.servo_angles: dict[int, int] = {}  # by pin: where each was last sent
        self._usb_sense_stuck = False
        self.timers: list[Callable[[object], None]] = []

    def level(self, pin: int) -> int:
        """Pulled up, unless closed contacts join it to a low pin. Ghost keys come of that."""
        if pin == _USB_SENSE:
            sensed = self.battery_volts is None or self._usb_sense_stuck
            self._usb_sense_stuck = sensed and self.wiring["model"] == "pico2"  # erratum E9
            return int(sensed)
        if pin == _VSYS_GATE:
            return int(pin in self.high_pins)
        for switch in self.wiring.get("inputs", ()):
            if switch["pin"] == pin:
                return int((switch["flag"] in self.closed_switches) == switch.get("invert", False))
        joined = {pin}
        for _round in self.closed:
            for key in self.closed:
                row, column = divmod(KEYS.index(key), 4)
                if column < len(self.wiring["columns"]):
                    ends = {self.wiring["rows"][row], self.wiring["columns"][column]}
                    if ends & joined:
                        joined |= ends
        return int(not joined & self.low_pins)

    def drive(self, pin: int, level: "int | None") -> None:
        """With None, the pin is let go."""
        (self.low_pins.add if level == 0 else self.low_pins.discard)(pin)
        (self.high_pins.add if level else self.high_pins.discard)(pin)
        if pin == _USB_SENSE and level == 0:
            self._usb_sense_stuck = False

    def vsys(self) -> float:
        """As the ADC sees it."""
        hidden = self.wiring["model"].endswith("-w") and _VSYS_GATE not in self.high_pins
        return 0.05 if hidden else self.battery_volts or 4.8

    def lamps(self) -> dict[str, bool]:
        """Whether each output is on, by its flag. A servo is on at its second angle."""
        lit = {}
        for output in self.wiring.get("outputs", ()):
            pin = output["pin"]
            if output["mode"] == "servo":
                lit[output["flag"]] = self.servo_angles.get(pin) == output["angles"][1]
            else:
                lit[output["flag"]] = pin in (self.low_pins if output["invert"] else self.high_pins)
        return lit

    def show(self, address: int, sent: bytes) -> bool:
        """False if no display takes it."""
        if self.display and address == self.wiring["address"]:
            self.display.write(sent)
            return True
        return False

    def sound(self, pitch: int, duty: int) -> None:
        heard = (pitch, duty) if duty else (0, 0)
        if heard != (self.tones[-1][1:] if self.tones else (0, 0)):
            self.tones.append((self.time.now, heard[0], heard[1]))

    def lose_power(self) -> None:
        self.sound(0, 0)
        self.low_pins.clear()
        self.high_pins.clear()
        self.timers.clear()
        if self.display:
            self.display = OledModel(self.wiring["display"])


def machine_module(parts: Parts) -> object:
    """Stands in for `machine`, as far as the drivers use it."""

    class Machine:
        class Pin:
            IN, OUT, OPEN_DRAIN, PULL_UP = 0, 1, 2, 1

            def __init__(self, pin: int, mode: int = -1, pull: int = 0, value: int = 1) -> None:
                self.pin = pin
                if mode >= 0:
                    self.init(mode, pull, value)

            def init(self, mode: int, pull: int = 0, value: int = 1) -> None:
                parts.drive(self.pin, value if mode else None)

            def value(self, level: "int | None" = None) -> int:
                if level is None:
                    return parts.level(self.pin)
                parts.drive(self.pin, level)
                return level

        class I2C:
            def __init__(self, bus: int, sda: "Any", scl: "Any", freq: int) -> None:
                if sda.pin & 3 != 2 * bus or scl.pin & 3 != 2 * bus + 1:
                    raise ValueError("bad pin")
                self._wired = (sda.pin, scl.pin) == (parts.wiring["sda"], parts.wiring["scl"])

            def writevto(self, address: int, pieces: "Iterable[bytes]") -> None:
                answers = self._wired and parts.wiring.get("acknowledges", True)
                if not (answers and parts.show(address, b"".join(bytes(each) for each in pieces))):
                    raise OSError(5)

        class SoftI2C:
            def __init__(self, sda: "Any", scl: "Any", freq: int) -> None:
                self._wired = (sda.pin, scl.pin) == (parts.wiring["sda"], parts.wiring["scl"])

            def start(self) -> None:
                self._sent = b""

            def write(self, some: bytes) -> None:
                self._sent += some if parts.wiring.get("acknowledges", True) else some[:1]

            def stop(self) -> None:
                if self._wired:
                    parts.show(self._sent[0] >> 1, self._sent[1:])

        class PWM:
            def __init__(self, pin: "Any", freq: int, duty_u16: int) -> None:
                self._pin = pin.pin
                self.freq(freq)
                self.duty_u16(duty_u16)

            def freq(self, hertz: int) -> None:
                if hertz < 8:
                    raise ValueError("freq too small")
                self._hertz = hertz

            def duty_u16(self, duty: int) -> None:
                if self._pin == parts.wiring["buzzer"]:
                    parts.sound(self._hertz, duty)
                elif duty:  # a hobby servo turns 180 degrees between 544 and 2400 microseconds
                    width = duty / 65536 * 1e6 / self._hertz
                    parts.servo_angles[self._pin] = round((width - 544) * 180 / 1856)

        class ADC:
            def __init__(self, pin: "Any") -> None:
                pass

            def read_u16(self) -> int:
                return int(parts.vsys() * 65535 / 9.9)

        class Timer:
            PERIODIC = 1

            def __init__(self, number: int, period: int, mode: int, callback: "Any") -> None:
                self._callback = callback
                parts.timers.append(callback)

            def init(self, period: int, mode: int, callback: "Any") -> None:
                """Timers fire at each step of the simulation, whatever their period."""

            def deinit(self) -> None:
                if self._callback in parts.timers:
                    parts.timers.remove(self._callback)

    return Machine
