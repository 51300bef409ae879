"""The parts of the box, on the pins that /wiring.json names."""

import json
from time import sleep_ms

from machine import I2C, Pin

from gamebox.drivers.battery import Battery
from gamebox.drivers.buzzer import Buzzer
from gamebox.drivers.keypad import Keypad
from gamebox.drivers.oled import Oled
from gamebox.drivers.wiring import REFERENCE, VERSION, WIRING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gamebox.drivers.props import Props


class Board:
    def __init__(self, wiring: "dict[str, Any]") -> None:
        self.wiring = wiring
        self.props: Props | None = None
        if wiring.get("outputs") or wiring.get("inputs"):
            from gamebox.drivers import props

            self.props = props.Props(wiring)
        self.buzzer = Buzzer(wiring["buzzer"])
        if wiring["reset"] is not None:
            reset = Pin(wiring["reset"], Pin.OUT, value=0)
            sleep_ms(1)
            reset.value(1)  # the display is ready by the time that there is something to show
        self.oled = Oled(_bus(wiring), wiring["address"], wiring["display"], wiring["flip"])
        self.battery = Battery(str(wiring["model"]))
        self.keypad = Keypad(wiring["rows"], wiring["columns"])

    def rest(self) -> None:
        if self.props:
            self.props.rest()
        self.buzzer.rest()

    def stop(self) -> None:
        self.rest()
        self.keypad.stop()


def _bus(wiring: "dict[str, Any]") -> "Any":
    sda, scl = wiring["sda"], wiring["scl"]
    if wiring.get("acknowledges", True):
        return I2C(sda >> 1 & 1, sda=Pin(sda), scl=Pin(scl), freq=400_000)
    from gamebox.drivers.deaf_bus import DeafBus

    return DeafBus(sda, scl)


def connect() -> Board:
    """With no wiring file, or one that makes no sense, the reference wiring: it has no props."""
    try:
        with open(WIRING) as file:
            wiring = dict(REFERENCE)
            wiring.update(json.load(file))
        if wiring["version"] <= VERSION:
            return Board(wiring)
    except (OSError, ValueError, TypeError, KeyError):
        pass
    return Board(dict(REFERENCE))
