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
from escapement.adventure.notation.tree import Items, Node, Pairs, Scalar, is_blank
from escapement.adventure.notation.values import Fields, Reading
from gamebox.devices.works import TICK, width

PICTURES = (".png", ".jpg", ".jpeg")
_BLOCK_SIGN = re.compile(r"(?:&\S+\s+)?([|>])")


def read_design(reading: Reading, fields: Fields) -> Design:
    """After a mistake it is still whole enough for the mistakes in its rules to be found."""
    numbers = dict.fromkeys(reading.flags, "a flag")
    state = tuple(
        _variable(reading, name, node)
        for name, node in _named(reading, fields, "state", limits.VALUES, numbers)
    )
    _check_size(reading, fields, state)
    constants = {
        name: _constant(reading, node)
        for name, node in _named(reading, fields, "constants", limits.CELLS, numbers)
    }
    # `text` takes a word or a number, so the two cannot share a name. A flag is seldom drawn.
    drawn = {name: home for name, home in numbers.items() if name not in reading.flags}
    words = {
        name: reading.text(node, f"the word {name}")
        for name, node in _named(reading, fields, "words", limits.WORDS, drawn)
    }
    sprites = {
        name: _sprite(reading, node)
        for name, node in _named(reading, fields, "sprites", limits.SPRITES, {})
    }
    frames = sum(each.frames[0] * each.frames[1] for each in sprites.values())
    if frames > limits.FRAMES:
        message = f"These sprites have {frames} frames in all. The limit is {limits.FRAMES}."
        reading.error(fields.lines["sprites"], message)
    tunes = {
        name: reading.tune(node)
        for name, node in _named(reading, fields, "tunes", limits.TUNES, {})
    }
    moves, labels, repeats = _keys(reading, fields["keys"])
    per_second = 0
    if node := fields["ticks"]:
        ticks = reading.fields(node, keys.TICKS, "`ticks`")
        reading.require(ticks, "per_second", node, "5")
        per_second = reading.number(ticks["per_second"], 1, limits.TICKS_A_SECOND) or 1
        moves[TICK] = read_block(reading, ticks["do"])
    then, draw = read_block(reading, fields["then"]), read_block(reading, fields["draw"])
    names = tuple(words), tuple(sprites), tuple(tunes)
    return Design(
        Rules(state, moves, then, draw, (), constants, *names, reading.flags),
        labels,
        repeats,
        per_second,
        reading.flag(fields["submit"]),
        tuple(words.values()),
        tuple(sprites.values()),
        tuple(tunes.values()),
        _proof(reading, fields["proof"]),
    )


def read_block(reading: Reading, node: Node | None) -> Block:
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


def parse_size(text: str, most: tuple[int, int], least: int = 1) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,4}) *[x×] *([0-9]{1,4})", text.lower())
    if not match or not (least <= int(match[1]) <= most[0] and least <= int(match[2]) <= most[1]):
        raise ValueError(
            f"`{text}` is not a size. Write across by down, from {least}x{least} to "
            f"{most[0]}x{most[1]}."
        )
    return int(match[1]), int(match[2])


def _named(
    reading: Reading, fields: Fields, key: str, most: int, taken: dict[str, str]
) -> Iterator[tuple[str, Node]]:
    pairs = list(reading.pairs(fields[key], "name: ...", _name))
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


def _integer(text: str) -> int:
    if text.lower() in ("true", "false"):
        return int(text.lower() == "true")
    if not re.fullmatch("[-+]?[0-9]+", text):
        raise ValueError(f"Write a whole number here, not `{text}`.")
    if len(text) > 20 or abs(int(text)) > limits.NUMBER:
        raise ValueError(f"This number is too large. The limit is {limits.NUMBER:,} either way.")
    return int(text)


def _variable(reading: Reading, name: str, node: Node) -> Variable:
    if not isinstance(node, Pairs):
        reading.error(node, f"Give `{name}` its range, as in `{name}: {{max: 9, start: 3}}`.")
        return Variable(name, 0, 0, (0,) * len(node.items) if isinstance(node, Items) else 0)
    fields = reading.fields(node, keys.VARIABLE, "a value")
    reading.require(fields, "max", node, "9")
    low = reading.parsed(fields["min"], _integer) or 0
    high = reading.parsed(fields["max"], _integer)
    if high is not None and high < low:
        reading.error(node, f"The `max` of `{name}` is less than its `min`, {low}. Swap them.")
    nodes = reading.items(fields["start"], limits.VALUES, "items")
    starts = tuple(reading.parsed(each, _integer) for each in nodes)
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
        return reading.parsed(node, _integer) or 0
    items = tuple(_constant(reading, each) for each in reading.items(node, limits.LIST, "items"))
    if len(set(map(_depth, items))) > 1:
        reading.error(node, "This list mixes numbers with lists. Keep to one or the other.")
        return items[:1]
    return items


def _depth(constant: Constant) -> int:
    return 0 if isinstance(constant, int) else 1 + max(map(_depth, constant[:1]), default=0)


def _sprite(reading: Reading, node: Node) -> Sprite:
    if isinstance(node, Scalar):
        return Sprite(reading.image(node, PICTURES))
    fields = reading.fields(node, keys.SPRITE, "a sprite")
    reading.require(fields, "picture", node, "art/moth.png")
    most = limits.FRAMES, limits.FRAMES
    frames = reading.parsed(
        fields["frames"], lambda text: parse_size(text + "x1" * text.isdigit(), most)
    )
    size = reading.parsed(fields["size"], lambda text: parse_size(text, ROOM))
    return Sprite(reading.image(fields["picture"], PICTURES), frames or (1, 1), size or ROOM)


def _keys(reading: Reading, node: Node | None) -> tuple[dict[int, Block], dict[int, Text], str]:
    moves, labels, repeats = {}, {}, ""
    for digit, _, value in reading.pairs(node, "1: {label: Fill, do: big = 5}", _digit):
        if isinstance(value, Scalar) and not is_blank(value):
            fields = Fields({"do": value}, {"do": value.line})
        else:
            fields = reading.fields(value, keys.KEY, "a device's key")
        moves[int(digit)] = read_block(reading, fields["do"])
        labels[int(digit)] = reading.text(fields["label"], f"label of key {digit}", limits.LABEL)
        repeats += digit * reading.flag(fields["repeat"])
    return moves, labels, repeats


def _digit(text: str) -> str:
    if not re.fullmatch("[1-9]", text):
        raise ValueError(f"`{text}` is no key of a device. Use 1 to 9: 0, * and # are the box's.")
    return text


def _proof(reading: Reading, node: Node | None) -> Text:
    nodes = reading.items(node, limits.MOVES, "keys")
    moves = "".join(reading.each(nodes, parse_moves))
    return Text(moves, reading.file, node.line) if node else NO_TEXT
