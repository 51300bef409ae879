"""Which elements a selector picks.

The library's own matcher writes Python from the selector and runs it, so only its parser is used.
"""

import re
from collections import defaultdict
from collections.abc import Callable
from typing import Any
from xml.etree.ElementTree import Element

from cssselect2 import parser
from tinycss2.nth import parse_nth

from escapement.adventure.pictures.bitmaps import BadArt

_MOST_STEPS = 5_000_000
_NEVER = {"hover", "active", "focus", "focus-visible", "focus-within", "target", "visited", "host"}
_OPERATORS: dict[str | None, Callable[[str, str], bool]] = {
    None: lambda held, wanted: True,
    "=": str.__eq__,
    "^=": str.startswith,
    "$=": str.endswith,
    "*=": str.__contains__,
    "~=": lambda held, wanted: wanted in held.split(),
    "|=": lambda held, wanted: f"{held}-".startswith(f"{wanted}-"),
}


class Tree:
    """Each part of a selector is worked out once, for all elements, so nothing backtracks."""

    def __init__(self, root: Element) -> None:
        self._root, self._all, self._steps = root, set(root.iter()), 0
        self._parent = {child: parent for parent in self._all for child in parent}
        self._place = {child: at for parent in self._all for at, child in enumerate(parent)}
        self._named: dict[str, set[Element]] = defaultdict(set)
        for element in self._all:
            classes = (f".{name}" for name in element.get("class", "").split())
            for name in (element.tag.rpartition("}")[2], f"#{element.get('id', '')}", *classes):
                self._named[name].add(element)

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > _MOST_STEPS:
            raise BadArt("has a style sheet that is too large. Export it with inline styles")

    def picked(self, part: Any, among: set[Element] | None = None) -> set[Element]:
        among = self._all if among is None else among
        match part:
            case parser.LocalNameSelector(local_name=name):
                return self._called(name, among)
            case parser.IDSelector(ident=name):
                return self._called(f"#{name}", among)
            case parser.ClassSelector(class_name=name):
                return self._called(f".{name}", among)
            case parser.CompoundSelector():
                for simple in part.simple_selectors:
                    among = self.picked(simple, among)
                return among
            case parser.CombinedSelector():
                among = self.picked(part.right, among)
                left = self.picked(part.left) if among else set()
                return {each for each in among if self._follows(each, part.combinator, left)}
        self.spend(len(among))
        match part:
            case parser.NamespaceSelector() | parser.PseudoClassSelector(name="any-link" | "link"):
                return among
            case parser.AttributeSelector(name=name):
                fits = _OPERATORS[part.operator]
                having = (each for each in among if name in each.attrib)
                return {each for each in having if fits(each.attrib[name], part.value)}
            case parser.NegationSelector():
                return among - self._any(part, among)
            case parser.MatchesAnySelector() | parser.SpecificityAdjustmentSelector():
                return self._any(part, among)
            case parser.PseudoClassSelector(name=name) if name in _NEVER:
                return set()
            case parser.PseudoClassSelector(name="root"):
                return among & {self._root}
            case parser.PseudoClassSelector(name="first-child"):
                return {each for each in among if not self._place.get(each)}
            case parser.PseudoClassSelector(name="last-child"):
                return {each for each in among if self._parent.get(each, [each])[-1] is each}
            case parser.FunctionalPseudoClassSelector(name="nth-child") if nth := parse_nth(
                part.arguments
            ):
                return {each for each in among if _is_nth(self._place.get(each, 0) + 1, *nth)}
        if among:
            raise NotImplementedError(re.sub(r"\(.*", "()", repr(part)))
        return among

    def _called(self, name: str, among: set[Element]) -> set[Element]:
        self.spend(min(len(among), len(self._named[name])))
        return among & self._named[name]

    def _any(self, part: Any, among: set[Element]) -> set[Element]:
        return {one for each in part.selector_list for one in self.picked(each.parsed_tree, among)}

    def _follows(self, element: Element, combinator: str, left: set[Element]) -> bool:
        while element in self._parent:
            self.spend(1)
            if combinator in " >":
                element = self._parent[element]
            elif place := self._place[element]:
                element = self._parent[element][place - 1]
            else:
                break
            if element in left or combinator in ">+":
                return element in left
        return False


def _is_nth(place: int, step: int, first: int) -> bool:
    return (place - first) % step == 0 and (place - first) // step >= 0 if step else place == first
