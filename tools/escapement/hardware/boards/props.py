"""The props of a wiring: `[outputs.NAME]` and `[inputs.NAME]` in a board file."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from escapement.adventure.notation.limits import FLAG_NAME
from escapement.hardware.boards.settings import (
    READERS,
    Problem,
    read_pin,
    read_settings,
    read_yes_or_no,
)
from gamebox.drivers.wiring import spare_pins

MODES = ("level", "pulse", "servo")
SHORTEST_PULSE, LONGEST_PULSE = 10, 5000


@dataclass(frozen=True)
class Output:
    flag: str
    pin: int
    mode: str = "level"
    invert: bool = False
    ms: int = 0
    angles: tuple[int, ...] = ()
    """At rest, and once its flag is set."""


@dataclass(frozen=True)
class Input:
    flag: str
    pin: int
    invert: bool = False
    """It is normally closed, and sets its flag by opening."""


def _mode(value: object) -> str:
    if (mode := str(value).strip().lower()) not in MODES:
        raise ValueError('must be "level", "pulse" or "servo"')
    return mode


def _ms(value: object) -> int:
    if type(value) is not int or not SHORTEST_PULSE <= value <= LONGEST_PULSE:
        raise ValueError(f"must be {SHORTEST_PULSE} to {LONGEST_PULSE} milliseconds, such as 300")
    return value


def _angles(value: object) -> tuple[int, ...]:
    angles = tuple(value) if isinstance(value, list) else ()
    if len(angles) != 2 or not all(type(each) is int and 0 <= each <= 180 for each in angles):
        raise ValueError("must be two angles from 0 to 180, at rest and released, such as [0, 90]")
    return angles


_SETTINGS: Mapping[str, Mapping[str, Callable[[object], object]]] = {
    "outputs": {
        "pin": read_pin,
        "mode": _mode,
        "invert": read_yes_or_no,
        "ms": _ms,
        "angles": _angles,
    },
    "inputs": {"pin": read_pin, "invert": read_yes_or_no},
}
_NEEDS = {"pulse": ("ms", "ms = 300"), "servo": ("angles", "angles = [0, 90]")}
SECTIONS = tuple(_SETTINGS)


def read_props(section: str, tables: object, problems: list[Problem]) -> tuple[Any, ...]:
    """The sound ones. What is wrong with the others is added to `problems`."""
    if not isinstance(tables, dict) or not all(isinstance(each, dict) for each in tables.values()):
        problems.append(((section,), f"Give each prop a heading, such as [{section}.chest]."))
        return ()
    props: dict[str, Output | Input] = {}
    for written, settings in tables.items():
        flag, before = written.lower(), len(problems)
        where = f"{section}.{flag}"
        if not flag.isidentifier() or len(flag) > FLAG_NAME:
            advice = f"Use up to {FLAG_NAME} letters, digits and _, as the adventure does."
            problems.append(((where,), f"`{written}` cannot be a flag. {advice}"))
        if flag in props:
            problems.append(((where,), f"There are two [{where}]: keep one."))
        for late in [name for name in settings if name.lower() in READERS]:
            advice = f"`{late}` belongs to the box, not to [{where}]: move it above the first [."
            problems.append(((f"{where}.{late.lower()}",), advice))
        own = {name: value for name, value in settings.items() if name.lower() not in READERS}
        values, _refused = read_settings(own, _SETTINGS[section], problems, where + ".")
        if len(problems) == before:
            problems += _misfits(where, values)
        if len(problems) == before:
            props[flag] = (Output if section == "outputs" else Input)(flag, **values)
    return tuple(props.values())


def _misfits(where: str, values: Mapping[str, Any]) -> Iterator[Problem]:
    if "pin" not in values:
        yield (where,), f"[{where}] needs a pin, such as pin = {spare_pins()[-1]}."
    for mode, (setting, example) in _NEEDS.items():
        if values.get("mode") == mode and setting not in values:
            yield (f"{where}.mode",), f"A {mode} needs `{setting}`, such as {example}."
        if values.get("mode") != mode and setting in values:
            yield (f"{where}.{setting}",), f'`{setting}` goes with mode = "{mode}".'
    if values.get("mode") == "servo" and values.get("invert"):
        yield (f"{where}.invert",), "A servo cannot be inverted: swap its two `angles`."


def as_tables(stored: object) -> object:
    """What /wiring.json lists, as a board file would have it."""
    if not isinstance(stored, list) or not all(isinstance(each, dict) for each in stored):
        return None
    return {
        str(each.get("flag")): {
            name: value
            for name, value in each.items()
            if name == "pin" or (name != "flag" and value)
        }
        for each in stored
    }


def prop_clashes(
    outputs: tuple[Output, ...], inputs: tuple[Input, ...], buzzer: int
) -> Iterator[Problem]:
    """Beyond two wires on one pin."""
    for setting, pin in prop_pins(outputs, inputs).items():
        if pin not in spare_pins():
            why = f"GP{pin} cannot have a prop, for a box that lost its wiring would drive it."
            yield (setting,), f"{why} Choose from 10-15, 17-22 and 26-28."
    servos = {f"outputs.{each.flag}.pin": each.pin for each in outputs if each.mode == "servo"}
    channels: dict[int, str] = {}
    for setting, pin in servos.items():
        # Two neighbours share a PWM slice, which has one frequency. Pins 16 apart share a signal.
        if pin // 2 % 8 == buzzer // 2 % 8:
            why = f"A servo on GP{pin} shares its PWM slice with the buzzer on GP{buzzer}"
            yield ("buzzer", setting), f"{why}, whose notes would move it: take another pin."
        elif (other := channels.setdefault(pin % 16, setting)) != setting:
            why = f"Servos on GP{servos[other]} and GP{pin} would get the same PWM signal"
            yield (other, setting), f"{why}: move one of them."


def prop_pins(outputs: tuple[Output, ...], inputs: tuple[Input, ...]) -> dict[str, int]:
    pins = {f"outputs.{each.flag}.pin": each.pin for each in outputs}
    return pins | {f"inputs.{each.flag}.pin": each.pin for each in inputs}
