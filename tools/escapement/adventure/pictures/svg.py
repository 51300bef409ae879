"""Where an editor and the renderer would show an SVG differently, or its text cannot be seen."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from escapement.adventure.pictures.bitmaps import BadArt

SVG = "{http://www.w3.org/2000/svg}"

Style = dict[str, str]

_STORES = {f"{SVG}{name}" for name in ("defs", "symbol", "pattern", "mask", "clipPath", "marker")}
_REFERENCE = re.compile(r"#([^\s)'\"]+)")
_ZERO = re.compile(r"[0.]+[a-z%]*")
_INHERITED = ("visibility", "fill", "fill-opacity", "stroke", "stroke-opacity", "font-size")
_FLOWED = "In Inkscape, select it and choose Text > Convert to Text"


def drop_unseen(svg: Element) -> None:
    """Removes hidden layers: what they hold, or link to, is no part of the card."""
    sheet, wanted = _sheet(svg), _references(svg)
    for parent in svg.iter():
        for child in list(parent):
            style = _style(child, sheet)
            unseen = style.get("display") == "none" or _is_zero(style.get("opacity"))
            if unseen and not any(each.get("id") in wanted for each in child.iter()):
                tail = child.tail
                child.clear()
                child.tag, child.tail = f"{SVG}desc", tail


def refuse_unprintable(svg: Element) -> None:
    """The renderer skips these without a word."""
    sheet = _sheet(svg)
    # A switch offers plain text after the HTML, and the renderer takes that.
    covered = {
        child
        for switch in svg.iter(f"{SVG}switch")
        if any(each.tag != f"{SVG}foreignObject" for each in switch)
        for child in switch
        if {"requiredFeatures", "requiredExtensions"} & set(child.keys())
    }
    for element in svg.iter():
        name = element.tag.removeprefix(SVG)
        if name == "foreignObject" and element not in covered and len(element):
            raise BadArt(
                "has HTML in a foreignObject, which cannot be printed. Export it with plain SVG "
                "text, or as a PNG"
            )
        if name in ("meshgradient", "hatch"):
            raise BadArt(f"has a {name}, which cannot be printed. Export it as a PNG")
        if name not in ("flowRoot", "textArea", "text"):
            continue
        words = " ".join("".join(element.itertext()).split())
        wraps = {"shape-inside", "inline-size"} & _style(element, sheet).keys()
        # Inkscape 1 also writes where each wrapped line goes.
        has_lines = any("y" in line.attrib for line in element)
        if words and (name != "text" or (wraps and not has_lines)):
            raise BadArt(f"has flowed text, `{words[:30]}`, which cannot be printed. {_FLOWED}")


def seen_texts(svg: Element) -> list[Element]:
    """The text elements that leave ink, each once."""
    sheet = _sheet(svg)
    by_id = {element.get("id"): element for element in svg.iter()}
    waiting: list[tuple[Element, Style]] = [(svg, {})]
    visited: set[Element] = set()
    seen = []
    while waiting:
        element, outer = waiting.pop()
        own = _style(element, sheet)
        if element in visited or own.get("display") == "none" or _is_zero(own.get("opacity")):
            continue
        visited.add(element)
        style = outer | {key: own[key] for key in _INHERITED if key in own}
        waiting += ((by_id[name], style) for name in _links(element) if name in by_id)
        if element.tag != f"{SVG}text":
            waiting += ((child, style) for child in reversed(element) if child.tag not in _STORES)
        elif any(_leaves_ink(style | _style(part, sheet)) for part in element.iter()):
            seen.append(element)
    return seen


def _leaves_ink(style: Style) -> bool:
    if style.get("visibility") in ("hidden", "collapse") or _is_zero(style.get("font-size")):
        return False
    return any(
        style.get(paint, usual) not in ("none", "transparent")
        and not _is_zero(style.get(f"{paint}-opacity"))
        for paint, usual in (("fill", "black"), ("stroke", "none"))
    )


def _is_zero(value: str | None) -> bool:
    return _ZERO.fullmatch(value or "") is not None


def _links(element: Element) -> Iterator[str]:
    for key, value in element.items():
        if "url(" in value or (key.endswith("href") and value.startswith("#")):
            yield from _REFERENCE.findall(value)


def _references(svg: Element) -> set[str]:
    in_sheets = (_REFERENCE.findall(style.text or "") for style in svg.iter(f"{SVG}style"))
    return {name for element in svg.iter() for name in _links(element)}.union(*in_sheets)


def _sheet(svg: Element) -> dict[str, Style]:
    """By selector. Editors write only the simple ones: a tag, .class or #id."""
    sheet: dict[str, Style] = {}
    for style in svg.iter(f"{SVG}style"):
        for rule in (style.text or "").split("}"):
            selectors, _, declarations = rule.rpartition("{")
            for selector in selectors.split(","):
                sheet.setdefault(selector.strip(), {}).update(_declared(declarations))
    return sheet


def _style(element: Element, sheet: dict[str, Style]) -> Style:
    classes = (f".{name}" for name in element.get("class", "").split())
    style = dict(element.attrib)
    for selector in (element.tag.removeprefix(SVG), *classes, f"#{element.get('id')}"):
        style |= sheet.get(selector, {})
    return style | _declared(element.get("style", ""))


def _declared(declarations: str) -> Style:
    pairs = (each.partition(":") for each in declarations.split(";"))
    return {key.strip(): value.replace("!important", "").strip() for key, _, value in pairs}
