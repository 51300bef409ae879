"""The values of one variant, and the texts in which `$name` stands for them."""

import re
from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from escapement.adventure.model import Text
from escapement.adventure.notation import limits
from escapement.adventure.notation.tree import Items, Node, Pairs, Scalar

# Chinese, Japanese and Korean put no space after a name, so their letters end one.
NAME = r"[^\W\d_\u2e80-\U0010ffff][^\W\u2e80-\U0010ffff]*"
MENTION = re.compile(rf"\$({NAME})")
_ITS_NUMBER = "#"


class Value(NamedTuple):
    constant: int | tuple[int, ...]
    """What it is in a rule."""
    items: tuple[str, ...]
    """What it is in a text: one item, unless it is a list. They may hold other names."""
    choices: tuple[Text, ...] = ()
    """All that its items are chosen from, which may be translated."""

    @property
    def is_list(self) -> bool:
        return isinstance(self.constant, tuple)


@dataclass(eq=False)
class Filled(Scalar):
    """A scalar in which names have given way to their values."""

    written: str


@dataclass(eq=False)
class FilledList(Items):
    """A list that stands where only its name was written."""

    written: str = ""


class FilledText(Text):
    written: Text


def mentions(text: str, names: Container[str]) -> list[str]:
    return [name for found in MENTION.findall(text) if (name := found.lower()) in names]


def filled_in(node: Node) -> Iterator[Filled | FilledList]:
    """The node itself, its items or its keys."""
    if isinstance(node, Filled | FilledList):
        yield node
    elif isinstance(node, Items):
        yield from (each for each in node.items if isinstance(each, Filled | FilledList))
    elif isinstance(node, Pairs):
        yield from (key for key, _ in node.pairs if isinstance(key, Filled))


def run_together(node: Node, variant: "Variant") -> Node:
    """With nothing between the items of a list, as a code is typed."""
    if not isinstance(node, Filled):
        return node
    return replace(node, text=variant.fill(node.written, between=""))


class Variant:
    """It notes what is asked of it, so that a card is read again only if that has changed."""

    def __init__(self, number: int = 0, values: Mapping[str, Value] | None = None) -> None:
        """0 is for an adventure that has no variants. The names are in lower case."""
        self._number = number
        self.values = values or {}
        self.asked: set[str] = set()

    @property
    def number(self) -> int:
        self.asked.add(_ITS_NUMBER)
        return self._number

    def constant(self, name: str) -> int | tuple[int, ...] | None:
        if name.lower() not in self.values:
            return None
        self.asked.add(name.lower())
        return self.values[name.lower()].constant

    def answers_to(self, asked: tuple[str, ...]) -> tuple[object, ...]:
        return tuple(
            self.values[each][:2] if each in self.values else self._number for each in asked
        )

    def fill(
        self,
        text: str,
        translated: Callable[[Value], tuple[str, ...]] = lambda value: value.items,
        between: str = ", ",
    ) -> str:
        made: dict[str, str] = {}

        def value(match: re.Match[str]) -> str:
            name = match[1].lower()
            if name not in self.values:
                return match[0]
            if name not in made:
                self.asked.add(name)
                made[name] = match[0]  # which ends a circle that a translation makes
                items = between.join(translated(self.values[name]))
                made[name] = MENTION.sub(value, items[: limits.TEXT + 1])[: limits.TEXT + 1]
            return made[name]

        return MENTION.sub(value, text)
