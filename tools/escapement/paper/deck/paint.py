"""Sums on colours, which are written #rrggbb."""

from collections.abc import Iterable


def channels(colour: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(colour[1:]))


def written(rgb: Iterable[float]) -> str:
    return "#" + "".join(f"{round(channel):02x}" for channel in rgb)


def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(channels(colour), channels(other), strict=True)
    return written(mine + (theirs - mine) * share for mine, theirs in pairs)


def lighter(colour: str, share: float) -> str:
    return mix(colour, "#fffdf2", share)


def darker(colour: str, share: float) -> str:
    return mix(colour, "#140d1c", share)


def is_dark(colour: str) -> bool:
    red, green, blue = channels(colour)
    return 0.3 * red + 0.59 * green + 0.11 * blue < 70
