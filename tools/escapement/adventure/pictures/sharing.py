"""An author's picture files as they may be passed on: whole, but with no record of the place."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from escapement.adventure.pictures.art import MAX_BYTES, MOST_NESTED, as_link, held_in, read_file
from escapement.adventure.pictures.bitmaps import BadArt
from escapement.adventure.pictures.photos import darkroom
from escapement.adventure.pictures.svg import SVG, blank, is_svg, links_to_files, parse

_DRAWN = re.compile(
    r"[^{]|\{http://www\.w3\.org/(2000/svg|1999/(xlink|xhtml)|XML/1998/namespace)\}"
)
_LAYERS = re.compile(r".*(inkscape|sodipodi).*\}(label|groupmode|insensitive|role)$")
_PRIVATE = {"content"}
"""draw.io's `content` is the whole diagram again, with its photos as they were taken."""
_ON_A_COMPUTER = re.compile(r"file:|[/\\~]|[a-z]:", re.IGNORECASE)
_REMARK = re.compile(rb"<(!|\?(?!xml\s))")


def without_location(path: Path) -> bytes:
    """To be stored under the same name. Raises BadArt.

    A HEIC or an AVIF comes back as a JPEG or a PNG. Pictures are read by their content.
    """
    content = read_file(path)
    if path.suffix.lower() == ".svg":
        return _drawing_afresh(content, 0)
    return darkroom().afresh(content, MAX_BYTES)[0]


def _drawing_afresh(content: bytes, depth: int) -> bytes:
    """Editors note paths and names in comments, in metadata and in their own namespaces."""
    if depth > MOST_NESTED:
        raise BadArt(f"holds drawings more than {MOST_NESTED} deep")
    svg = parse(content)
    before = tostring(svg, "utf-8")
    for element in svg.iter():
        _strip(element)
    for element, attribute, link in links_to_files(svg):
        if (held := held_in(link)) is None:
            if _ON_A_COMPUTER.match(link):
                element.set(attribute, re.split(r"[/\\]", link)[-1])
        elif is_svg(held):
            element.set(attribute, as_link(_drawing_afresh(held, depth + 1), "svg+xml"))
        else:
            element.set(attribute, as_link(*darkroom().afresh(held, MAX_BYTES)))
    after: bytes = tostring(svg, "utf-8")
    return content if after == before and not _REMARK.search(content) else after


def _strip(element: Element) -> None:
    if element.tag == f"{SVG}metadata" or not _DRAWN.match(element.tag):
        blank(element)
    for name, value in element.items():
        is_a_path = name.endswith("}base") or (name.endswith("href") and value.startswith("file:"))
        is_own = name in _PRIVATE or not (_DRAWN.match(name) or _LAYERS.match(name))
        if is_own or (is_a_path and element.tag != f"{SVG}image"):
            del element.attrib[name]
