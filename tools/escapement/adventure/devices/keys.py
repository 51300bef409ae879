"""The keys of a device in a source."""

import re

from escapement.adventure.devices import limits
from escapement.adventure.devices.design import ROOM, parse_moves
from escapement.adventure.devices.syntax import Block
from escapement.adventure.notation import shapes
from escapement.adventure.notation.keys import Either, Group, Key, Keys, ListOf, Named
from escapement.adventure.notation.tree import Node, Scalar
from escapement.adventure.notation.values import Reading

_BLOCK_SIGN = re.compile(r"(?:&\S+\s+)?([|>])")


class Lines(shapes.Shape):
    """Rules or a map, in which each line knows its place."""

    def read(self, reading: Reading, node: Node | None) -> Block:
        if node is None:
            return Block()
        if not isinstance(node, Scalar):
            reading.error(
                node,
                "YAML reads a list or a key here, where rules belong. Write `|` after the colon, "
                "and the rules on indented lines below it.",
            )
            return Block("", node.line)
        sign = _BLOCK_SIGN.match(reading.document.text, node.start)
        return Block(node.text, node.line + bool(sign), bool(sign and sign[1] == "|"))


class Integer(shapes.Number):
    """It may have a sign, or be true or false."""

    def parse(self, text: str) -> int:
        if text.lower() in ("true", "false"):
            return int(text.lower() == "true")
        if not re.fullmatch("[-+]?[0-9]+", text):
            raise ValueError(f"Write a whole number here, not `{text}`.")
        if len(text) > 20 or not self.low <= int(text) <= self.high:
            raise ValueError(f"This number is too large. The limit is {self.high:,} either way.")
        return int(text)

    def schema(self) -> shapes.Schema:
        return {
            "type": ["integer", "boolean", "string"],
            "pattern": f"^[-+]?[0-9]+$|{shapes.A_NAME}",
        }


class _Frames(shapes.Size):
    def parse(self, text: str) -> tuple[int, int]:
        return super().parse(text + "x1" * text.isdigit())


INTEGER = Integer(-limits.NUMBER, limits.NUMBER)
STARTS = ListOf(INTEGER, limits.VALUES, "items", nested=True)
CONSTANT = ListOf(INTEGER, limits.LIST, "items", nested=True)
PICTURE = shapes.Image((".png", ".jpg", ".jpeg"))
_VARIABLE_KEYS: Keys = {
    "max": Key(INTEGER, "The most that it can be.", required="9"),
    "min": Key(INTEGER, "The least that it can be.", default="0"),
    "start": Key(STARTS, "Where it starts. Default: `min`. A list makes a list."),
}
VARIABLE = Group("a value", _VARIABLE_KEYS)
_KEY_KEYS: Keys = {
    "label": Key(shapes.Words(most=limits.LABEL), "Its name, below the picture."),
    "do": Key(Lines(), "Its rules."),
    "repeat": Key(shapes.Flag(), "True if it repeats while it is held."),
}
KEY = Group("a device's key", _KEY_KEYS)
_TICKS: Keys = {
    "per_second": Key(shapes.Number(1, limits.TICKS_A_SECOND), "How many there are.", required="5"),
    "do": Key(Lines(), "The rules of each tick."),
}
_SPRITE_KEYS: Keys = {
    "picture": Key(PICTURE, "A PNG or a photo in its folder.", required="art/moth.png"),
    "frames": Key(
        _Frames((limits.FRAMES, limits.FRAMES)),
        "How many frames stand side by side in it, or columns by rows: 4x2.",
        default="1",
    ),
    "size": Key(shapes.Size(ROOM), "The room for one frame, which is scaled to fit: 16x16."),
}
SPRITE = Group("a sprite", _SPRITE_KEYS)
KEYS = Named(Either(KEY, Lines(), shapes.Blank()), "1: {label: Fill, do: big = 5}")


def _by_name(value: shapes.Shape, most: int, meaning: str) -> Key:
    return Key(Named(value, "name: ...", most), meaning)


DEVICE: Keys = {
    "state": _by_name(VARIABLE, limits.VALUES, "Its values, each with its range."),
    "keys": Key(KEYS, "What each of the keys 1 to 9 does."),
    "ticks": Key(Group("`ticks`", _TICKS), "What happens as time passes."),
    "then": Key(Lines(), "Rules that run after each key's and each tick's own."),
    "draw": Key(Lines(), "Rules that draw its picture, on 128 by 48 pixels."),
    "constants": _by_name(CONSTANT, limits.CELLS, "Names for numbers, and for lists of them."),
    "words": _by_name(Either(shapes.Words(), shapes.Blank()), limits.WORDS, "Texts for `say`."),
    "sprites": _by_name(Either(SPRITE, PICTURE), limits.SPRITES, "Pictures for `sprite`."),
    "tunes": _by_name(Either(shapes.Tune(), shapes.Blank()), limits.TUNES, "Tunes for `play`."),
    "submit": Key(shapes.Flag(), "True if its answers are judged only on #."),
    "proof": Key(shapes.Typed(parse_moves), "Keys that solve it, if it is too large to search."),
}
ANSWER: Keys = {"when": Key(Lines(), "Of a device: the condition on which this answer is given.")}
