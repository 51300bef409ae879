"""Screens that lead to one another: a maze, a dialogue, a device of several steps."""

import heapq
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar

from escapement.adventure.machines.kind import Kind, Way, machine_of
from escapement.adventure.machines.stock import Stock
from escapement.adventure.model import NO_TEXT, Art, Card, Machine, Text
from escapement.adventure.notation import limits, shapes
from escapement.adventure.notation.keys import (
    PICTURE,
    SAY,
    TUNE,
    Either,
    Fields,
    Group,
    Key,
    Keys,
    Named,
)
from escapement.adventure.notation.spelling import fold
from escapement.adventure.notation.suggestions import suggestion
from escapement.adventure.notation.tree import Node
from escapement.adventure.notation.values import Reading
from escapement.adventure.records import Value, laid_out
from gamebox.machines.panel import Place, Walk

_MOST_PRESSES = 20_000
_MOST_WALKS = 16  # to one screen, past different near misses
_TARGETS = Named(Either(shapes.Typed(), shapes.Blank()), "1: hall")
_KEYS = Key(_TARGETS, "Each digit with the screen that it leads to.")
_SCREEN = Group("a panel's screen", {"say": SAY, "picture": PICTURE, "tune": TUNE, "keys": _KEYS})
_SCREENS = Named(
    Either(shapes.Words(), _SCREEN, shapes.Blank()), "hall: A long hall.", limits.SCREENS
)

# The fields that version 1 of the table always wrote: see `laid_out`.
_PLACE_FIELDS_V1 = 5


@dataclass(frozen=True)
class PanelScreen:
    name: str
    say: Text = NO_TEXT
    picture: Art | None = None
    tune: Text = NO_TEXT
    keys: Mapping[str, int] = field(default_factory=dict)
    """Digit to the index of the screen that it leads to."""
    line: int = 0


class Panel(Kind):
    """Its parts are its screens."""

    name = "panel"
    keys: ClassVar[Keys] = {
        "screens": Key(
            _SCREENS,
            "By name, the start first.",
            required="{hall: {say: A door., keys: {1: out}}, out: Daylight.}",
        )
    }
    logic = Walk

    def read(self, reading: Reading, fields: Fields, machine: Machine) -> Machine | None:
        screens = _screens(reading, fields["screens"])
        return replace(machine, parts=screens) if screens else None

    def entry(self, machine: Machine, typed: str) -> bytes:
        names = [screen.name for screen in machine.parts]
        if fold(typed) not in map(fold, names):
            raise ValueError(f"`{typed}` is no screen of this panel. Use {', '.join(names)}.")
        return bytes([[fold(name) for name in names].index(fold(typed))])

    def translate_answer(self, reading: Reading, node: Node, source: Text) -> Text:
        return source  # players never see a screen's name

    def finish(self, reading: Reading, card: Card) -> Card:
        reached = {way.answer for way in self.ways(card)}
        for index, answer in enumerate(card.answers or ()):
            if index not in reached:
                message = f"No keys lead to the screen `{answer.typed}`. Add it to some `keys`."
                reading.error(answer.line, message)
        return card

    def parts(self, stock: Stock, card: Card) -> Value:
        return [
            laid_out(
                Place([]),
                _PLACE_FIELDS_V1,
                say=stock.prose(screen.say),
                picture=stock.picture(screen.picture),
                tune=stock.tune(screen.tune),
                keys="".join(sorted(screen.keys)),
                targets=[screen.keys[key] for key in sorted(screen.keys)],
            )
            for screen in machine_of(card).parts
        ]

    def ways(self, card: Card) -> Iterable[Way]:
        """The fewest digits to each answer, once for each choice of near misses to go past."""
        answers, logic = card.answers or (), self.logic_for(card)
        given = {entry: index for index, each in enumerate(answers) for entry in each.entries}
        endings = {
            entry
            for entry, index in given.items()
            if not any(outcome.wrong for outcome in answers[index].outcomes)
        }
        found: dict[int, list[Way]] = defaultdict(list)
        every_walk = list(walks(logic, given, endings))
        for place, digits, passed in every_walk:
            if place in given:
                past = tuple(given[each] for each in passed)
                found[given[place]].append(Way(given[place], digits, past=past))
        if _MOST_WALKS in Counter(place for place, _, _ in every_walk).values():
            for index, ways in found.items():  # one that was left out may pass any near misses
                ways += [Way(index, ways[0].steps, unproved=True)] * bool(ways[0].past)
        return [way for index in sorted(found) for way in found[index]]

    def instruction(self, card: Card, way: Way) -> str:
        return f"press {' '.join(way.steps)}"

    def solution(self, card: Card, way: Way) -> str:
        return " ".join(way.steps.replace(" ", ""))

    def script_keys(self, card: Card, steps: str) -> str:
        if not re.fullmatch(f"[0-9 ]{{0,{_MOST_PRESSES}}}", steps):
            raise ValueError(f"Card {card.number} is a panel. Give the digits to press.")
        return steps.replace(" ", "")


def walks(
    logic: Walk, answers: Collection[bytes], endings: Collection[bytes]
) -> Iterator[tuple[bytes, str, tuple[bytes, ...]]]:
    """Each place, its digits, and the answers on the way. Those that pass the fewest come first.

    A place comes again only by a walk that avoids some answer of each earlier walk to it.
    """
    earlier: dict[bytes, list[set[bytes]]] = defaultdict(list)
    waiting: list[tuple[int, int, str, bytes, tuple[bytes, ...]]] = [(0, 0, "", b"", ())]
    while waiting:
        *_, digits, held, passed = heapq.heappop(waiting)
        if len(earlier[held]) == _MOST_WALKS or any(each <= set(passed) for each in earlier[held]):
            continue
        earlier[held].append(set(passed))
        if digits:
            yield held, digits, passed
        if held not in endings:
            passed += (held,) if held in answers else ()
            for digit in logic.place(held).keys:
                place, _ = logic.press((held, 0), digit)
                heapq.heappush(waiting, (len(passed), len(digits), digits + digit, place, passed))


def _screens(reading: Reading, node: Node | None) -> tuple[PanelScreen, ...]:
    reading.whole_texts(node)
    entries = list(_SCREENS.pairs(reading, node, fold))
    if node and not 1 <= len(entries) <= _SCREENS.most:
        reading.error(node, f"A panel has 1 to {_SCREENS.most} screens, not {len(entries)}.")
        return ()
    indexes = {name: index for index, (name, _, _) in enumerate(entries)}

    def screen_index(text: str) -> int:
        if fold(text) not in indexes:
            raise ValueError(f"`{text}` is no screen of this panel. {suggestion(text, indexes)}")
        return indexes[fold(text)]

    screens = []
    for name, key, value in entries:
        fields = _SCREEN.read(reading, value)
        targets = {
            digit: reading.parsed(target, screen_index)
            for digit, _, target in _TARGETS.pairs(reading, fields["keys"], _digit)
        }
        screens.append(
            PanelScreen(
                name,
                say=fields.read("say", role=f"screen {name}"),
                **fields.values("picture", "tune"),
                keys={digit: index for digit, index in targets.items() if index is not None},
                line=key.line,
            )
        )
    return tuple(screens)


def _digit(text: str) -> str:
    if not re.fullmatch("[0-9]", text):
        raise ValueError(f"`{text}` is not a key of a panel. Use one digit, 0 to 9.")
    return text


KIND = Panel()
