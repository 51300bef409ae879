"""Reads an SVG, and tells what in it can be seen once its styles have become attributes."""

import re
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import DefusedXMLParser

from escapement.adventure.pictures.bitmaps import BadArt

SVG = "{http://www.w3.org/2000/svg}"
MAX_DEPTH = 100

_MOST_EXPANDED = 50_000_000
_STORES = {f"{SVG}{name}" for name in ("defs", "symbol", "pattern", "mask", "clipPath", "marker")}
_NOTES = {f"{SVG}{name}" for name in ("title", "desc", "metadata", "style", "script")}
_REFERENCE = re.compile(r"#([^\s)'\"]+)")
_ZERO = re.compile(r"[0.]+[a-z%]*")
_INHERITED = (
    *("visibility", "fill", "fill-opacity", "stroke", "stroke-opacity", "font-size"),
    *("font-family", "text-transform", "text-anchor", "direction"),
)

ElementTree.register_namespace("", SVG[1:-1])
ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")


def parse(content: bytes) -> Element:
    """Illustrator names its namespaces and styles with entities, so plain ones are allowed."""
    uses = content.count(b"&")

    def declare(_name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        if is_parameter or value is None or "&" in value or len(value) * uses > _MOST_EXPANDED:
            raise BadArt("declares XML entities that expand or fetch. Export it as plain SVG")

    reader = DefusedXMLParser(target=ElementTree.TreeBuilder())
    reader.parser.EntityDeclHandler = declare
    try:
        reader.feed(content)
        svg: Element = reader.close()
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise BadArt(f"is not well-formed SVG: {error}") from error
    if svg.tag != f"{SVG}svg":
        raise BadArt(f'does not begin with <svg xmlns="{SVG[1:-1]}">')
    level = [svg]
    for _ in range(MAX_DEPTH):
        level = [child for element in level for child in element]
    if level:
        raise BadArt(f"nests its elements more than {MAX_DEPTH} deep. Ungroup some")
    return svg


def is_svg(content: bytes) -> bool:
    return content[:200].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")


def links_to_files(svg: Element) -> Iterator[tuple[Element, str, str]]:
    """Each element that draws another picture, with the attribute and its value."""
    for element in svg.iter():
        for attribute, link in list(element.items()):
            is_link = attribute.rpartition("}")[2] == "href" and element.tag.startswith(SVG)
            idle = element.tag.removeprefix(SVG) in ("a", "script", "color-profile")
            if is_link and not idle and link.strip()[:1] not in ("#", ""):
                yield element, attribute, link.strip()


def blank(element: Element) -> None:
    """The text after it stays where it is."""
    tail = element.tail
    element.clear()
    element.tag, element.tail = f"{SVG}desc", tail


def drop_unseen(svg: Element) -> None:
    """Removes notes and hidden layers: what they hold, or link to, is no part of the card."""
    wanted = {name for element in svg.iter() for name in _links(element)}
    for parent in svg.iter():
        for child in parent:
            is_kept = parent.tag == f"{SVG}switch" or not _is_unseen(child)
            if child.tag in _NOTES or not (
                is_kept or any(each.get("id") in wanted for each in child.iter())
            ):
                blank(child)


def seen(svg: Element) -> Iterator[tuple[Element, dict[str, str]]]:
    """The elements that are drawn, each once, with the style of any text in them."""
    by_id = {element.get("id"): element for element in svg.iter()}
    waiting: list[tuple[Element, dict[str, str]]] = [(svg, {})]
    visited: set[Element] = set()
    while waiting:
        element, outer = waiting.pop()
        if element in visited or _is_unseen(element):
            continue
        visited.add(element)
        own = {key: value for key in _INHERITED if (value := element.get(key, "inherit"))}
        style = outer | {key: value for key, value in own.items() if value != "inherit"}
        yield element, style
        waiting += ((by_id[name], style) for name in _links(element) if name in by_id)
        waiting += ((child, style) for child in reversed(element) if child.tag not in _STORES)


def seen_texts(svg: Element) -> list[Element]:
    """The text elements that leave ink."""
    styles = dict(seen(svg))
    texts = (element for element in styles if element.tag == f"{SVG}text")
    return [
        text
        for text in texts
        if any(_leaves_ink(styles[part]) for part in text.iter() if part in styles)
    ]


def _is_unseen(element: Element) -> bool:
    return element.get("display") == "none" or _is_zero(element.get("opacity"))


def _leaves_ink(style: dict[str, str]) -> bool:
    if style.get("visibility") in ("hidden", "collapse") or _is_zero(style.get("font-size")):
        return False
    return any(
        not re.fullmatch(r"none|#\w{6}00", style.get(paint, usual))
        and not _is_zero(style.get(f"{paint}-opacity"))
        for paint, usual in (("fill", "black"), ("stroke", "none"))
    )


def _is_zero(value: str | None) -> bool:
    return _ZERO.fullmatch(value or "") is not None


def _links(element: Element) -> Iterator[str]:
    for key, value in element.items():
        if "url(" in value or (key.endswith("href") and value.startswith("#")):
            yield from _REFERENCE.findall(value)
