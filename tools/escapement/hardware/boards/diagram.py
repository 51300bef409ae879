"""The wiring picture: the Pico from above, the parts beside it, and a line for each wire."""

from collections.abc import Iterator

from escapement.hardware.boards import prop_sketches, sketches
from escapement.hardware.boards.pins import HEADER
from escapement.hardware.boards.sketches import box, dot, label, line
from escapement.hardware.boards.wires import Wire, wires
from escapement.hardware.boards.wiring import Wiring

WIDTH = 1160
MIDDLE = WIDTH // 2
HALF_BOARD = 92
PITCH = 28
LANE = 9
PANEL = 316
TERMINAL_PITCH = 26
BOARD_HEIGHT = 19 * PITCH

# Each part's side (-1 is left), its panel's top and height, and the height of its first terminal.
PLACES = {
    "display": (-1, -70, 186, 44),
    "keypad": (-1, 140, 320, 60),
    "batteries": (1, -70, 290, 44),
    "buzzer": (1, 370, 180, 44),
}
POWER_COLOURS = {"GND": "#222222", "3V3": "#d62828", "VSYS": "#d62828"}
SIGNAL_COLOURS = ("#1d6fd1", "#e08a00", "#1b9448", "#8a3fc4", "#8c5a2b", "#0b9aa8", "#d1458f")


def draw_wiring(wiring: Wiring) -> str:
    """An SVG file."""
    with_props = wires(wiring)
    every = [wire for wire in with_props if wire.part in PLACES]
    crossing = [wire for wire in every if _pin_at(wire.pin)[0] != PLACES[wire.part][0]]
    over = [wire for wire in crossing if wire.pin_name == "3V3"]
    under = [wire for wire in crossing if wire not in over]
    shapes = [*_pico({wire.pin for wire in with_props}), *_panels(wiring)]
    for index, wire in enumerate(every):
        side, top, _, first = PLACES[wire.part]
        row = [each for each in every if each.part == wire.part].index(wire)
        end = MIDDLE + side * (MIDDLE - 20 - PANEL), top + first + row * TERMINAL_PITCH
        around = None
        if wire in over:
            around = len(under), -62
        elif wire in under:
            around = under.index(wire), BOARD_HEIGHT + 34 + LANE * under.index(wire)
        colour = POWER_COLOURS.get(wire.pin_name, SIGNAL_COLOURS[index % len(SIGNAL_COLOURS)])
        shapes += _wire(wire, end, around, colour)
    bottom = BOARD_HEIGHT + 62 + LANE * len(under)
    note = "Each wire bears the number of its pin on the Pico. Lines that cross do not touch."
    shapes.append(label(MIDDLE, bottom, note, size=15))
    height = bottom + 110
    for index, prop in enumerate(wiring.outputs + wiring.inputs):
        row, column = divmod(index, 3)
        x = 20 + column * (prop_sketches.WIDTH + 20)
        y = bottom + 24 + row * (prop_sketches.HEIGHT + 20)
        sketch = prop_sketches.panel(prop, with_props)
        shapes += [f'<g transform="translate({x} {y})">', *sketch, "</g>"]
        height = y + prop_sketches.HEIGHT + 110
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 -90 {WIDTH} {height}" '
            f'width="{WIDTH}" height="{height}" font-family="DejaVu Sans, Arial, sans-serif">',
            box(0, -90, WIDTH, height, "white", radius=0),
            *shapes,
            "</svg>\n",
        ]
    )


def _pin_at(pin: int) -> tuple[int, int]:
    """A header pin's side and height."""
    return (-1, (pin - 1) * PITCH) if pin <= 20 else (1, (40 - pin) * PITCH)


def _pico(used: set[int]) -> Iterator[str]:
    yield box(MIDDLE - HALF_BOARD - 14, -22, 2 * HALF_BOARD + 28, BOARD_HEIGHT + 44, "#17663a")
    yield box(MIDDLE - 26, -44, 52, 32, "#c9ccd1", radius=3)
    yield label(MIDDLE, -23, "USB")
    turned = label(0, 0, "Pico, chips facing you", colour="#bfe0cc", size=15)
    yield f'<g transform="translate({MIDDLE + 5} {BOARD_HEIGHT // 2}) rotate(-90)">{turned}</g>'
    for pin, name in enumerate(HEADER, 1):
        side, y = _pin_at(pin)
        x = MIDDLE + side * HALF_BOARD
        yield dot(x, y, 11, "#ffd75e" if pin in used else "#8fb39d")
        yield label(x, y + 4, str(pin), size=11)
        yield label(
            x - side * 16,
            y + 5,
            name,
            anchor="start" if side < 0 else "end",
            colour="white" if pin in used else "#8fb39d",
            bold=pin in used,
        )


def _panels(wiring: Wiring) -> Iterator[str]:
    contents = {
        "display": (f"{wiring.display.upper()} display", sketches.display()),
        "keypad": (f"{wiring.keypad} keypad", sketches.keypad(len(wiring.columns))),
        "batteries": ("Batteries (optional)", sketches.batteries()),
        "buzzer": ("Passive piezo buzzer", sketches.buzzer()),
    }
    for part, (title, sketch) in contents.items():
        side, top, height, _ = PLACES[part]
        yield f'<g transform="translate({20 if side < 0 else WIDTH - 20 - PANEL} {top})">'
        yield box(0, 0, PANEL, height, "#f1f2f4")
        yield label(14, 24, title, anchor="start", size=16, bold=True)
        yield from sketch
        yield "</g>"


def _wire(
    wire: Wire, end: tuple[int, int], around: tuple[int, int] | None, colour: str
) -> Iterator[str]:
    """`around` is the lane and height by which a wire gets to the far side of the board."""
    side, y = _pin_at(wire.pin)
    path = f"M {MIDDLE + side * (HALF_BOARD + 11)} {y}"
    reach = HALF_BOARD + 30
    if around:
        lane, y = around
        reach += LANE * lane
        side = -side
        path += f" H {MIDDLE - side * reach} V {y}"
    start = MIDDLE + side * reach
    bend = (start + end[0]) // 2
    path += f" H {start} C {bend} {y} {bend} {end[1]} {end[0]} {end[1]}"
    yield f'<g class="wire"><title>{wire.part} {wire.terminal}</title>'
    yield line(path, "white", 7)
    yield line(path, colour, 4)
    yield dot(*end, 11, colour)
    yield label(end[0], end[1] + 4, str(wire.pin), colour="white", size=11, bold=True)
    if side < 0:  # the sketches on the right draw their own terminals
        yield label(end[0] - 16, end[1] + 5, wire.terminal, anchor="end")
    yield "</g>"
