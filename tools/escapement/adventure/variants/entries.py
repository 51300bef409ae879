"""What an entry of `vary` is: a pack of values to deal from, or a formula."""

import math
import re
from dataclasses import dataclass
from functools import cached_property

from escapement.adventure.model import Text
from escapement.adventure.notation.variant import Value, mentions
from escapement.adventure.variants.formulas import SHOWN, Formula, Numbers


@dataclass(frozen=True)
class Entry:
    name: str
    """In lower case."""
    line: int
    span: range = range(0)
    choices: tuple[Text, ...] = ()
    shuffled: bool = False
    formula: Formula | None = None
    follows: str = ""
    """The name whose place it takes."""
    digits: int = 0

    @cached_property
    def size(self) -> int:
        """How many places its pack has."""
        count = len(self.choices or self.span)
        return math.factorial(count) if self.shuffled else count

    @property
    def length(self) -> int | None:
        """None unless it is a list."""
        if self.shuffled:
            return len(self.choices)
        return self.formula.length if self.formula else None

    @cached_property
    def numbers(self) -> tuple[int, ...] | None:
        """Its choices, if they are all whole numbers."""
        whole = all(re.fullmatch("-?[0-9]{1,9}", each) for each in self.choices)
        return tuple(map(int, self.choices)) if whole else None

    @cached_property
    def needs(self) -> tuple[str, ...]:
        """The names that settle its value."""
        names = self.formula.names if self.formula else [self.follows] * bool(self.follows)
        return tuple(name.removeprefix(SHOWN) for name in names)

    def quotes(self, names: "dict[str, Entry]") -> list[str]:
        """The names that stand in its texts."""
        return [name for choice in self.choices for name in mentions(choice, names)]

    def constant(self, place: int) -> Numbers:
        if not self.shuffled:
            return place if self.choices else self.span[place]
        order = self._order(place)
        return tuple(self.numbers[at] for at in order) if self.numbers else order

    def value(self, place: int, constant: Numbers) -> Value:
        if self.choices:
            places = self._order(place) if self.shuffled else (place,)
            return Value(
                constant, tuple(self._padded(self.choices[at]) for at in places), self.choices
            )
        numbers = constant if isinstance(constant, tuple) else (constant,)
        return Value(constant, tuple(self._padded(str(number)) for number in numbers))

    def _padded(self, text: str) -> str:
        return text.zfill(self.digits + text.startswith("-")) if self.digits else text

    def _order(self, place: int) -> tuple[int, ...]:
        left, order = list(range(len(self.choices))), []
        while left:
            place, at = divmod(place, len(left))
            order.append(left.pop(at))
        return tuple(order)


@dataclass(frozen=True)
class Variation:
    """All that a source says of its variants."""

    count: int
    entries: dict[str, Entry]
    """Each comes after those that it needs."""
    conditions: tuple[Formula, ...]
