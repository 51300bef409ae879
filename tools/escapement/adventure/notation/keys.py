"""How a key of the format is declared: once, for the reader, the JSON Schema and a form."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from escapement.adventure.notation import limits, shapes
from escapement.adventure.notation.shapes import Schema, Shape
from escapement.adventure.notation.suggestions import suggestion
from escapement.adventure.notation.tree import QUOTES, Items, Node, Pairs, Scalar, is_blank
from escapement.adventure.notation.values import Reading
from escapement.adventure.notation.variant import filled_in

_NEVER_VARY = frozenset(
    [
        "title",
        "id",
        "format",
        "minutes",
        "language",
        "difficulty",
        "order",
        "flags",
        "inputs",
        "cards",
        "puzzles",
        "number",
        "color",
        "gives",
        "from",
        "accepts",
        "hides",
        "marks",
        "penalty",
        "type",
        "sets",
        "win",
        "lose",
        "wrong",
        "tries",
    ]
)
"""Nor does any key that names cards or locks. Of a mapping, this holds for its keys."""


class Key(NamedTuple):
    shape: Shape
    meaning: str
    default: str = ""
    """As an author would write it."""
    required: str = ""
    """For a key that must be there, an example of its value."""
    reader: Callable[[Reading, Node | None], Any] | None = None
    """Reads it in its shape's stead, where there are rules that a shape cannot state."""

    def schema(self) -> Schema:
        default = f" Default: {self.default}." if self.default else ""
        return {"description": self.meaning + default, **self.shape.schema()}


Keys = Mapping[str, Key]


@dataclass
class Fields:
    """What one mapping of a source has, of the keys that it may have."""

    reading: Reading
    keys: Keys
    nodes: dict[str, Node] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    sound: bool = True
    """False after a mistake that may explain why a key is missing."""

    def __getitem__(self, name: str) -> Node | None:
        return self.nodes.get(name)

    def __contains__(self, name: str) -> bool:
        return name in self.nodes

    def read(self, name: str, **changes: Any) -> Any:
        """Its value or default. `changes` are to its shape, for what depends on the place."""
        key = self.keys[name]
        shape: Any = key.shape
        read = key.reader or (replace(shape, **changes) if changes else shape).read
        value = read(self.reading, self[name])
        return shape.parse(key.default) if value is None and key.default else value

    def values(self, *names: str) -> dict[str, Any]:
        """For a model whose fields have these names. Translators get the texts in this order."""
        return {name: self.read(name) for name in names if name in self.keys}

    def require(self, name: str, at: Node, example: str) -> None:
        if example and name not in self and self.sound:
            quotes = f" {QUOTES}" if name == "say" else ""
            message = f"`{name}` is missing. Add it, as in `{name}: {example}`.{quotes}"
            self.reading.error(at, message)


@dataclass(frozen=True)
class Group(Shape):
    """A mapping of known keys. Where `say` is one of them, a text alone stands for it."""

    owner: str
    """What a message calls it."""
    keys: Keys

    def read(self, reading: Reading, node: Node | None, at: Node | None = None) -> Fields:
        """A missing key is reported `at` that node, or else at the mapping."""
        if isinstance(node, Scalar | Items) and "say" in self.keys:
            return self.only(reading, "say", node)
        sound = node is None or is_blank(node) or isinstance(node, Pairs)
        fields = Fields(reading, self.keys, sound=sound)
        for name, key, value in reading.pairs(node, f"{next(iter(self.keys))}: ...", str.lower):
            if name in self.keys:
                fields.nodes[name], fields.lines[name] = value, key.line
                if reading.variant.values:
                    self._refuse_varying(reading, name, value)
                continue
            fields.sound = False
            message = f"`{key.text}` is no key of {self.owner}. {suggestion(name, self.keys)}"
            if "say" in self.keys or " " in name or is_blank(value):
                message += " If it is part of a text, put the whole text in quotes."
            reading.error(key, message)
        if node:
            for name, declared in self.keys.items():
                fields.require(name, at or node, declared.required)
        return fields

    def _refuse_varying(self, reading: Reading, name: str, node: Node) -> None:
        if name == "color" and "icon" in self.keys:
            return
        if name in _NEVER_VARY or isinstance(self.keys[name].shape, shapes.Cards):
            for each in filled_in(node):
                message = f"`{name}` is the same in all variants, so `{each.written}` cannot"
                reading.error(each, f"{message} stand here. Only texts, answers and settings vary.")

    def only(self, reading: Reading, name: str, node: Node) -> Fields:
        """A value alone, which stands for this key."""
        return Fields(reading, self.keys, {name: node}, {name: node.line})

    def plus(self, keys: Keys) -> "Group":
        return Group(self.owner, {**self.keys, **keys})

    def schema(self) -> Schema:
        return {
            "type": "object",
            "properties": {name: key.schema() for name, key in self.keys.items()},
            "required": [name for name, key in self.keys.items() if key.required],
            "additionalProperties": False,
        }


@dataclass(frozen=True)
class ListOf(Shape):
    """One item may stand without brackets."""

    item: Shape
    most: int = limits.CARDS
    plural: str = ""
    nested: bool = False
    """An item may be such a list itself."""

    def nodes(self, reading: Reading, node: Node | None) -> list[Node]:
        return reading.items(node, self.most, self.plural)

    def read(self, reading: Reading, node: Node | None) -> tuple[Any, ...]:
        values = (self.item.read(reading, each) for each in self.nodes(reading, node))
        return tuple(value for value in values if value is not None)

    def schema(self) -> Schema:
        schema = item = self.item.schema()
        for _ in range(limits.NESTING if self.nested else 1):
            schema = {"anyOf": [item, {"type": "array", "items": schema}]}
        return schema


@dataclass(frozen=True)
class Named(Shape):
    """A mapping whose names the author chooses. Its key has a reader."""

    value: Shape
    example: str
    most: int = limits.CARDS

    def pairs(
        self, reading: Reading, node: Node | None, name: Callable[[str], str]
    ) -> Iterator[tuple[str, Scalar, Node]]:
        return reading.pairs(node, self.example, name)

    def schema(self) -> Schema:
        return {"type": "object", "additionalProperties": self.value.schema()}


class Either(Shape):
    """Its reader tells them apart."""

    def __init__(self, *choices: Shape) -> None:
        self.choices = choices

    def schema(self) -> Schema:
        return {"anyOf": [each.schema() for each in self.choices]}


SAY = Key(shapes.Words(), "The message.")
TUNE = Key(shapes.Tune(), "An RTTTL melody, or `morse SOS`.")
PICTURE = Key(shapes.Image(), "A PNG for the box's display: art/map.png.")
