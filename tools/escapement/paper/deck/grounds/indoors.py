"""Places with a floor, which begins at 70 per cent of the height."""

from escapement.paper.deck.grounds.canvas import HEIGHT, WIDTH, Canvas
from escapement.paper.deck.grounds.surfaces import masonry
from escapement.paper.deck.paint import darker, lighter, mix

FLOOR = 462


def room(canvas: Canvas, wall: str) -> None:
    canvas.band(0, FLOOR, canvas.halo(lighter(wall, 0.4), lighter(wall, 0.1), darker(wall, 0.25)))
    canvas.line("".join(f"M{x} 0V{FLOOR}" for x in range(25, WIDTH, 50)), "#ffffff", 20, 0.1)
    canvas.band(0, 16, lighter(wall, 0.65))
    canvas.band(16, 22, "#000000", 0.12)
    canvas.band(FLOOR - 28, FLOOR, canvas.fade("#f6ecd6", "#d9c8a6"))
    canvas.line(f"M0 {FLOOR - 28}H{WIDTH}", darker(wall, 0.45), 2.5)
    _floor(canvas, "#c8935a", 46)


def cellar(canvas: Canvas, stone: str) -> None:
    masonry(canvas, stone, darker(stone, 0.4), (112, 66), 12)
    _floor(canvas, mix(stone, "#a8957a", 0.5), 110)
    joints = "".join(f"M0 {FLOOR + y}H{WIDTH}" for y in (36, 88, 160))
    canvas.line(joints, darker(stone, 0.5), 2.5, 0.5)


def cave(canvas: Canvas, rock: str) -> None:
    canvas.band(0, HEIGHT, canvas.halo(lighter(rock, 0.5), lighter(rock, 0.25), rock))
    for depth, (reach, shade) in enumerate(((170, 0.1), (100, 0.42))):
        teeth = "".join(
            f"L{x + 14} {reach * 0.45:.0f}L{x + 30} {reach * canvas.between(0.6, 1.25):.0f}"
            f"L{x + 46} {reach * 0.4:.0f}"
            for x in range(-20 * depth, WIDTH, 62)
        )
        canvas.fill(f"M0 0{teeth}V0Z", darker(rock, shade))
        for edge, inwards in ((0, 1), (WIDTH, -1)):
            wall = "".join(
                f"L{edge + inwards * reach * canvas.between(0.2, 0.5):.0f} {y}"
                for y in range(0, 600, 60)
            )
            canvas.fill(f"M{edge} 0{wall}H{edge}Z", darker(rock, shade))
    canvas.hills(FLOOR, 9, canvas.fade(lighter(rock, 0.25), darker(rock, 0.25)), 400)
    canvas.specks(50, FLOOR + 25, HEIGHT, darker(rock, 0.3), 3)


def _floor(canvas: Canvas, colour: str, board: int) -> None:
    canvas.band(FLOOR, HEIGHT, canvas.fade(darker(colour, 0.25), colour, lighter(colour, 0.08)))
    middle = WIDTH / 2
    joints = "".join(
        f"M{middle + step * board} {FLOOR}L{middle + step * board * 1.9} {HEIGHT}"
        for step in (each + 0.5 for each in range(-7, 7))
    )
    canvas.line(joints, darker(colour, 0.5), 2.5, 0.5)
    canvas.line(f"M0 {FLOOR}H{WIDTH}", darker(colour, 0.6), 3)
