"""The Pico's forty header pins, and which wirings they allow."""

from collections.abc import Iterator, Mapping, Sequence

# From pin 1, left of the USB socket, down that side and up the other.
HEADER = (
    *("GP0", "GP1", "GND", "GP2", "GP3", "GP4", "GP5", "GND", "GP6", "GP7"),
    *("GP8", "GP9", "GND", "GP10", "GP11", "GP12", "GP13", "GND", "GP14", "GP15"),
    *("GP16", "GP17", "GND", "GP18", "GP19", "GP20", "GP21", "GND", "GP22", "RUN"),
    *("GP26", "GP27", "AGND", "GP28", "VREF", "3V3", "3V3_EN", "GND", "VSYS", "VBUS"),
)


def header_pin(gpio: int) -> int:
    """Where a GPIO comes out, counting from 1."""
    return HEADER.index(f"GP{gpio}") + 1


def clashes(pins: Mapping[str, Sequence[int]]) -> Iterator[tuple[tuple[str, ...], str]]:
    """What cannot work when each setting has these GPIOs: the settings to blame, and why."""
    taken: dict[int, str] = {}
    for setting, gpios in pins.items():
        for gpio in gpios:
            if f"GP{gpio}" not in HEADER:
                yield (setting,), f"The Pico has no pin GP{gpio}: choose from 0-22 and 26-28."
            elif taken.get(gpio) == setting:
                yield (setting,), f"GP{gpio} is in `{setting}` twice: each wire needs its own pin."
            elif gpio in taken:
                both = f"`{taken[gpio]}` and `{setting}`"
                yield (taken[gpio], setting), f"GP{gpio} is used by {both}: move one of them."
            taken.setdefault(gpio, setting)
    (sda,), (scl,) = pins["sda"], pins["scl"]
    if sda % 2:
        yield ("sda",), f"GP{sda} cannot be SDA, which needs an even pin."
    if not scl % 2:
        yield ("scl",), f"GP{scl} cannot be SCL, which needs an odd pin."
    if not sda % 2 and scl % 2 and (sda ^ scl) & 2:
        remedy = "take neighbours, such as 0 and 1, or 26 and 27"
        yield ("sda", "scl"), f"GP{sda} and GP{scl} are on different I2C buses: {remedy}."
