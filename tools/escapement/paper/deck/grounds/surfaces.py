"""Flat things, for an object to lie on or a sign to hang on."""

import math

from escapement.paper.deck.grounds.canvas import HEIGHT, WIDTH, Canvas
from escapement.paper.deck.paint import darker, lighter


def wood(canvas: Canvas, colour: str) -> None:
    canvas.band(0, HEIGHT, canvas.halo(lighter(colour, 0.3), colour, darker(colour, 0.35)))
    for shade in (darker(colour, 0.45), lighter(colour, 0.45)):
        grain = "".join(
            f"M{x - 90} {y}q60 {canvas.between(-5, 5):.0f} 120 0t{canvas.between(40, 150):.0f} 0"
            for x, y in canvas.scatter(55, 0, HEIGHT)
        )
        canvas.line(grain, shade, 1.5, 0.22)
    for y in range(110, HEIGHT, 147):
        canvas.line(f"M0 {y}H{WIDTH}", darker(colour, 0.6), 3.5, 0.7)
        canvas.line(f"M0 {y + 3}H{WIDTH}", lighter(colour, 0.5), 1.5, 0.4)


def bricks(canvas: Canvas, colour: str) -> None:
    masonry(canvas, colour, lighter(darker(colour, 0.1), 0.45), (100, 44), 3)


def masonry(canvas: Canvas, colour: str, mortar: str, size: tuple[int, int], round_: int) -> None:
    width, height = size
    canvas.band(0, HEIGHT, canvas.halo(mortar, darker(mortar, 0.35)))
    for row, y in enumerate(range(0, HEIGHT, height)):
        for x in range(-20 - row % 2 * width // 2, WIDTH, width):
            far = math.dist((x + width / 2, y + height / 2), (WIDTH / 2, 290)) / 430
            shade = darker(lighter(colour, canvas.between(0.12, 0.26)), min(0.5, 0.4 * far**2))
            canvas.block(x + 2, y + 2, (width - 5, height - 5), shade, round_)


def metal(canvas: Canvas, colour: str) -> None:
    canvas.band(0, HEIGHT, canvas.halo(lighter(colour, 0.5), colour, darker(colour, 0.35)))
    brushed = "".join(f"M{x - 100} {y}h200" for x, y in canvas.scatter(130, 0, HEIGHT))
    canvas.line(brushed, "#ffffff", 1, 0.13)
    for y in (50, HEIGHT - 50):
        canvas.line(f"M0 {y}H{WIDTH}", darker(colour, 0.55), 3)
        canvas.line(f"M0 {y + 3}H{WIDTH}", lighter(colour, 0.5), 1.5, 0.7)
    for y in (25, HEIGHT - 25):
        for x in range(0, WIDTH + 1, 55):
            canvas.oval(x + 1, y + 2, 7, 7, darker(colour, 0.55))
            canvas.oval(x, y, 6, 6, lighter(colour, 0.3))


def paper(canvas: Canvas, colour: str) -> None:
    edge = darker(colour, 0.2)
    canvas.band(0, HEIGHT, canvas.halo(lighter(colour, 0.55), lighter(colour, 0.2), edge))
    canvas.specks(160, 0, HEIGHT, darker(colour, 0.14), 1)
    canvas.line(f"M0 330H{WIDTH}M275 0V{HEIGHT}", edge, 2, 0.3)
    canvas.line(f"M0 332H{WIDTH}M277 0V{HEIGHT}", "#ffffff", 2, 0.35)


def cloth(canvas: Canvas, colour: str) -> None:
    canvas.band(0, HEIGHT, canvas.halo(lighter(colour, 0.22), colour, darker(colour, 0.45)))
    weave = "".join(f"M{x} 0l660 660M{x} 660l660 -660" for x in range(-660, WIDTH, 55))
    canvas.line(weave, darker(colour, 0.5), 3, 0.2)
    canvas.line(weave, lighter(colour, 0.6), 1, 0.25)


def glow(canvas: Canvas, colour: str) -> None:
    canvas.band(0, HEIGHT, canvas.halo(lighter(colour, 0.62), colour, darker(colour, 0.25)))

    def far(step: float) -> str:
        turn = math.tau * step / 18
        return f"{275 + 600 * math.cos(turn):.0f} {330 + 600 * math.sin(turn):.0f}"

    rays = "".join(f"M275 330L{far(ray + 0.25)}L{far(ray + 0.75)}Z" for ray in range(18))
    canvas.fill(rays, "#ffffff", 0.09)
