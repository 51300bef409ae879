"""Talking to a box over USB. Only `cable` and `ports` need a computer: the rest runs in a page."""
