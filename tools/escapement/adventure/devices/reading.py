"""Reads a device's keys from a source. Its rules are compiled once its answers are known too."""

import keyword
import re
import unicodedata
from collections.abc import Iterator

from escapement.adventure.devices import keys, limits
from escapement.adventure.devices.design import ROOM, Design, Sprite, parse_moves
from escapement.adventure.devices.program import Constant, Rules, Variable
from escapement.adventure.devices.syntax import Block
from escapement.adventure.model import NO_TEXT, Text
from escapement.adventure.notation.keys import Fields, Named
from escapement.adventure.notation.tree import Items, Node, Pairs, Scalar, is_blank
from escapement.adventure.notation.values import Reading
from gamebox.devices.works import TICK, width


def read_design(reading: Reading, fields: Fields) -> Design:
    """After a mistake it is still whole enough for the mistakes in its rules to be found."""
    numbers = dict.fromkeys(reading.flags, "a flag")
    state = tuple(
        _variable(reading, name, node) for name, node in _named(reading, fields, "state", numbers)
    )
    _check_size(reading, fields, state)
    constants = {
        name: _constant(reading, node)
        for name, node in _named(reading, fields, "constants", numbers)
    }
    # `text` takes a word or a number, so the two cannot share a name. A flag is seldom drawn.
    drawn = {name: home for name, home in numbers.items() if name not in reading.flags}
    words = {
        name: reading.text(node, f"the word {name}")
        for name, node in _named(reading, fields, "words", drawn)
    }
    sprites = {
        name: _sprite(reading, node) for name, node in _named(reading, fields, "sprites", {})
    }
    frames = sum(each.frames[0] * each.frames[1] for each in sprites.values())
    if frames > limits.FRAMES:
        message = f"These sprites have {frames} frames in all. The limit is {limits.FRAMES}."
        reading.error(fields.lines["sprites"], message)
    tunes = {name: reading.tune(node) for name, node in _named(reading, fields, "tunes", {})}
    moves, labels, repeats = _keys(reading, fields["keys"])
    per_second = 0
    if "ticks" in fields:
        ticks = fields.read("ticks")
        per_second, moves[TICK] = ticks.read("per_second") or 1, ticks.read("do")
    then, draw = fields.read("then"), fields.read("draw")
    names = tuple(words), tuple(sprites), tuple(tunes)
    return Design(
        Rules(
            state, moves, then, draw, (), constants, *names, reading.flags, reading.variant.constant
        ),
        labels,
        repeats,
        per_second,
        fields.read("submit"),
        tuple(words.values()),
        tuple(sprites.values()),
        tuple(tunes.values()),
        _proof(reading, fields["proof"]),
    )


def _named(
    reading: Reading, fields: Fields, key: str, taken: dict[str, str]
) -> Iterator[tuple[str, Node]]:
    shape = fields.keys[key].shape
    assert isinstance(shape, Named)
    pairs, most = list(shape.pairs(reading, fields[key], _name)), shape.most
    if len(pairs) > most:
        reading.error(pairs[most][1], f"`{key}` has {len(pairs)} names. The limit is {most}.")
    for name, at, node in pairs[:most]:
        home = f"in `{key}`"
        if taken.setdefault(name, home) != home:
            reading.error(at, f"`{name}` is already {taken[name]}. Rename one of the two.")
        yield name, node


def _name(text: str) -> str:
    name = unicodedata.normalize("NFKC", text)
    if keyword.iskeyword(name):
        raise ValueError(f"`{name}` is a word of the rule language. Choose another name.")
    if not name.isidentifier():
        raise ValueError(
            f"`{text}` cannot be a name in a rule. Use letters, digits and _, with a letter first."
        )
    return name


def _variable(reading: Reading, name: str, node: Node) -> Variable:
    if not isinstance(node, Pairs):
        reading.error(node, f"Give `{name}` its range, as in `{name}: {{max: 9, start: 3}}`.")
        return Variable(name, 0, 0, (0,) * len(node.items) if isinstance(node, Items) else 0)
    fields = keys.VARIABLE.read(reading, node)
    low, high = fields.read("min"), fields.read("max")
    if high is not None and high < low:
        reading.error(node, f"The `max` of `{name}` is less than its `min`, {low}. Swap them.")
    nodes = keys.STARTS.nodes(reading, fields["start"])
    starts = tuple(keys.INTEGER.read(reading, each) for each in nodes)
    for each, start in zip(nodes, starts, strict=True):
        if start is not None and high is not None and low <= high and not low <= start <= high:
            reading.error(each, f"`{name}` cannot start at {start}: it goes from {low} to {high}.")
    known = tuple(start or 0 for start in starts)
    if not isinstance(fields["start"], Items):
        return Variable(name, low, max(low, high or 0), known[0] if known else low)
    if not known:
        reading.error(node, f"The list `{name}` is empty. Give each item's start, as in [0, 0].")
    return Variable(name, low, max(low, high or 0), known or (low,))


def _check_size(reading: Reading, fields: Fields, state: tuple[Variable, ...]) -> None:
    widths = [width(each.low, each.high) for each in state for _ in each.starts]
    if len(widths) > limits.VALUES:
        message = f"This device has {len(widths)} values. The limit is {limits.VALUES}."
        reading.error(fields.lines["state"], message)
    elif sum(widths) > limits.SAVED_BYTES:
        reading.error(
            fields.lines["state"],
            f"These values take {sum(widths)} bytes to save. The limit is {limits.SAVED_BYTES}. "
            "A range of up to 256 takes one, of up to 65,536 two, and a wider one four.",
        )


def _constant(reading: Reading, node: Node) -> Constant:
    if not isinstance(node, Items):
        return keys.INTEGER.read(reading, node) or 0
    items = tuple(_constant(reading, each) for each in keys.CONSTANT.nodes(reading, node))
    if len(set(map(_depth, items))) > 1:
        reading.error(node, "This list mixes numbers with lists. Keep to one or the other.")
        return items[:1]
    return items


def _depth(constant: Constant) -> int:
    return 0 if isinstance(constant, int) else 1 + max(map(_depth, constant[:1]), default=0)


def _sprite(reading: Reading, node: Node) -> Sprite:
    if isinstance(node, Scalar):
        return Sprite(keys.PICTURE.read(reading, node))
    fields = keys.SPRITE.read(reading, node)
    return Sprite(fields.read("picture"), fields.read("frames"), fields.read("size") or ROOM)


def _keys(reading: Reading, node: Node | None) -> tuple[dict[int, Block], dict[int, Text], str]:
    moves, labels, repeats = {}, {}, ""
    for digit, _, value in keys.KEYS.pairs(reading, node, _digit):
        if isinstance(value, Scalar) and not is_blank(value):
            fields = keys.KEY.only(reading, "do", value)
        else:
            fields = keys.KEY.read(reading, value)
        moves[int(digit)] = fields.read("do")
        labels[int(digit)] = fields.read("label", role=f"label of key {digit}")
        repeats += digit * fields.read("repeat")
    return moves, labels, repeats


def _digit(text: str) -> str:
    if not re.fullmatch("[1-9]", text):
        raise ValueError(f"`{text}` is no key of a device. Use 1 to 9: 0, * and # are the box's.")
    return text


def _proof(reading: Reading, node: Node | None) -> Text:
    nodes = reading.items(node, limits.MOVES, "keys")
    moves = "".join(reading.each(nodes, parse_moves))
    return Text(moves, reading.file, node.line) if node else NO_TEXT
