"""A combination lock: wheels of words or of small pictures."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from escapement.adventure.machines.kind import machine_of, steps_round
from escapement.adventure.machines.labels import (
    Label,
    Labelled,
    are_distinct,
    source_labels,
    spaced,
)
from escapement.adventure.machines.stock import Stock
from escapement.adventure.model import Art, Card, Machine, Text
from escapement.adventure.notation import limits, shapes
from escapement.adventure.notation.keys import Fields, Key, Keys, ListOf
from escapement.adventure.notation.spelling import fold
from escapement.adventure.notation.tree import Node, Scalar
from escapement.adventure.notation.values import Reading
from escapement.adventure.records import Media, Prose, Value, laid_out
from gamebox.machines import dials

_IMAGE = re.compile(r".*\.(png|svg|jpe?g|gif|bmp)", re.IGNORECASE)
_SYMBOL = Label("symbol", limits.SYMBOL_NAME)
_SYMBOLS = ListOf(_SYMBOL, limits.SYMBOLS, "symbols")

# The fields that version 1 of the table always wrote: see `laid_out`.
_SYMBOL_FIELDS_V1 = 2


@dataclass(frozen=True)
class Symbol:
    name: Text
    picture: Art | None = None


@dataclass(frozen=True)
class Wheels:
    count: int
    symbols: tuple[Symbol, ...]


class Dials(Labelled):
    name = "dials"
    keys: ClassVar[Keys] = {
        "wheels": Key(shapes.Number(1, limits.WHEELS), "How many wheels.", required="4"),
        "symbols": Key(
            _SYMBOLS, "A range (1-12, A-Z), or a list of texts or PNGs.", required="1-12"
        ),
    }
    logic = dials.Wheels
    verb = "turn the wheels to"
    can_be_empty = False

    def read(self, reading: Reading, fields: Fields, machine: Machine) -> Machine | None:
        wheels = fields.read("wheels")
        node = fields["symbols"]
        source: tuple[str, ...] = ()
        if isinstance(node, Scalar):
            names = reading.parsed(node, _range) or []
            symbols = [Symbol(Text(name, reading.file, node.line)) for name in names]
        else:
            nodes = _SYMBOLS.nodes(reading, node)
            symbols = [_symbol(reading, each) for each in nodes]
            if node and len(symbols) < 2:
                reading.error(node, "A wheel needs at least two symbols. Add some.")
            if not are_distinct(reading, nodes, [symbol.name for symbol in symbols]):
                return None
            source = source_labels(reading, nodes, [symbol.name for symbol in symbols])
        if not wheels or not symbols:
            return None
        return replace(machine, parts=Wheels(wheels, tuple(symbols)), source_labels=source)

    def labels(self, machine: Machine) -> Sequence[str]:
        return [symbol.name for symbol in machine.parts.symbols]

    def match(self, machine: Machine, typed: str, labels: Sequence[str]) -> bytes | None:
        return spaced(typed, labels)

    def advice(self, machine: Machine) -> str:
        return (
            "is not made of this machine's symbols. "
            f"Use these, with spaces between them: {' '.join(self.labels(machine))}"
        )

    def checked(self, machine: Machine, typed: str, entry: bytes) -> bytes:
        if len(entry) != machine.parts.count:
            raise ValueError(
                f"`{typed}` sets {len(entry)} of {machine.parts.count} wheels. "
                "Give one symbol for each wheel, with spaces between them."
            )
        return entry

    def parts(self, stock: Stock, card: Card) -> Value:
        wheels = machine_of(card).parts
        names = [Prose() if each.picture else stock.prose(each.name) for each in wheels.symbols]
        pictures = [stock.symbol(each.picture) for each in wheels.symbols]
        widest = max([*map(stock.width, names), *(width for _, width in pictures)])
        symbols = [
            laid_out(dials.Symbol([]), _SYMBOL_FIELDS_V1, name=name, picture=blob)
            for name, (blob, _) in zip(names, pictures, strict=True)
        ]
        return laid_out(dials.Parts([]), wheels=wheels.count, widest=Media(widest), symbols=symbols)

    def entries(self, card: Card) -> Iterator[str]:
        machine = machine_of(card)
        return map(" ".join, itertools.product(self.labels(machine), repeat=machine.parts.count))

    def keys_for(self, logic: dials.Wheels, entry: bytes) -> str:
        return "6".join(steps_round(0, symbol, len(logic.parts.symbols), "28") for symbol in entry)


def _range(text: str) -> list[str]:
    names = []
    if match := re.fullmatch(r"([0-9]{1,4}) *[-–] *([0-9]{1,4})", text):
        width = len(match[1]) if match[1][0] == "0" else 0
        names = [f"{each:0{width}}" for each in range(int(match[1]), int(match[2]) + 1)]
    elif match := re.fullmatch(r"([^\W\d_]) *[-–] *([^\W\d_])", text):
        names = list(filter(str.isalpha, map(chr, range(ord(match[1]), ord(match[2]) + 1))))
    if not 2 <= len(set(map(fold, names))) == len(names) <= limits.SYMBOLS:
        raise ValueError(
            f"`{text}` is not a range of 2 to {limits.SYMBOLS} symbols. "
            "Write one such as 1-12 or A-Z, or a list: [sun, moon, star]."
        )
    return names


def _symbol(reading: Reading, node: Node) -> Symbol:
    if isinstance(node, Scalar) and _IMAGE.fullmatch(node.text):
        name = re.split(r"[/\\]", node.text)[-1].rpartition(".")[0]
        return Symbol(Text(name, reading.file, node.line), reading.image(node))
    return Symbol(_SYMBOL.read(reading, node))


KIND = Dials()
