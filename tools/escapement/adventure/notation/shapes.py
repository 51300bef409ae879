"""The shapes of single values. Each knows its limits, its reading and its JSON Schema."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from escapement.adventure.model import Art, Text
from escapement.adventure.notation import limits
from escapement.adventure.notation.durations import parse_duration
from escapement.adventure.notation.tree import Node
from escapement.adventure.notation.values import Reading

Schema = dict[str, Any]

A_NAME = "[$]"
"""In a pattern: a name of `vary` may stand for the value."""
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Shape:
    def read(self, reading: Reading, node: Node | None) -> Any:
        """None stands for an absent key. After a mistake, it returns something harmless."""
        return reading.parsed(node, self.parse)

    def parse(self, text: str) -> Any:
        """Raises ValueError with a remedy."""
        raise NotImplementedError

    def schema(self) -> Schema:
        """An editor's YAML makes numbers and booleans of some texts; Escapement's does not."""
        return {"type": ["string", "number", "boolean"]}


@dataclass(frozen=True)
class Words(Shape):
    """For the players, and so translated."""

    role: str = ""
    """What a translator is told that it is."""
    most: int = limits.TEXT

    def read(self, reading: Reading, node: Node | None) -> Text:
        return reading.text(node, self.role, self.most)


@dataclass(frozen=True)
class Typed(Shape):
    """A text in a notation of its own, such as a colour or a sum."""

    parser: Callable[[str], Any] = str

    def parse(self, text: str) -> Any:
        return self.parser(text)


@dataclass(frozen=True)
class Duration(Typed):
    parser: Callable[[str], int] = parse_duration

    def schema(self) -> Schema:
        return {"type": "string", "pattern": f"[0-9] ?[:hms]|{A_NAME}", "examples": ["1:00", "30s"]}


@dataclass(frozen=True)
class Phrase(Typed):
    """One that is never a bare number."""

    examples: tuple[str, ...] = ()

    def schema(self) -> Schema:
        return {"type": "string", "examples": list(self.examples)}


@dataclass(frozen=True)
class Number(Shape):
    low: int
    high: int

    def parse(self, text: str) -> int:
        if re.fullmatch("[0-9]{1,9}", text) and self.low <= int(text) <= self.high:
            return int(text)
        raise ValueError(f"Write a whole number from {self.low} to {self.high} here, not `{text}`.")

    def schema(self) -> Schema:
        return {"type": ["integer", "string"], "pattern": f"^[0-9]+$|{A_NAME}"}


@dataclass(frozen=True)
class Decimal(Shape):
    low: float
    high: float

    def parse(self, text: str) -> float:
        if re.fullmatch(r"[-+]?[0-9]*\.?[0-9]+", text) and self.low <= float(text) <= self.high:
            return float(text)
        raise ValueError(f"Write a number from {self.low:g} to {self.high:g} here, not `{text}`.")

    def schema(self) -> Schema:
        return {"type": ["number", "string"], "pattern": A_NAME}


@dataclass(frozen=True)
class Size(Shape):
    most: tuple[int, int]
    least: int = 1

    def parse(self, text: str) -> tuple[int, int]:
        least, (wide, high) = self.least, self.most
        match = re.fullmatch(r"([0-9]{1,4}) *[x×] *([0-9]{1,4})", text.lower())
        if match and least <= int(match[1]) <= wide and least <= int(match[2]) <= high:
            return int(match[1]), int(match[2])
        remedy = f"Write across by down, from {least}x{least} to {wide}x{high}."
        raise ValueError(f"`{text}` is not a size. {remedy}")


class Flag(Shape):
    def read(self, reading: Reading, node: Node | None) -> bool:
        return bool(super().read(reading, node))

    def parse(self, text: str) -> bool:
        if text.lower() not in _FLAGS:
            raise ValueError(f"Write true or false here, not `{text}`.")
        return _FLAGS[text.lower()]

    def schema(self) -> Schema:
        return {"enum": [True, False, "yes", "no", "on", "off"]}


@dataclass(frozen=True)
class Choice(Shape):
    choices: tuple[str, ...]

    def parse(self, text: str) -> str:
        if text.lower() not in self.choices:
            raise ValueError(f"`{text}` is not known here. Use one of: {', '.join(self.choices)}.")
        return text.lower()

    def schema(self) -> Schema:
        return {"enum": list(self.choices)}


class Blank(Shape):
    """A name with nothing after its colon."""

    def schema(self) -> Schema:
        return {"type": "null"}


class Tune(Shape):
    def read(self, reading: Reading, node: Node | None) -> Text:
        return reading.tune(node)


@dataclass(frozen=True)
class Image(Shape):
    suffixes: tuple[str, ...] = (".png",)

    def read(self, reading: Reading, node: Node | None) -> Art | None:
        return reading.image(node, self.suffixes)


class Cards(Shape):
    """The names of some cards."""

    def read(self, reading: Reading, node: Node | None) -> tuple[str, ...]:
        return tuple(dict.fromkeys(reading.each(reading.items(node), reading.names.resolve)))

    def schema(self) -> Schema:
        return one_or_more(super().schema())


class Locks(Cards):
    """The names of some locks and flags."""

    def read(self, reading: Reading, node: Node | None) -> tuple[str, ...]:
        return reading.locks(node)


def one_or_more(item: Schema) -> Schema:
    return {"anyOf": [item, {"type": "array", "items": item}]}
