"""Small SVG drawings of the parts, each within its panel of the wiring picture."""

from collections.abc import Iterator

INK = "#222222"
KEYS = ("123A", "456B", "789C", "*0#D")


def box(x: int, y: int, width: int, height: int, fill: str, radius: int = 8) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>'


def dot(x: int, y: int, radius: int, fill: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def line(path: str, colour: str = INK, width: int = 3) -> str:
    stroke = f'stroke="{colour}" stroke-width="{width}" stroke-linejoin="round"'
    return f'<path d="{path}" fill="none" {stroke}/>'


def label(
    x: int,
    y: int,
    text: str,
    *,
    anchor: str = "middle",
    colour: str = INK,
    size: int = 13,
    bold: bool = False,
) -> str:
    style = f'font-size="{size}" fill="{colour}"' + (' font-weight="bold"' if bold else "")
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" {style}>{text}</text>'


def display() -> Iterator[str]:
    yield box(18, 38, 164, 112, "#1f4e96")
    yield box(28, 56, 144, 76, "#0b0d12", radius=2)
    yield label(100, 107, "60:00", colour="#d9f2ff", size=36, bold=True)
    yield label(18, 174, "Go by its labels: their order varies.", anchor="start")


def keypad(columns: int) -> Iterator[str]:
    yield box(18, 44, 164, 170, "#2a2c31")
    pitch = 152 // columns
    for row, keys in enumerate(KEYS):
        for column, key in enumerate(keys[:columns]):
            x, y = 27 + column * pitch, 53 + row * 39
            yield box(x, y, pitch - 6, 34, "#2f6fc0" if key.isdigit() else "#c43b3b", radius=5)
            yield label(x + pitch // 2 - 3, y + 23, key, colour="white", size=17)
    count = 4 + columns
    left = 100 - count * 7
    yield box(left, 214, count * 14, 36, "#d5d8dc", radius=0)
    yield box(left - 3, 250, count * 14 + 6, 24, "#2a2c31", radius=2)
    for index in range(count):
        x = left + 7 + index * 14
        yield line(f"M {x} 214 V 250", "#777777", 2)
        yield label(x, 267, str(index + 1), colour="white", size=12)
    yield label(18, 300, "Count from the left, keys facing you.", anchor="start")


def batteries() -> Iterator[str]:
    yield line(
        "M 0 44 H 40 V 70 H 60 M 120 70 H 190 L 226 54 M 230 70 H 280 V 200 H 250", "#d62828"
    )
    yield box(60, 59, 60, 22, INK, radius=4)
    yield box(66, 59, 8, 22, "#d5d8dc", radius=0)
    yield label(96, 102, "1N5817 diode,")
    yield label(96, 119, "stripe to the Pico")
    yield dot(190, 70, 4, INK)
    yield dot(230, 70, 4, INK)
    yield label(212, 102, "switch")
    yield line("M 0 70 H 20 V 200 H 60")
    yield box(60, 146, 190, 108, "#2a2c31")
    for cell in range(3):
        yield box(72, 154 + cell * 32, 166, 27, "#d9a441", radius=5)
        yield label(155, 173 + cell * 32, "AA")
    yield label(40, 222, "black")
    yield label(272, 222, "red")
    yield label(155, 276, "Three cells, never four.")


def buzzer() -> Iterator[str]:
    yield line("M 0 44 H 236 V 84")
    yield line("M 0 70 H 30 V 122 H 200", "#777777")
    yield box(64, 111, 70, 22, "#d9c08f")
    for x, band in ((76, "#d62828"), (90, "#d62828"), (104, "#6b3e1a")):
        yield box(x, 111, 7, 22, band, radius=0)
    yield label(99, 154, "220 Ω resistor")
    yield dot(236, 122, 40, INK)
    yield dot(236, 122, 6, "#8a8d93")
    yield label(209, 128, "+", colour="white", size=17)
