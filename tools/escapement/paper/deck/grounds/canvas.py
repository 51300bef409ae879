"""The few strokes that grounds are painted with, in tenths of a millimetre."""

import math
import random

WIDTH, HEIGHT = 550, 660


class Canvas:
    """No filters: a PDF would hold them as coarse bitmaps."""

    def __init__(self, seed: str) -> None:
        self.between = random.Random(seed).uniform
        self._parts: list[str] = []

    def svg(self) -> bytes:
        opening = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">'
        return f"{opening}{''.join(self._parts)}</svg>".encode()

    def fade(self, *colours: str) -> str:
        """A paint that runs through the colours from the top of a shape to its foot."""
        return self._gradient("linearGradient", 'x2="0" y2="1"', colours)

    def halo(self, *colours: str) -> str:
        """A paint that runs through the colours from the middle outwards."""
        return self._gradient("radialGradient", 'cy=".46" r=".75"', colours)

    def fill(self, path: str, paint: str, opacity: float = 1) -> None:
        self._parts.append(f'<path d="{path}" fill="{paint}" fill-opacity="{opacity:.2f}"/>')

    def line(self, path: str, colour: str, width: float, opacity: float = 1) -> None:
        self._parts.append(
            f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:.1f}" '
            f'stroke-opacity="{opacity:.2f}" stroke-linecap="round"/>'
        )

    def band(self, top: float, foot: float, paint: str, opacity: float = 1) -> None:
        self.fill(f"M0 {top}H{WIDTH}V{foot}H0Z", paint, opacity)

    def block(self, x: float, y: float, size: tuple[float, float], paint: str, round_: int) -> None:
        self._parts.append(
            f'<rect x="{x:.0f}" y="{y:.0f}" width="{size[0]:.0f}" height="{size[1]:.0f}" '
            f'rx="{round_}" fill="{paint}"/>'
        )

    def oval(self, x: float, y: float, a: float, b: float, paint: str, opacity: float = 1) -> None:
        self._parts.append(
            f'<ellipse cx="{x:.0f}" cy="{y:.0f}" rx="{a:.1f}" ry="{b:.1f}" fill="{paint}" '
            f'fill-opacity="{opacity:.2f}"/>'
        )

    def hills(self, level: float, swell: float, paint: str, length: float = 600) -> None:
        """Fills all that lies under a rolling line."""
        phase = self.between(0, math.tau)
        points = []
        for x in range(0, WIDTH + 1, 5):
            turn = math.tau * x / length + phase
            points.append(
                f"{x} {level + swell * (math.sin(turn) + 0.3 * math.sin(2.3 * turn)):.1f}"
            )
        self.fill(f"M{'L'.join(points)}V{HEIGHT}H0Z", paint)

    def scatter(self, count: int, top: float, foot: float) -> list[tuple[int, int]]:
        return [
            (round(self.between(0, WIDTH)), round(self.between(top, foot))) for _ in range(count)
        ]

    def specks(self, count: int, top: float, foot: float, colour: str, size: float = 2) -> None:
        """One path, as each shape costs the typesetter memory."""
        for share, opacity in ((0.6, 0.45), (1, 0.75)):
            dots = "".join(f"M{x} {y}h.1" for x, y in self.scatter(count // 2, top, foot))
            self.line(dots, colour, 2 * size * share, opacity)

    def _gradient(self, kind: str, shape: str, colours: tuple[str, ...]) -> str:
        name = f"g{len(self._parts)}"
        stops = "".join(
            f'<stop offset="{index / (len(colours) - 1):.2f}" stop-color="{colour}"/>'
            for index, colour in enumerate(colours)
        )
        self._parts.append(f'<{kind} id="{name}" {shape}>{stops}</{kind}>')
        return f"url(#{name})"
