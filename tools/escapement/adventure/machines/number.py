"""A number to type: plain digits, or a quantity with a sign, a point or a range of right values."""

import itertools
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

from escapement.adventure.machines.code import Code
from escapement.adventure.machines.kind import Way, machine_of
from escapement.adventure.machines.stock import Stock
from escapement.adventure.model import Card, Machine
from escapement.adventure.notation import shapes
from escapement.adventure.notation.keys import Fields, Key, Keys
from escapement.adventure.notation.values import Reading
from escapement.adventure.records import Value, laid_out
from gamebox.machines.number import MOST_DIGITS, Digits, Parts, Span, plainest, value_of

_NUMBER = r"-?(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)"
_TO = b".."


@dataclass(frozen=True)
class Marks:
    """What can be typed beside digits."""

    sign: bool = False
    point: bool = False


class Number(Code):
    name = "number"
    keys: ClassVar[Keys] = {
        "sign": Key(shapes.Flag(), "Offer a minus sign, even if no answer has one."),
        "point": Key(shapes.Flag(), "Offer a point, even if no answer has one."),
    }

    def read(self, reading: Reading, fields: Fields, machine: Machine) -> Machine | None:
        return replace(machine, parts=Marks(**fields.values(*self.keys)))

    def entry(self, machine: Machine, typed: str) -> bytes:
        match = _match(typed)
        ends = [end.encode() for end in match.groups() if end] if match else []
        if not ends or any(len(re.findall(b"[0-9]", end)) > MOST_DIGITS for end in ends):
            raise ValueError(
                f"`{typed}` must be 1 to {MOST_DIGITS} digits, with no spaces. It may have a minus "
                "sign and a point (-3.5), or be a range (10 to 12)."
            )
        if value_of(ends[0]) > value_of(ends[-1]):
            raise ValueError(f"`{typed}` is an empty range. Put the lower value first.")
        return _TO.join(ends)

    def finish(self, reading: Reading, card: Card) -> Card:
        """One answer with a sign, a point or a range makes quantities of them all."""
        machine, answers = machine_of(card), card.answers or ()
        ends = b" ".join(end for each in answers for e in each.entries for end in e.split(_TO))
        marks = Marks(machine.parts.sign or b"-" in ends, machine.parts.point or b"." in ends)
        card = replace(card, machine=replace(machine, parts=marks))
        if not _is_quantity(card):
            return card
        plain = [replace(each, entries=tuple(map(_plain, each.entries))) for each in answers]
        owners: dict[bytes, int] = {}
        for index, answer in enumerate(plain):
            if any(owners.setdefault(entry, index) != index for entry in answer.entries):
                message = f"`{answer.typed}` has the value of an earlier answer. Keep one of them."
                reading.error(answer.typed, message)
        return replace(card, answers=tuple(plain))

    def parts(self, stock: Stock, card: Card) -> Value:
        if not _is_quantity(card):
            return []
        spans = [
            laid_out(Span([]), low=low, high=high, entry=entry)
            for entry in sorted(_entries(card), key=_width)
            for low, high in [_ends(entry)]
        ]
        marks = machine_of(card).parts or Marks()
        return laid_out(Parts([]), sign=marks.sign, point=marks.point, spans=spans)

    def ways(self, card: Card) -> Iterable[Way]:
        """Narrower answers may cover a range's ends, or all of it."""
        logic: Digits = self.logic_for(card)
        ends = [end for entry in _entries(card) for end in _ends(entry)]
        if any(_TO in entry for entry in _entries(card)):
            ends += [near for end in ends for near in _neighbours(end, bool(logic.parts.point))]
        found: dict[bytes, bytes] = {}
        for typed in ends:
            found.setdefault(logic.entry(typed), typed)
        for index, answer in enumerate(card.answers or ()):
            if reached := [found[entry] for entry in answer.entries if entry in found]:
                yield Way(index, reached[0].decode())

    def guesses(self, card: Card) -> Iterator[str]:
        logic: Digits = self.logic_for(card)
        taken = set(_entries(card))
        highest = max((value_of(_ends(entry)[1]) for entry in taken), default=0) // value_of(b"1")
        values = itertools.chain(range(100), range(max(100, highest + 1), 10**MOST_DIGITS))
        return (str(value) for value in values if logic.entry(b"%d" % value) not in taken)

    def script_keys(self, card: Card, steps: str) -> str:
        typed = steps.replace(" ", "").replace("−", "-")
        if not _is_quantity(card) or not typed:
            return super().script_keys(card, steps)
        logic: Digits = self.logic_for(card)
        pattern = "-?" * logic.parts.sign + "[0-9]{0,50}" + r"(\.[0-9]{0,50})?" * logic.parts.point
        if not re.fullmatch(pattern, typed):
            raise ValueError(f"`{steps}` cannot be typed on machine {card.number}. Give one value.")
        return self.keys_for(logic, typed.encode()) + "#"

    def keys_for(self, logic: Digits, entry: bytes) -> str:
        """The point and the sign are the first items of the menu that `*` opens."""
        sign = "*8#" if logic.parts.point else "*#"
        return entry.decode().replace(".", "*#").replace("-", sign)


def is_number(typed: str) -> bool:
    """Whether it is written as a number, however long."""
    return _match(typed) is not None


def _match(typed: str) -> re.Match[str] | None:
    text = typed.replace("−", "-").lower()
    return re.fullmatch(rf"\+?({_NUMBER})(?: *(?:\.\.|to) *\+?({_NUMBER}))?", text)


def _entries(card: Card) -> list[bytes]:
    return [entry for answer in card.answers or () for entry in answer.entries]


def _is_quantity(card: Card) -> bool:
    marks = machine_of(card).parts or Marks()
    return marks != Marks() or not all(entry.isdigit() for entry in _entries(card))


def _ends(entry: bytes) -> tuple[bytes, bytes]:
    ends = entry.split(_TO)
    return ends[0], ends[-1]


def _width(entry: bytes) -> int:
    low, high = _ends(entry)
    return value_of(high) - value_of(low)


def _plain(entry: bytes) -> bytes:
    return _TO.join(dict.fromkeys(map(plainest, _ends(entry))))


def _neighbours(number: bytes, point: bool) -> Iterator[bytes]:
    """The next values on either side: whole ones, or with one more decimal place."""
    places = len(number.partition(b".")[2]) + 1 if point else 0
    units = value_of(number) * 10**places // value_of(b"1")
    for near in (units - 1, units + 1):
        whole, fraction = divmod(abs(near), 10**places)
        if len(str(whole)) + places <= MOST_DIGITS:
            yield plainest(f"{'-' * (near < 0)}{whole}.{fraction:0{places}}".encode())


KIND = Number()
