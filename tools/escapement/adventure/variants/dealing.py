"""Deals each variant its values, as from shuffled packs.

Printed decks rest on every detail of this file, its constants too: a change that deals any
value otherwise makes them false. Chance comes only from SHAKE-256, of a name and a variant.
"""

import hashlib
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from escapement.adventure.notation.files import refusal
from escapement.adventure.notation.variant import Value, Variant
from escapement.adventure.variants.entries import Entry, Variation
from escapement.adventure.variants.formulas import SHOWN, Formula, FormulaFault, Numbers

_TRIES_FOR_NEW_VALUES = 2000
_TRIES_FOR_ANY = 50_000
MOST_STEPS = 12_000_000
"""For all the variants together. Raising this one changes no value."""
_STEPS_OF_A_NAME = 3


class _Pack:
    """The places that a name has not had yet. Only those that were moved are stored."""

    def __init__(self, size: int) -> None:
        self.left = size
        self._moved: dict[int, int] = {}

    def at(self, index: int) -> int:
        return self._moved.get(index, index)

    def take(self, index: int) -> int:
        place = self.at(index)
        self.left -= 1
        self._moved[index] = self.at(self.left)
        return place


class _Hand:
    """Names that conditions tie together, and that are therefore dealt together."""

    def __init__(self, names: Iterable[str], conditions: Sequence[Formula] = ()) -> None:
        self.names = sorted(names)
        self.conditions = conditions


class _OutOfPack(Exception):
    """`with` asks for a place that is not there."""


class Dealer:
    def __init__(self, variation: Variation, file: Path) -> None:
        self.entries = variation.entries
        self.file = file
        self._steps = 0
        self._variants: list[Variant] = []
        self._packs = {
            name: _Pack(each.size) for name, each in self.entries.items() if _is_dealt(each)
        }
        self._hands = self._tied(variation.conditions)

    def variant(self, number: int) -> Variant:
        """Raises AdventureFault."""
        while len(self._variants) < number:
            self._variants.append(self._deal(len(self._variants) + 1))
        return self._variants[number - 1]

    def _behind(self, names: Iterable[str]) -> list[Entry]:
        """The entries of these names and all that they need, in the order of working them out."""
        wanted = {name.removeprefix(SHOWN) for name in names}
        for entry in reversed(self.entries.values()):
            if entry.name in wanted:
                wanted.update(entry.needs)
        return [entry for entry in self.entries.values() if entry.name in wanted]

    def _tied(self, conditions: Sequence[Formula]) -> list[_Hand]:
        hands = [_Hand([name]) for name in self._packs]
        self._needs = {each: self._behind(each.names) for each in conditions}
        for condition, needs in self._needs.items():
            names = {entry.name for entry in needs}
            joined = [hand for hand in hands if not names.isdisjoint(hand.names)]
            hands = [hand for hand in hands if hand not in joined]
            theirs = [each for hand in joined for each in hand.conditions]
            hands.append(
                _Hand((name for hand in joined for name in hand.names), [*theirs, condition])
            )
        return hands

    def _deal(self, number: int) -> Variant:
        places: dict[str, int] = {}
        constants: dict[str, Numbers] = {}
        try:
            for hand in self._hands:
                places |= self._deal_hand(hand, number)
            self._work_out(self.entries.values(), places, constants)
        except FormulaFault as fault:
            remedy = "Change what it is worked out from, or rule that out with `require`."
            raise refusal(
                self.file, fault.line, f"In variant {number}, {fault}. {remedy}"
            ) from fault
        except _OutOfPack as fault:
            entry, place = fault.args
            message = (
                f"In variant {number}, `{entry.follows}` is {place}, and `{entry.name}` has only "
                f"the places 0 to {entry.size - 1}."
            )
            raise refusal(self.file, entry.line, message) from fault
        values: dict[str, Value] = {
            name: entry.value(places[name], constants[name]) for name, entry in self.entries.items()
        }
        return Variant(number, values)

    def _deal_hand(self, hand: _Hand, number: int) -> dict[str, int]:
        """If what is left will not do, as few packs as can be are made whole again."""
        whole = {name: _Pack(self.entries[name].size) for name in hand.names}
        left = {
            name: self._packs[name] if self._packs[name].left else whole[name] for name in whole
        }
        packs, found = left, self._search(hand, left, number, _TRIES_FOR_NEW_VALUES)
        if found is None:
            packs, found = whole, self._search(hand, whole, number, _TRIES_FOR_ANY)
            if found is None:
                raise self._unmet(hand, whole, number)
            for name in sorted(whole, key=lambda name: -left[name].left):
                kept = {**packs, name: left[name]}
                if kept in (packs, left):
                    continue
                if (better := self._search(hand, kept, number, _TRIES_FOR_NEW_VALUES)) is not None:
                    packs, found = kept, better
        self._packs |= packs
        return {name: packs[name].take(index) for name, index in found.items()}

    def _search(
        self, hand: _Hand, packs: Mapping[str, _Pack], number: int, tries: int
    ) -> dict[str, int] | None:
        """An index into each pack, such that all the conditions are met."""
        for indexes in _draws({name: pack.left for name, pack in packs.items()}, number, tries):
            if self._meets(hand, {name: packs[name].at(at) for name, at in indexes.items()}):
                return indexes
            if self._steps > MOST_STEPS:
                message = (
                    f"So few values meet this that dealing stops at variant {number}. Work one "
                    "name out from the others with `is`, or make their ranges narrower."
                )
                raise refusal(self.file, hand.conditions[0].line, message)
        return None

    def _meets(self, hand: _Hand, places: dict[str, int]) -> bool:
        """A fault counts only with values that no other condition rules out."""
        constants: dict[str, Numbers] = {}
        fault = None
        self._steps += _STEPS_OF_A_NAME * len(places)
        for condition in hand.conditions:
            self._steps += condition.steps
            try:
                self._work_out(self._needs[condition], places, constants)
                if not condition.work_out(constants):
                    return False
            except (FormulaFault, _OutOfPack) as found:
                fault = fault or found
        if fault:
            raise fault
        return True

    def _work_out(
        self, entries: Iterable[Entry], places: dict[str, int], constants: dict[str, Numbers]
    ) -> None:
        for entry in entries:
            name = entry.name
            if name in constants:
                continue
            self._steps += _STEPS_OF_A_NAME + (entry.length or 0)
            if entry.formula:
                self._steps += entry.formula.steps
                constant = entry.formula.work_out(constants)
                places[name] = constant if isinstance(constant, int) else 0
            else:
                place = places[name] = places[entry.follows or name]
                if not 0 <= place < entry.size:
                    raise _OutOfPack(entry, place)
                constant = entry.constant(place)
            constants[name] = constants[SHOWN + name] = constant
            if entry.numbers and not entry.shuffled:
                constants[SHOWN + name] = entry.numbers[places[name]]

    def _unmet(self, hand: _Hand, packs: Mapping[str, _Pack], number: int) -> Exception:
        texts = " and ".join(f"`{each.text}`" for each in hand.conditions)
        if math.prod(pack.left for pack in packs.values()) <= _TRIES_FOR_ANY:
            message = f"No values meet {texts}. Loosen `require`, or widen the ranges."
        else:
            message = (
                f"For variant {number}, none of {_TRIES_FOR_ANY:,} tries met {texts}. Loosen "
                "`require`, or work one name out from the others with `is`."
            )
        return refusal(self.file, hand.conditions[-1].line, message)


def _is_dealt(entry: Entry) -> bool:
    return not entry.formula and not entry.follows


def _draws(sizes: Mapping[str, int], number: int, tries: int) -> Iterator[dict[str, int]]:
    """Ways to draw one index from each pack, none twice, and far apart from one another."""
    starts = {name: _chance(f"{name} {number}", size) for name, size in sizes.items()}
    yield starts
    ways = math.prod(sizes.values())
    stride = _chance(f"{' '.join(sizes)} stride {number}", ways)
    while math.gcd(stride, ways) != 1:
        stride += 1
    for turn in range(1, min(ways, tries)):
        rest, indexes = turn * stride % ways, {}
        for name, size in sizes.items():
            rest, step = divmod(rest, size)
            indexes[name] = (starts[name] + step) % size
        yield indexes


def _chance(seed: str, size: int) -> int:
    return (
        int.from_bytes(hashlib.shake_256(seed.encode()).digest(size.bit_length() // 8 + 8)) % size
    )
