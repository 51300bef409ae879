"""Colours, by name or in hexadecimal."""

import re

NAMED = {
    "red": "#dc4437",
    "orange": "#f28c28",
    "yellow": "#fad643",
    "lime": "#a5d24a",
    "green": "#46a14f",
    "teal": "#27a59b",
    "sky": "#8fd0f2",
    "blue": "#3a7bd8",
    "navy": "#27407a",
    "purple": "#9259c4",
    "pink": "#f59ac0",
    "brown": "#9a6336",
    "tan": "#d9ab6e",
    "cream": "#f8ecd0",
    "gold": "#eab63e",
    "copper": "#cc7744",
    "silver": "#c9d0d9",
    "grey": "#8b919b",
    "white": "#ffffff",
    "black": "#23252c",
}


def parse_colour(text: str) -> str:
    """As #rrggbb. Raises ValueError with a remedy."""
    name = text.lower().replace("gray", "grey")
    match = re.fullmatch("#?([0-9a-f]{6}|[0-9a-f]{3})", NAMED.get(name, name))
    if not match:
        raise ValueError(
            'Write a colour as "#5a4632", in quotes: a bare # starts a comment. '
            f"Or name one: {', '.join(NAMED)}."
        )
    return "#" + (match[1] if len(match[1]) == 6 else "".join(2 * digit for digit in match[1]))
