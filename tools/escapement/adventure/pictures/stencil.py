"""A drawing with nothing left but some numbers, each in its own colour, to see where they lie."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from xml.etree.ElementTree import Element, tostring

from escapement.adventure.pictures.bitmaps import Pixels
from escapement.adventure.pictures.svg import SVG, seen_texts

_PIECES = re.compile(r"(\{\{[^{}]*\}\}|\d+|\b[A-Z]\b)")
_INKED = re.compile(b"\xfe\x01(.)\xff", re.DOTALL)
_INKS = 256
_UNSEEN = {"visibility": "hidden", "text-rendering": "optimizeSpeed"}
_EFFECTS = ("opacity", "filter", "mask", "clip-path", "style", "background-color")
_FLAT = {"visibility": "visible", "fill-opacity": "1", "stroke": "none"}


@dataclass(frozen=True)
class Stencil:
    content: bytes
    numbers: list[str]
    """What each ink spells. One number may be written in several places."""


def cut_stencil(svg: Element, read: Callable[[str], tuple[str, bool]]) -> Stencil:
    """`read` gives what a piece of text prints, and whether it is wanted. `svg` is used up."""
    texts, numbers = seen_texts(svg), list[str]()
    for element in svg.iter():
        element.attrib = {key: each for key, each in element.items() if key not in _EFFECTS}
        element.attrib |= _UNSEEN

    def spans(words: str | None) -> list[Element]:
        made = []
        for piece in filter(None, _PIECES.split(words or "")):
            made.append(span := Element(f"{SVG}tspan"))
            span.text, is_wanted = read(piece)
            if is_wanted and len(numbers) < _INKS:
                span.attrib = _FLAT | {"fill": f"#fe01{len(numbers):02x}"}
                numbers.append(span.text)
        return made

    for part in [part for text in texts for part in text.iter()]:
        children, part.text = spans(part.text), None
        for child in part:
            children += child, *spans(child.tail)
            child.tail = None
        part[:] = children
    return Stencil(tostring(svg), numbers)


def dots_by_ink(drawn: Pixels) -> dict[int, set[int]]:
    """In a picture of a stencil, with alpha. Dots are counted in reading order."""
    dots = defaultdict(set)
    for found in _INKED.finditer(drawn.values):
        if found.start() % 4 == 0:
            dots[found[1][0]].add(found.start() // 4)
    return dots
