"""What editors write that a browser draws and the renderer does not: it is mended, or refused."""

import re
from xml.etree.ElementTree import Element, SubElement

from escapement.adventure.pictures.bitmaps import BadArt
from escapement.adventure.pictures.css.values import PIXELS, UNPRINTABLE, tokens_of, unprintable
from escapement.adventure.pictures.svg import SVG, blank, seen

_HTML = "{http://www.w3.org/1999/xhtml}"
_FLOWED = "In Inkscape, select it and choose Text > Convert to Text"
_UNDRAWN = ("meshgradient", "hatch", "animate", "animateTransform", "animateMotion", "set")
_STYLED = ("b", "strong", "i", "em", "u", "s", "strike", "font", "sub", "sup", "img")
_CASES = {"uppercase": str.upper, "lowercase": str.lower}
_FAR_END = {"start": "end", "end": "start"}
_UNSTYLED = {
    **dict.fromkeys(("stroke", "stroke-dasharray", "marker-start", "marker-mid"), "none"),
    **dict.fromkeys(("marker-end", "text-transform"), "none"),
    **dict.fromkeys(("fill-opacity", "stroke-opacity", "stroke-width"), "1"),
    **dict.fromkeys(("font-style", "font-weight", "letter-spacing", "paint-order"), "normal"),
    "fill": "#000000",
    "color": "#000000",
    "fill-rule": "nonzero",
    "text-anchor": "start",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "direction": "ltr",
    "font-size": "16",
    "font-family": "serif",
}


def choose_branches(svg: Element) -> None:
    """Each `switch` keeps what a browser shows or, for HTML, a stand-in that says the same."""
    for switch in list(svg.iter(f"{SVG}switch")):
        offered = [child for child in switch if _is_offered(child)]
        if offered and offered[0].tag == f"{SVG}foreignObject" and offered[1:]:
            _refuse_cut_label(*offered[:2])
            del offered[0]
        switch.tag, switch[:] = f"{SVG}g", offered[:1]
    for element in svg.iter():
        if element.get("requiredExtensions", _HTML[1:-1]) != _HTML[1:-1]:
            blank(element)
        for condition in ("requiredFeatures", "requiredExtensions"):
            element.attrib.pop(condition, None)


def _is_offered(child: Element) -> bool:
    """Browsers take every `requiredFeatures` as met."""
    languages = re.findall(r"(?:^|,)\s*(\w+)", child.get("systemLanguage", "en"))
    is_drawn = child.tag.startswith(SVG) and child.tag not in (f"{SVG}desc", f"{SVG}title")
    is_known = child.get("requiredExtensions", _HTML[1:-1]) == _HTML[1:-1]
    return is_drawn and is_known and "en" in languages


def _refuse_cut_label(html: Element, stand_in: Element) -> None:
    """draw.io offers a picture of the label, or as much as fits on one plain line."""
    words, instead = ("".join(each.itertext()).split() for each in (html, stand_in))
    lines = [line for line in _lines(html).split("\n") if line.strip()]
    is_styled = any(each.tag.removeprefix(_HTML) in _STYLED for each in html.iter())
    is_styled |= any("color" in each.get("style", "") for each in _spans_within(html))
    is_plain = len(lines) <= max(1, sum("y" in each.attrib for each in stand_in.iter()))
    if stand_in.tag == f"{SVG}image" and "{{" not in "".join(words):
        return
    if (words and "".join(words) != "".join(instead)) or is_styled or not is_plain:
        raise BadArt(
            f"has the label `{' '.join(' '.join(lines).split())[:40]}` in HTML, which cannot be "
            "printed whole. In draw.io, select all, untick Word Wrap and Formatted Text under "
            "Text, and export it again. Or export a PNG"
        )


def _spans_within(html: Element) -> list[Element]:
    """Those that set only a part of the label apart."""
    whole = "".join(html.itertext()).strip()
    return [each for each in html.iter(f"{_HTML}span") if "".join(each.itertext()).strip() != whole]


def _lines(html: Element) -> str:
    inside = (html.text or "").replace("\n", " ")
    inside += "".join(_lines(child) + (child.tail or "").replace("\n", " ") for child in html)
    is_block = html.tag.removeprefix(_HTML) in ("br", "div", "p", "li", "td", "h1", "h2", "h3")
    return f"\n{inside}\n" if is_block else inside


def refuse_unprintable(svg: Element) -> None:
    """The renderer skips these without a word."""
    stretched: set[Element] = set()
    for element, _ in seen(svg):
        name = element.tag.removeprefix(SVG)
        if name == "foreignObject" and len(element):
            raise _html(element)
        if used := element.get(UNPRINTABLE):
            raise unprintable(used)
        if name in _UNDRAWN:
            raise unprintable(f"<{name}>")
        is_moved = "transform" in element.attrib
        if is_moved and element.get("transform-box", "view-box") != "view-box":
            raise unprintable(f"transform-box: {element.get('transform-box')}")
        if element in stretched or re.search("scale|matrix", element.get("transform", "")):
            stretched.update(element)
            if element.get("vector-effect") == "non-scaling-stroke":
                raise unprintable("vector-effect: non-scaling-stroke")
        if name not in ("flowRoot", "textArea", "text"):
            continue
        words = " ".join("".join(element.itertext()).split())
        wraps = {"shape-inside", "inline-size"} & set(element.keys())
        # Inkscape 1 also writes where each wrapped line goes.
        has_lines = any("y" in line.attrib for line in element)
        if words and (name != "text" or (wraps and not has_lines)):
            raise BadArt(f"has flowed text, `{words[:30]}`, which cannot be printed. {_FLOWED}")


def _html(foreign: Element) -> BadArt:
    styles = " ".join(each.get("style", "") for each in foreign.iter())
    effects = {"backdrop-filter": "a background blur", "conic-gradient": "an angular gradient"}
    if effect := next((said for written, said in effects.items() if written in styles), None):
        return BadArt(f"has {effect}, which cannot be printed. Remove that, or export a PNG")
    return BadArt(
        "has HTML in a foreignObject, which cannot be printed. Export it with plain SVG text, or "
        "as a PNG"
    )


def nest(inner: Element, image: Element, prefix: str) -> None:
    """Puts a drawing in the place of the `image` that shows it, where its text would be lost."""
    for element in inner.iter():
        for key, value in list(element.items()):
            if key == "id":
                element.set(key, prefix + value)
            elif "url(" in value or key.endswith("href"):
                element.set(key, re.sub(r"^#|(?<=url\()#", f"#{prefix}", value))
    own = [_pixels(inner.attrib.pop(side, "")) for side in ("width", "height")]
    if all(own) and "viewBox" not in inner.attrib:
        inner.set("viewBox", f"0 0 {own[0]} {own[1]}")
    usual = {"x": "0", "y": "0", "width": str(own[0] or "100%"), "height": str(own[1] or "100%")}
    place = {key: image.attrib.pop(key, value) for key, value in usual.items()}
    if fitting := image.attrib.pop("preserveAspectRatio", None):
        inner.set("preserveAspectRatio", fitting)
    inner.attrib |= place | {"overflow": "hidden"}
    image.tag = f"{SVG}g"
    image.attrib |= _UNSTYLED
    if ground := inner.get("background-color"):
        SubElement(image, f"{SVG}rect", place, fill=ground)
    image.append(inner)


def _pixels(length: str) -> float:
    token = next(iter(tokens_of(length)), None)
    if token is None or token.type not in ("number", "dimension"):
        return 0
    return float(token.value * PIXELS.get(getattr(token, "lower_unit", "px"), 0))


def set_lettering(svg: Element) -> None:
    """Letter case, and the end at which a line from right to left is anchored."""
    for element, style in list(seen(svg)):
        if element.tag.removeprefix(SVG) not in ("text", "tspan", "textPath"):
            continue
        if style.get("direction") == "rtl":
            anchor = style.get("text-anchor", "start")
            element.set("text-anchor", _FAR_END.get(anchor, anchor))
        if (case := style.get("text-transform", "none")) == "none":
            continue
        if case not in _CASES:
            raise unprintable(f"text-transform: {case}")
        element.text = _CASES[case](element.text or "")
        for child in element:
            child.tail = _CASES[case](child.tail or "")
