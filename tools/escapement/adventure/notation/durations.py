"""Durations as authors type them: `3:00`, `90s`, `3 min`."""

import re

from escapement.adventure.notation import limits

_CLOCK = re.compile(r"(?:(\d{1,3}):(?=[0-5]\d:))?(\d{1,6}):([0-5]\d)", re.ASCII)
_UNITS = re.compile(
    r"(?:(\d{1,6}) ?(?:h|hours?) ?)?(?:(\d{1,6}) ?(?:m|mins?|minutes?) ?)?"
    r"(?:(\d{1,9}) ?(?:s|secs?|seconds?))?",
    re.ASCII,
)
_SIGNS = {"+": 1, "-": -1, "−": -1, "–": -1}


def parse_duration(text: str, most: int = limits.SECONDS) -> int:
    """Seconds. Raises ValueError with a remedy."""
    typed = " ".join(text.lower().split())
    if typed.isdecimal():
        raise ValueError(f"`{typed}` could be minutes or seconds. Write {typed} min or {typed}s.")
    if typed[:1] in _SIGNS:
        raise ValueError(f"`{typed}` takes no sign here. Write it as 3:00, 90s or 3 min.")
    match = _CLOCK.fullmatch(typed) or _UNITS.fullmatch(typed)
    if not typed or not match:
        raise ValueError(f"`{typed}` is not a duration. Write it as 3:00, 90s or 3 min.")
    hours, minutes, seconds = (int(part or 0) for part in match.groups())
    total = hours * 3600 + minutes * 60 + seconds
    if total > most:
        raise ValueError(f"`{typed}` is too long. The limit is {most // 3600} hours.")
    return total


def parse_time_change(text: str) -> int:
    """Seconds gained, or lost if negative."""
    typed = text.strip()
    if typed[:1] in _SIGNS:
        return _SIGNS[typed[0]] * parse_duration(typed[1:])
    if parse_duration(typed):
        raise ValueError(f"`{typed}` needs a sign: +{typed} to gain time, -{typed} to lose it.")
    return 0
