"""Landscapes. Below 70 per cent of the height, each has somewhere to stand or to float."""

from escapement.paper.deck.grounds.canvas import HEIGHT, WIDTH, Canvas
from escapement.paper.deck.paint import darker, lighter, mix


def meadow(canvas: Canvas, sky: str) -> None:
    _day(canvas, sky)
    canvas.hills(345, 26, mix("#7fbf8a", sky, 0.4), 480)
    canvas.hills(392, 20, canvas.fade("#8fcb6c", "#5fa552"))
    canvas.hills(448, 12, canvas.fade("#b4dc72", "#74b653"), 800)
    _tufts(canvas, "#4f9747")


def forest(canvas: Canvas, green: str) -> None:
    canvas.band(0, HEIGHT, canvas.halo(lighter(green, 0.8), lighter(green, 0.45), green))
    for count, girth, shade in ((9, 13, 0.42), (6, 22, 0.18)):
        for index in range(count):
            x = round((index + canvas.between(0.2, 0.8)) * WIDTH / count)
            side = 1 if index % 2 else -1
            fork = round(canvas.between(150, 290))
            canvas.line(f"M{x} 480Q{x + 9 * side} 250 {x} 0", lighter(green, shade), girth)
            bough = f"M{x} {fork}q{44 * side} -36 {52 * side} -{fork}"
            canvas.line(bough, lighter(green, shade), girth / 2.4)
    for level, leaves in ((52, green), (0, darker(green, 0.28))):
        for x in range(-10, WIDTH + 50, 48):
            canvas.oval(x, level + canvas.between(-22, 22) + abs(x - 275) / 9, 52, 50, leaves)
    canvas.band(0, 22, darker(green, 0.28))
    for x in range(0, WIDTH + 40, 52):
        canvas.oval(x, 442 + canvas.between(-16, 14), 46, 44, darker(green, 0.08))
    canvas.hills(452, 7, canvas.fade(mix(green, "#d5e07a", 0.6), mix(green, "#5d8f45", 0.6)))
    _tufts(canvas, darker(green, 0.2))


def beach(canvas: Canvas, sky: str) -> None:
    _day(canvas, sky)
    canvas.band(310, 480, canvas.fade("#2c8fc4", "#7fdad8"))
    _ripples(canvas, 322, 410, 16)
    canvas.hills(432, 8, "#f4fcfa", 260)
    canvas.hills(452, 7, canvas.fade("#f8e6b4", "#e8c687"), 420)
    canvas.specks(120, 480, HEIGHT, "#c9a25f", 1.6)


def sea(canvas: Canvas, sky: str) -> None:
    _day(canvas, sky)
    water = mix("#2b86c4", sky, 0.15)
    canvas.band(350, HEIGHT, canvas.fade(lighter(water, 0.35), water))
    for step in range(5):
        shade = darker(lighter(water, 0.2), 0.08 * step)
        paint = canvas.fade(lighter(shade, 0.12), darker(shade, 0.15))
        canvas.hills(392 + 54 * step, 3 + 1.6 * step, paint, 110 + 26 * step)
    _ripples(canvas, 362, 650, 22)


def underwater(canvas: Canvas, water: str) -> None:
    canvas.band(0, HEIGHT, canvas.fade(lighter(water, 0.5), water, darker(water, 0.35)))
    for x, width in ((40, 40), (150, 64), (290, 30), (380, 56)):
        canvas.fill(f"M{x} 0h{width}l{130 + width} 560h-{2.2 * width}Z", "#ffffff", 0.07)
    canvas.specks(50, 20, 480, lighter(water, 0.6), 2.2)
    canvas.hills(480, 28, darker(water, 0.3), 330)
    canvas.hills(548, 12, canvas.fade(mix("#ecd9a0", water, 0.25), mix("#b79d68", water, 0.35)))
    canvas.specks(60, 580, HEIGHT, darker(water, 0.2), 1.6)


def desert(canvas: Canvas, sky: str) -> None:
    canvas.band(0, 460, canvas.fade(sky, mix(sky, "#ffe9b8", 0.7), "#fff3d2"))
    canvas.hills(352, 24, canvas.fade("#e2a061", "#c9834c"), 430)
    canvas.hills(405, 22, canvas.fade("#f0bd76", "#d3904f"))
    canvas.hills(455, 14, canvas.fade("#fadc9c", "#e6b16c"), 900)
    marks = "".join(f"M{x} {y}q22 -7 44 0t44 0" for x, y in canvas.scatter(14, 495, 650))
    canvas.line(marks, "#c9904f", 2, 0.45)


def snow(canvas: Canvas, sky: str) -> None:
    canvas.band(0, 470, canvas.fade(sky, lighter(sky, 0.75)))
    canvas.fill("M0 370L95 255 170 335 300 205 410 330 475 275 550 350V470H0Z", lighter(sky, 0.85))
    shaded = "M95 255L170 335 215 440 120 440ZM300 205L410 330 440 440H335L285 300ZM475 275"
    canvas.fill(f"{shaded}L550 350V440H500Z", lighter(sky, 0.3))
    canvas.hills(405, 16, canvas.fade("#eef4fb", mix(sky, "#ffffff", 0.2)))
    canvas.hills(456, 12, canvas.fade("#ffffff", mix(sky, "#ffffff", 0.7)), 800)
    canvas.specks(110, 0, 430, "#ffffff", 3)


def night(canvas: Canvas, sky: str) -> None:
    canvas.band(0, 480, canvas.fade(darker(sky, 0.5), sky, mix(sky, "#c79ab8", 0.5)))
    canvas.specks(110, 0, 350, "#fff6d8", 1.7)
    canvas.hills(385, 24, darker(sky, 0.15), 480)
    canvas.hills(448, 13, canvas.fade(mix(sky, "#4f9a8c", 0.55), darker(sky, 0.35)), 800)
    _tufts(canvas, darker(sky, 0.45))


def space(canvas: Canvas, haze: str) -> None:
    canvas.band(0, HEIGHT, canvas.halo(lighter(haze, 0.12), darker(haze, 0.35), darker(haze, 0.8)))
    canvas.specks(220, 0, HEIGHT, "#c9d4ff", 1.1)
    canvas.specks(50, 0, HEIGHT, "#fff6d8", 2.2)


def _day(canvas: Canvas, sky: str) -> None:
    canvas.band(0, 470, canvas.fade(sky, lighter(sky, 0.5), lighter(sky, 0.9)))
    wisps = "M-20 128H130M50 108H190M380 196H570M330 218H470M410 62H500"
    canvas.line(wisps, "#ffffff", 24, 0.3)


def _tufts(canvas: Canvas, colour: str) -> None:
    blades = "M{0} {1}l-6 -10M{0} {1}m4 0l0 -14M{0} {1}m8 0l6 -10"
    canvas.line(
        "".join(blades.format(*at) for at in canvas.scatter(20, 495, 655)), colour, 2.4, 0.6
    )


def _ripples(canvas: Canvas, top: int, foot: int, count: int) -> None:
    ripples = "".join(f"M{x} {y}q9 5 18 0q9 5 18 0" for x, y in canvas.scatter(count, top, foot))
    canvas.line(ripples, "#ffffff", 2.2, 0.45)
