"""One prop on one pin: a lamp, a latch or a servo to drive, or a switch to read."""

from time import ticks_add, ticks_diff

from machine import PWM, Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SERVO_HERTZ = 50
_SHORTEST, _LONGEST = 544, 2400  # microseconds, for 0 and 180 degrees
_SERVO_TRAVEL = 1000  # milliseconds. With no signal after that, it neither hums nor draws current
_SETTLE = 20


class Output:
    def __init__(self, wiring: "dict[str, Any]") -> None:
        self.flag: str = wiring["flag"]
        self.mode: str = wiring["mode"]
        self.followed: bool | None = None  # its flag, when that was last looked at
        # As it was last left. A latch or a servo may have been left open before the power came.
        self.released: bool | None = None
        self._wiring = wiring
        self._pwm: PWM | None = None
        self.rest()

    def rest(self) -> None:
        """Off. A servo gets no signal, and stays where it is."""
        self.on = False
        if self.mode == "level":
            self.released = False
        self.moves_until: int | None = None
        self._drive(False)

    def set(self, on: bool, now: int) -> None:
        self.on = self.released = on
        if self.mode == "servo":
            width = _SHORTEST + (_LONGEST - _SHORTEST) * self._wiring["angles"][on] // 180
            duty = width * 65536 // (1_000_000 // _SERVO_HERTZ)
            self._pwm = PWM(Pin(self._wiring["pin"]), freq=_SERVO_HERTZ, duty_u16=duty)
            self.moves_until = ticks_add(now, _SERVO_TRAVEL)
        else:
            self._drive(on)
            pulsing = on and self.mode == "pulse"
            self.moves_until = ticks_add(now, self._wiring["ms"]) if pulsing else None

    def tick(self, now: int) -> None:
        if self.moves_until is not None and ticks_diff(now, self.moves_until) >= 0:
            if self._pwm:
                self._pwm.duty_u16(0)  # at the end of a period: a clipped pulse would jerk it
                self.moves_until = None
            else:
                self.rest()

    def _drive(self, on: bool) -> None:
        Pin(self._wiring["pin"], Pin.OUT, value=int(on != self._wiring["invert"]))


class Switch:
    def __init__(self, wiring: "dict[str, Any]") -> None:
        self.flag: str = wiring["flag"]
        self.invert: bool = wiring.get("invert", False)  # normally closed
        self.closed = self.invert
        self._pin = Pin(wiring["pin"], Pin.IN, Pin.PULL_UP)
        self._changing_since: int | None = None

    def tick(self, now: int) -> None:
        if bool(self._pin.value()) != self.closed:
            self._changing_since = None
        elif self._changing_since is None:
            self._changing_since = now
        elif ticks_diff(now, self._changing_since) >= _SETTLE:
            self.closed, self._changing_since = not self.closed, None
