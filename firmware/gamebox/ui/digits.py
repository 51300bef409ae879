"""Digits as large as the display allows, drawn from bars."""

from framebuf import FrameBuffer

WIDTH = 128  # of the display
# From bit 0: top, upper right, lower right, bottom, lower left, upper left, middle.
_BARS = b"\x3f\x06\x5b\x4f\x66\x6d\x7d\x07\x7f\x6f\x79\x50"
_SIGNS = "0123456789Er"


def big(frame: FrameBuffer, text: str, top: int, height: int, middle: int = WIDTH // 2) -> None:
    """Centred. Beside digits, `text` may hold a colon, a minus sign and the letters of Err."""
    colons, minuses = text.count(":"), text.count("-")
    count = len(text) - colons - minuses
    bar = height // 8 if count + minuses <= 5 else 3
    gap = 4 if count + minuses <= 4 else 3
    fixed = (colons + 2 * minuses) * bar + (len(text) - 1) * gap
    width = min(height * 4 // 7, (WIDTH - fixed) // count)
    x = (2 * middle - fixed - count * width) // 2
    fill = frame.fill_rect
    for sign in text:
        if sign == ":":
            fill(x, top + height // 4, bar, bar, 1)
            fill(x, top + height - height // 4 - bar, bar, bar, 1)
            x += bar + gap
        elif sign == "-":
            fill(x, top + (height - bar) // 2, 2 * bar, bar, 1)
            x += 2 * bar + gap
        else:
            _sign(frame, sign, x, top, width, height, bar)
            x += width + gap


def _sign(frame: FrameBuffer, sign: str, x: int, y: int, width: int, height: int, bar: int) -> None:
    fill = frame.fill_rect
    if sign == "1":
        stem = x + (width - bar) // 2
        fill(stem, y, bar, height, 1)
        fill(stem - bar, y + 1, bar, bar, 1)
        fill(x + 2, y + height - bar, width - 4, bar, 1)
        return
    bars = _BARS[_SIGNS.index(sign)]
    middle, right = y + (height - bar) // 2, x + width - bar
    upper, lower = middle + bar - y - 2, y + height - middle - 2
    # Each bar stops a pixel short, which rounds the corners.
    for bit, level in ((1, y), (64, middle), (8, y + height - bar)):
        if bars & bit:
            fill(x + 1, level, width - 2, bar, 1)
    for bit, side in ((32, x), (2, right)):
        if bars & bit:
            fill(side, y + 1, bar, upper, 1)
    for bit, side in ((16, x), (4, right)):
        if bars & bit:
            fill(side, middle + 1, bar, lower, 1)
