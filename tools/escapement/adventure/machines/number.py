"""A number to type: plain digits, or a quantity with a sign, a point, a fraction or a range."""

import itertools
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import ClassVar

from escapement.adventure.machines.code import Code
from escapement.adventure.machines.kind import Way, machine_of
from escapement.adventure.machines.stock import Stock
from escapement.adventure.model import Card, Machine
from escapement.adventure.notation import shapes
from escapement.adventure.notation.keys import Fields, Key, Keys
from escapement.adventure.notation.values import Reading
from escapement.adventure.records import Value, laid_out
from gamebox.machines.number import MOST_DIGITS, Digits, Parts, Span, plainest, ratio_of, reduced

_NUMBER = r"-?(?:[0-9]+(?:[./][0-9]+)?|\.[0-9]+)"
_TO = b".."


@dataclass(frozen=True)
class Marks:
    """What can be typed beside digits."""

    sign: bool = False
    point: bool = False
    lowest: bool = False
    bar: bool = False


class Number(Code):
    name = "number"
    keys: ClassVar[Keys] = {
        "sign": Key(shapes.Flag(), "Offer a minus sign, even if no answer has one."),
        "point": Key(shapes.Flag(), "Offer a point, even if no answer has one."),
        "lowest": Key(shapes.Flag(), "Take a fraction only in its lowest terms."),
    }

    def read(self, reading: Reading, fields: Fields, machine: Machine) -> Machine | None:
        return replace(machine, parts=Marks(**fields.values(*self.keys)))

    def entry(self, machine: Machine, typed: str) -> bytes:
        match = _match(typed)
        ends = [end.encode() for end in match.groups() if end] if match else []
        if not ends or any(len(re.findall(b"[0-9]", end)) > MOST_DIGITS for end in ends):
            raise ValueError(
                f"`{typed}` must be 1 to {MOST_DIGITS} digits, with no spaces. It may have a minus "
                "sign and a point (-3.5), or be a fraction (3/4) or a range (10 to 12)."
            )
        if not all(ratio_of(end)[1] for end in ends):
            raise ValueError(f"`{typed}` divides by zero. Give it a value.")
        if value_of(ends[0]) > value_of(ends[-1]):
            raise ValueError(f"`{typed}` is an empty range. Put the lower value first.")
        return _TO.join(ends)

    def finish(self, reading: Reading, card: Card) -> Card:
        """One answer with a sign, a point, a bar or a range makes quantities of them all."""
        machine, answers = machine_of(card), card.answers or ()
        ends = b" ".join(end for each in answers for e in each.entries for end in e.split(_TO))
        given: Marks = machine.parts
        bar = given.lowest or b"/" in ends
        point = given.point or b"." in ends or (bar and not given.lowest)
        marks = Marks(given.sign or b"-" in ends, point, given.lowest, bar)
        card = replace(card, machine=replace(machine, parts=marks))
        if not _is_quantity(card):
            return card
        plain = [replace(each, entries=tuple(map(_plain, each.entries))) for each in answers]
        owners: dict[bytes, int] = {}
        for index, answer in enumerate(plain):
            values = answer.entries if marks.lowest else map(_in_lowest_terms, answer.entries)
            fractions = [each for each in answer.entries if b"/" in each and _TO not in each]
            unreduced = [each for each in fractions if each != reduced(each)]
            if marks.lowest and unreduced and not answer.is_near_miss:
                message = f"`{unreduced[0].decode()}` is not in lowest terms, as `lowest` asks."
                reading.error(answer.typed, f"{message} Write {reduced(unreduced[0]).decode()}.")
            elif any(owners.setdefault(value, index) != index for value in values):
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
        return laid_out(Parts([]), **vars(marks), spans=spans)

    def needs_version_3(self, card: Card) -> bool:
        return bool((machine_of(card).parts or Marks()).bar)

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

    def solution(self, card: Card, way: Way) -> str:
        """A range stays one: the box words it."""
        entry = (card.answers or ())[way.answer].entries[0]
        return entry.decode() if _TO in entry else way.steps

    def guesses(self, card: Card) -> Iterator[str]:
        logic: Digits = self.logic_for(card)
        taken = set(_entries(card))
        highest = max((value_of(_ends(entry)[1]) for entry in taken), default=0) // 1
        values = itertools.chain(range(100), range(max(100, highest + 1), 10**MOST_DIGITS))
        return (str(value) for value in values if logic.entry(b"%d" % value) not in taken)

    def script_keys(self, card: Card, steps: str) -> str:
        typed = _as_keyed(steps).replace(" ", "")
        if not _is_quantity(card) or not typed:
            return super().script_keys(card, typed)
        logic: Digits = self.logic_for(card)
        marks = "." * logic.parts.point + "/" * logic.parts.bar
        pattern = (
            "-?" * logic.parts.sign + "[0-9]{0,50}" + f"([{marks}][0-9]{{0,50}})?" * bool(marks)
        )
        if not re.fullmatch(pattern, typed):
            raise ValueError(f"`{steps}` cannot be typed on this machine. Give one value.")
        return self.keys_for(logic, typed.encode()) + "#"

    def keys_for(self, logic: Digits, entry: bytes) -> str:
        """The point and the sign are first in the menu that `*` opens, unless `*` is the bar."""
        if logic.parts.bar:
            keys: dict[str, str | int | None] = {"/": "*", ".": "*#", "-": "##"}
            typed = re.sub("(?<![0-9])(?=[./])", "0", entry.decode())
            return typed.translate(str.maketrans(keys))
        menu = "." * logic.parts.point + "-"
        return "".join(
            f"*{'8' * menu.index(each)}#" if each in menu else each for each in entry.decode()
        )


def is_number(typed: str) -> bool:
    """Whether it is written as a number, however long."""
    return _match(typed) is not None


def _as_keyed(typed: str) -> str:
    """People write ¾, 3,5 and 90°. A comma before three digits may part thousands, and stays."""
    text = re.sub("^[¼-¾⅐-⅞]$", lambda sign: unicodedata.normalize("NFKD", sign[0]), typed)
    text = re.sub(r"(?<=[0-9])\s?[°%]$", "", text.replace("−", "-"))
    text = re.sub("^(-?[0-9]+),([0-9]{1,2})$", r"\1.\2", text)
    return re.sub("(?<=[0-9]) ?[/⁄] ?(?=[0-9])", "/", text)


def _match(typed: str) -> re.Match[str] | None:
    text = _as_keyed(typed).lower()
    return re.fullmatch(rf"\+?({_NUMBER})(?: *(?:\.\.|to) *\+?({_NUMBER}))?", text)


def _entries(card: Card) -> list[bytes]:
    return [entry for answer in card.answers or () for entry in answer.entries]


def _is_quantity(card: Card) -> bool:
    marks = machine_of(card).parts or Marks()
    return marks != Marks() or not all(entry.isdigit() for entry in _entries(card))


def _ends(entry: bytes) -> tuple[bytes, bytes]:
    ends = entry.split(_TO)
    return ends[0], ends[-1]


def value_of(number: bytes) -> Fraction:
    return Fraction(*ratio_of(number))


def _in_lowest_terms(entry: bytes) -> bytes:
    return _TO.join(dict.fromkeys(map(reduced, _ends(entry))))


def _width(entry: bytes) -> Fraction:
    low, high = _ends(entry)
    return value_of(high) - value_of(low)


def _plain(entry: bytes) -> bytes:
    return _TO.join(dict.fromkeys(map(plainest, _ends(entry))))


def _neighbours(number: bytes, point: bool) -> Iterator[bytes]:
    """The next values on either side: whole ones, or with one more decimal place."""
    places = len(number.partition(b".")[2]) + 1 if point else 0
    units = value_of(number) * 10**places // 1
    for near in (units - 1, units + 1):
        whole, fraction = divmod(abs(near), 10**places)
        if len(str(whole)) + places <= MOST_DIGITS:
            yield plainest(f"{'-' * (near < 0)}{whole}.{fraction:0{places}}".encode())


KIND = Number()
