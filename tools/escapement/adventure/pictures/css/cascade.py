"""Gives each element the style that a browser would, as plain attributes."""

import functools
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import tinycss2
from cssselect2 import parser

from escapement.adventure.pictures.bitmaps import BadArt
from escapement.adventure.pictures.css.selectors import Tree
from escapement.adventure.pictures.css.values import (
    COLOURS,
    DRAWN,
    GEOMETRY,
    UNPRINTABLE,
    Style,
    declared,
    families,
    tokens_of,
    unprintable,
)
from escapement.adventure.pictures.svg import SVG

_ONLY_IN_STYLE = ("mix-blend-mode", "isolation", "font-kerning")
_SIZED = {f"{SVG}{name}" for name in ("rect", "circle", "ellipse", "image", "path")}
_WORTH_READING = COLOURS | {"filter", "clip-path", "mask", "font-family", "font-size"}
_USUAL = re.compile(r"#[0-9a-fA-F]{6}|none|[\d.]+|url\(#[\w-]+\)")
_MEDIA = {"all": True, "screen": True, "print": False}
_MEDIA |= {"(prefers-color-scheme:light)": True, "(prefers-color-scheme:dark)": False}
_LONGEST_VALUE = 2000


class Declaration(NamedTuple):
    name: str
    value: str
    important: bool


def apply_styles(svg: Element) -> set[str]:
    """The style sheets are emptied. Gives the families of the fonts that they held."""
    fonts: set[str] = set()
    ranked: dict[Element, list[tuple[Any, tuple[Declaration, ...]]]] = defaultdict(list)
    sheets = [each for each in svg.iter(f"{SVG}style") if _applies(each.get("media", "all"))]
    tree = Tree(svg if sheets else Element(""))
    try:
        for sheet in sheets:
            rules = tinycss2.parse_stylesheet(sheet.text or "", skip_comments=True)
            for rule in _style_rules(rules, fonts):
                declarations = _declarations(tinycss2.serialize(rule.content))
                for specificity, elements in _selected(rule, tree):
                    tree.spend(len(elements) * len(declarations))
                    for element in elements:
                        ranked[element].append((specificity, declarations))
        _settle(svg, ranked, {}, tree)
    except RecursionError:
        raise BadArt("has a style that is nested too deeply, or is defined by itself") from None
    for sheet in svg.iter(f"{SVG}style"):
        sheet.text = None
    return fonts


def _style_rules(rules: list[Any], fonts: set[str]) -> Iterator[Any]:
    """A browser fetches nothing for a picture, so @import counts for nothing."""
    for rule in rules:
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.content:
            kind, condition = rule.lower_at_keyword, tinycss2.serialize(rule.prelude).strip()
            if kind == "font-face":
                face = {
                    each[0]: each[1] for each in _declarations(tinycss2.serialize(rule.content))
                }
                if "data:" in face.get("src", ""):
                    fonts.update(families(face.get("font-family", "")))
            elif kind in ("layer", "scope", "container"):
                raise unprintable(f"@{kind}")
            elif (kind == "media" and _applies(condition)) or (
                kind == "supports" and not condition.startswith("not")
            ):
                yield from _style_rules(tinycss2.parse_stylesheet(rule.content), fonts)


def _applies(queries: str) -> bool:
    """To a light screen of no particular size."""

    def holds(query: str) -> bool:
        words = re.findall(r"\([^()]*\)|[\w-]+", query.lower())
        terms = ["".join(word.split()) for word in words if word not in ("only", "and", "not")]
        known = all(_MEDIA.get(term, True) for term in terms)
        if known and not _MEDIA.keys() >= {*terms}:
            raise unprintable(f"@media {query.strip()}")
        return known != (words[:1] == ["not"])

    return any(map(holds, queries.split(",")))


def _selected(rule: Any, tree: Tree) -> Iterator[tuple[Any, set[Element]]]:
    try:
        selectors = list(parser.parse(rule.prelude))
    except (parser.SelectorError, AttributeError):  # the second, for one that is cut short
        return  # as a browser does
    try:
        for selector in selectors:
            if not selector.pseudo_element:
                yield selector.specificity, tree.picked(selector.parsed_tree)
    except NotImplementedError as error:
        raise unprintable(str(error)) from None


@functools.lru_cache(maxsize=1024)
def _declarations(block: str) -> tuple[Declaration, ...]:
    found = []
    for each in tinycss2.parse_blocks_contents(block, skip_comments=True):
        if each.type == "declaration":
            name = each.name if each.name.startswith("--") else each.lower_name
            found.append(Declaration(name, tinycss2.serialize(each.value).strip(), each.important))
        elif each.type == "qualified-rule":
            raise unprintable(f"{tinycss2.serialize(each.prelude).strip()} {{…}} inside a rule")
    return tuple(found)


def _settle(
    element: Element, ranked: dict[Element, list[Any]], variables: Style, tree: Tree
) -> None:
    if not element.tag.startswith(SVG) or element.tag == f"{SVG}foreignObject":
        return
    written = [
        Declaration(name, element.attrib.pop(name).strip(), False)
        for name, value in list(element.items())
        if (name in _WORTH_READING or (name in DRAWN and "var(" in value))
        and not _USUAL.fullmatch(value)
    ]
    for name in _ONLY_IN_STYLE:
        element.attrib.pop(name, None)
    for _, declarations in sorted(ranked.get(element, ()), key=lambda each: each[0]):
        written += declarations
    written += _declarations(element.attrib.pop("style", ""))
    written.sort(key=lambda each: each.important)
    own = {name: value for name, value, _ in written if re.match("--|color-scheme$", name)}
    if own and element.tag == f"{SVG}use":
        raise unprintable(f"{next(iter(own))} on a <use>")
    variables = variables | own if own else variables
    dark = {"dark", "light"} & {*variables.get("color-scheme", "").split()} == {"dark"}
    style: Style = {}
    for name, value, _ in written:
        if name not in own and (name not in GEOMETRY or element.tag in _SIZED):
            if "var(" in value:
                value = _filled(tokens_of(value), variables) or "unset"
                tree.spend(10 * len(value))
            try:
                style |= declared(name, value, dark)
            except NotImplementedError:
                element.set(UNPRINTABLE, f"{name}: {value}")
    _write(element, style)
    for child in element:
        _settle(child, ranked, variables, tree)


def _filled(tokens: list[Any], variables: Style) -> str | None:
    """None, if a variable has neither a value nor a fallback."""
    parts, length = [], 0
    for token in tokens:
        part: str | None = token.serialize()
        if token.type == "function" and token.lower_name == "var":
            name, *rest = [each for each in token.arguments if each.type != "whitespace"] or [token]
            held = variables.get(name.serialize())
            part = _filled(tokens_of(held) if held else rest[1:], variables) or None
        elif token.type == "function":
            inside = _filled(token.arguments, variables)
            part = inside and f"{token.name}({inside})"
        if part is None:
            return None
        parts.append(part)
        if (length := length + len(part)) > _LONGEST_VALUE:
            raise BadArt("has a style whose variables make it too long")
    return " ".join(parts)


def _write(element: Element, style: Style) -> None:
    for name, value in style.items():
        if value and (name, value) != ("transform", "none"):
            element.set(name, value)
        else:
            element.attrib.pop(name, None)
    if kept := [f"{name}:{style[name]}" for name in _ONLY_IN_STYLE if style.get(name)]:
        element.set("style", ";".join(kept))
    if style.get("white-space", "").startswith("pre"):
        element.set("{http://www.w3.org/XML/1998/namespace}space", "preserve")
