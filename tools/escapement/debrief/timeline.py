"""A team's game as a strip of SVG. Its width is the page's, so places are percentages."""

from collections.abc import Mapping
from html import escape

from escapement.debrief.course import Course, Sign
from gamebox.ui.words import minutes_and_seconds

_COLOURS = ("#a9cfee", "#fbd394", "#b4dfb0", "#e5c1e3", "#f6eea0", "#a5dfdb", "#f7bdb1", "#cfcbf0")
_STEPS = (1, 2, 5, 10, 15, 30, 60)  # minutes
_NARROWEST_LABEL = 1.4  # percent, for each character
# Each has a shape of its own, for a printer with no colour.
_SIGNS: dict[Sign, str] = {
    "wrong": '<path d="M-3-3 3 3M3-3-3 3" stroke="#b3261e" stroke-width="1.7"/>',
    "hint": '<circle r="3.4" fill="#fff" stroke="#14508c" stroke-width="1.6"/>',
    "solution": '<circle r="4.2" fill="#14508c"/>',
    "restart": '<path d="M-4-4H4L0 4Z" fill="#222"/>',
}


def colour(place: int) -> str:
    return _COLOURS[place % len(_COLOURS)]


def sign(kind: Sign) -> str:
    return f'<svg class="sign" viewBox="-6 -6 12 12" aria-hidden="true">{_SIGNS[kind]}</svg>'


def axis(longest: int, unit: str) -> str:
    step = next((each for each in _STEPS if longest <= 480 * each), 60 * (longest // 28_800 + 1))
    ticks = []
    for minute in range(0, longest // 60 + 1, step):
        x = 6000 * minute / longest
        anchor = "start" if not minute else "end" if x > 97 else "middle"
        label = minute or f"0 {escape(unit)}"
        ticks.append(
            f'<text x="{x:.2f}%" y="10" text-anchor="{anchor}">{label}</text>'
            f'<line x1="{x:.2f}%" x2="{x:.2f}%" y1="13" y2="18" stroke="#777"/>'
        )
    return f'<svg class="strip" height="18" aria-hidden="true">{"".join(ticks)}</svg>'


def strip(course: Course, longest: int, tags: Mapping[str, tuple[int, str]]) -> str:
    """`tags` has each puzzle's place and its short label, by key."""

    def at(second: int) -> float:
        return 100 * second / longest

    parts = [f'<rect y="13" width="{at(course.played):.2f}%" height="20" fill="#e8e8e8"/>']
    told = []
    for stretch in course.stretches:
        attempt, span = stretch.attempt, at(stretch.end - stretch.start)
        place, label = tags.get(attempt.lock.key, (0, ""))
        told.append(
            escape(f"{attempt.lock.name} {minutes_and_seconds(stretch.end - stretch.start)}")
        )
        look = f'fill="{colour(place)}" stroke="#fff"'
        if attempt.stood_here:
            look = f'fill="{colour(place)}" fill-opacity=".4" stroke="#222" stroke-dasharray="3 2"'
        parts.append(
            f'<rect x="{at(stretch.start):.2f}%" y="13" width="{span:.2f}%" height="20" {look}>'
            f"<title>{told[-1]}</title></rect>"
        )
        if span > _NARROWEST_LABEL * (len(label) + 0.5):
            middle = at(stretch.start) + span / 2
            parts.append(
                f'<text x="{middle:.2f}%" y="27" text-anchor="middle">{escape(label)}</text>'
            )
    for second, kind in course.signs:
        y = 39 if kind == "wrong" else 6
        parts.append(f'<svg x="{at(second):.2f}%" y="{y}">{_SIGNS[kind]}</svg>')
    spoken = ", ".join(told)
    return f'<svg class="strip" height="44" role="img" aria-label="{spoken}">{"".join(parts)}</svg>'
