"""The props' panels in the wiring picture. Their wires are numbered, and not drawn to the Pico."""

from collections.abc import Iterator
from html import escape

from escapement.hardware.boards.props import Input, Output
from escapement.hardware.boards.sketches import INK, box, dot, label, line
from escapement.hardware.boards.wires import Wire, part_of

WIDTH, HEIGHT = 360, 210
_RED = "#d62828"


def panel(prop: Output | Input, wires: list[Wire]) -> Iterator[str]:
    kind = prop.mode if isinstance(prop, Output) else "switch"
    yield box(0, 0, WIDTH, HEIGHT, "#f1f2f4")
    yield label(14, 24, escape(f"{prop.flag}: {kind}"), anchor="start", size=16, bold=True)
    if isinstance(prop, Input):
        yield from _switch()
    else:
        yield from _servo() if kind == "servo" else _module() if prop.invert else _transistor()
    for wire in wires:
        if wire.part == part_of(prop):
            y, colour = {"VBUS": (54, _RED), "GND": (170, INK)}.get(wire.pin_name, (120, "#e08a00"))
            yield f'<g class="wire"><title>{escape(wire.part)} {wire.terminal}</title>'
            yield dot(26, y, 11, colour)
            yield label(26, y + 4, str(wire.pin), colour="white", size=11, bold=True) + "</g>"


def _switch() -> Iterator[str]:
    yield line("M 26 120 H 150 L 196 100 M 200 120 H 260 V 170 H 26")
    yield dot(150, 120, 4, INK)
    yield dot(200, 120, 4, INK)
    yield label(175, 80, "Closing it sets the flag.")


def _three_wires(names: tuple[str, str, str], title: str) -> Iterator[str]:
    for name, y, colour in zip(names, (54, 120, 170), (_RED, "#e08a00", INK), strict=True):
        yield line(f"M 26 {y} H 220", colour)
        yield label(125, y - 8, name)
    yield box(220, 40, 120, 144, "#1f4e96")
    yield label(280, 117, title, colour="white", size=15)


def _servo() -> Iterator[str]:
    return _three_wires(("red: 5 V", "orange: signal", "brown: ground"), "servo")


def _module() -> Iterator[str]:
    yield from _three_wires(("VCC: 5 V", "IN, active low", "GND"), "module")
    yield label(WIDTH // 2, 202, "IN must suit 3.3 V. Add 4.7 kΩ from IN to pin 36.")


def _transistor() -> Iterator[str]:
    yield line("M 26 54 H 290 V 100 H 200", _RED)
    yield line("M 200 54 V 170 H 26")
    yield line("M 26 120 H 100 V 134 H 170", "#e08a00")
    yield box(160, 62, 80, 30, "#d9a441")
    yield label(200, 82, "lamp or coil", size=12)
    yield box(281, 62, 18, 32, INK, radius=4)
    yield box(281, 66, 18, 6, "#d5d8dc", radius=0)
    yield label(328, 76, "diode,", size=12)
    yield label(328, 91, "stripe up", size=12)
    yield box(160, 116, 80, 38, INK, radius=4)
    yield label(200, 140, "MOSFET", colour="white", size=12)
    for x, y, leg in ((178, 112, "drain"), (130, 128, "gate"), (226, 168, "source")):
        yield label(x, y, leg, size=12)
    yield label(WIDTH // 2, 198, "Add 10 kΩ from gate to source.")
