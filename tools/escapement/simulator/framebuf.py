"""Stands in for MicroPython's `framebuf`, as far as the firmware uses it."""

import functools

MONO_VLSB = 0


@functools.cache
def _masking(mask: int, lit: bool) -> bytes:
    return bytes(byte | mask if lit else byte & ~mask for byte in range(256))


class FrameBuffer:
    def __init__(
        self, buffer: bytearray | memoryview, width: int, height: int, format: int
    ) -> None:
        if format != MONO_VLSB or len(buffer) < width * ((height + 7) // 8):
            raise ValueError
        self._buffer = buffer
        self.width = width
        self.height = height

    def fill(self, colour: int) -> None:
        self.fill_rect(0, 0, self.width, self.height, colour)

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        left, right = max(0, x), min(self.width, x + width)
        top, bottom = max(0, y), min(self.height, y + height)
        if left >= right or top >= bottom:
            return
        rows = (1 << bottom) - (1 << top)
        for band in range(top // 8, (bottom + 7) // 8):
            span = slice(band * self.width + left, band * self.width + right)
            table = _masking(rows >> 8 * band & 255, bool(colour))
            self._buffer[span] = bytes(self._buffer[span]).translate(table)

    def pixel(self, x: int, y: int, colour: int) -> None:
        self.fill_rect(x, y, 1, 1, colour)

    def hline(self, x: int, y: int, width: int, colour: int) -> None:
        self.fill_rect(x, y, width, 1, colour)

    def vline(self, x: int, y: int, height: int, colour: int) -> None:
        self.fill_rect(x, y, 1, height, colour)

    def rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self.hline(x, y, width, colour)
        self.hline(x, y + height - 1, width, colour)
        self.vline(x, y, height, colour)
        self.vline(x + width - 1, y, height, colour)

    def line(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        """Each step along the longer side is rounded to the nearest pixel, halves onwards."""
        across, down = abs(x2 - x1), abs(y2 - y1)
        steps = max(across, down, 1)
        for step in range(steps + 1):
            x = (2 * across * step + steps) // (2 * steps)
            y = (2 * down * step + steps) // (2 * steps)
            self.pixel(x1 + x if x2 > x1 else x1 - x, y1 + y if y2 > y1 else y1 - y, colour)

    def ellipse(
        self, x: int, y: int, radius: int, other_radius: int, colour: int, filled: bool
    ) -> None:
        """Only a circle."""
        if radius != other_radius:
            raise NotImplementedError
        across, down = radius, 0
        while across >= down:
            for wide, high in ((across, down), (down, across)):
                for row in (y - high, y + high):
                    if filled:
                        self.hline(x - wide, row, 2 * wide + 1, colour)
                    else:
                        self.pixel(x - wide, row, colour)
                        self.pixel(x + wide, row, colour)
            down += 1
            if 2 * (across**2 + down**2 - radius**2) + 1 - 2 * across > 0:
                across -= 1

    def blit(
        self,
        source: "FrameBuffer",
        x: int,
        y: int,
        key: int = -1,
        palette: "FrameBuffer | None" = None,
    ) -> None:
        colours = (palette._buffer[0] & 1, palette._buffer[1] & 1) if palette else (0, 1)
        whole = (1 << source.height) - 1
        bands = range(max(0, y) // 8, (min(self.height, y + source.height) + 7) // 8)
        for column in range(max(0, -x), min(source.width, self.width - x)):
            ones = int.from_bytes(source._buffer[column :: source.width], "little") & whole
            for bits, colour in zip((whole ^ ones, ones), colours, strict=True):
                if colour == key or not bits:
                    continue
                placed = bits << y if y >= 0 else bits >> -y
                for band in bands:
                    at, mask = band * self.width + x + column, placed >> 8 * band & 255
                    self._buffer[at] = (
                        self._buffer[at] | mask if colour else self._buffer[at] & ~mask
                    )
