"""A drawing with nothing left but some numbers, each in its own colour, to see where they lie."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement, tostring

from escapement.adventure.model import Mark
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


def boxes(shape: tuple[float, float], marks: dict[str, Mark]) -> Stencil:
    """For numbers that are no text, by their labels: a box where the author says that each is."""
    scale = min(55 / shape[0], 66 / shape[1])  # to the millimetres of the whole picture in print
    width, height = shape[0] * scale, shape[1] * scale
    svg = Element(f"{SVG}svg", viewBox=f"0 0 {width} {height}")
    for ink, (label, mark) in enumerate(list(marks.items())[:_INKS]):
        tall = mark.size or 3
        wide, middle = 0.7 * tall * len(label), f"{width * mark.x / 100} {height * mark.y / 100}"
        box = {"x": -wide / 2, "y": -tall / 2, "width": wide, "height": tall}
        rect = SubElement(svg, f"{SVG}rect", {key: str(value) for key, value in box.items()})
        rect.set("transform", f"translate({middle}) rotate({mark.angle})")
        rect.attrib |= {"fill": f"#fe01{ink:02x}", "shape-rendering": "crispEdges"}
    return Stencil(tostring(svg), list(marks))


def dots_by_ink(drawn: Pixels) -> dict[int, set[int]]:
    """In a picture of a stencil, with alpha. Dots are counted in reading order."""
    dots = defaultdict(set)
    for found in _INKED.finditer(drawn.values):
        if found.start() % 4 == 0:
            dots[found[1][0]].add(found.start() // 4)
    return dots
