"""Every wire of a box, as the builder sees it: from a part's terminal to a pin of the header."""

from dataclasses import dataclass

from escapement.hardware.boards.pins import HEADER, header_pin
from escapement.hardware.boards.props import Input, Output
from escapement.hardware.boards.wiring import Wiring

BATTERY_GROUND = 38


@dataclass(frozen=True)
class Wire:
    part: str
    terminal: str
    pin: int
    """On the Pico's header, from 1 to 40."""

    @property
    def pin_name(self) -> str:
        return HEADER[self.pin - 1]


def part_of(prop: Output | Input) -> str:
    return f"{prop.flag} {prop.mode if isinstance(prop, Output) else 'switch'}"


def wires(wiring: Wiring) -> list[Wire]:
    # A pin takes one jumper wire, so each part gets a ground of its own: the nearest.
    grounds = [pin for pin, name in enumerate(HEADER, 1) if name == "GND" and pin != BATTERY_GROUND]

    def ground_near(gpio: int) -> int:
        nearest = min(grounds, key=lambda pin: abs(pin - header_pin(gpio)))
        if len(grounds) > 1:  # with many props, the last is shared
            grounds.remove(nearest)
        return nearest

    def of_prop(prop: Output | Input) -> list[Wire]:
        part, pin = part_of(prop), header_pin(prop.pin)
        if isinstance(prop, Input):
            return [Wire(part, "one side", pin), Wire(part, "the other", ground_near(prop.pin))]
        direct = prop.mode == "servo" or prop.invert
        return [
            Wire(part, "signal" if direct else "transistor's gate", pin),
            Wire(part, "+, or its own supply", HEADER.index("VBUS") + 1),
            Wire(part, "-" if direct else "transistor's source", ground_near(prop.pin)),
        ]

    reset = [] if wiring.reset is None else [Wire("display", "RES", header_pin(wiring.reset))]
    lines = [f"row {n + 1}" for n in range(len(wiring.rows))]
    lines += [f"column {n + 1}" for n in range(len(wiring.columns))]
    keypad = enumerate(zip(lines, wiring.rows + wiring.columns, strict=True), 1)
    return [
        Wire("display", "VCC", HEADER.index("3V3") + 1),
        Wire("display", "SDA", header_pin(wiring.sda)),
        Wire("display", "SCL", header_pin(wiring.scl)),
        Wire("display", "GND", ground_near(wiring.scl)),
        *reset,
        *(Wire("keypad", f"{n} ({line})", header_pin(gpio)) for n, (line, gpio) in keypad),
        Wire("buzzer", "-", ground_near(wiring.buzzer)),
        Wire("buzzer", "+, by the resistor", header_pin(wiring.buzzer)),
        Wire("batteries", "+, by switch and diode", HEADER.index("VSYS") + 1),
        Wire("batteries", "-", BATTERY_GROUND),
        *(wire for prop in wiring.outputs + wiring.inputs for wire in of_prop(prop)),
    ]
