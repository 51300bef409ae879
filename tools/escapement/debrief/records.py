"""A result and its story, from the lines that the box wrote. docs/formats.md has the fields.

They may come from anyone, so whatever is not as the box writes it raises ValueError.
"""

import re
from dataclasses import dataclass
from typing import Any, TypeVar

from gamebox.rules import deeds
from gamebox.storage import results
from gamebox.ui.wrap import BREAK, GLUE

T = TypeVar("T")

MISSES = (deeds.WRONG_CODE, deeds.WRONG_MACHINE, deeds.BONUS, deeds.UNCHARGED)
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


@dataclass(frozen=True)
class Lock:
    key: str
    name: str
    number: int
    """The subject of its hints."""
    kind: str
    after: tuple[int, ...]
    hints: int
    ranges: tuple[tuple[int, ...], ...]
    """A device's lows and highs."""


@dataclass(frozen=True)
class Names:
    """What the stories of one table need to know of it."""

    line: bytes
    title: str
    language: str
    is_trail: bool
    locks: tuple[Lock, ...]


@dataclass(frozen=True)
class Deed:
    second: int
    kind: int
    subject: int
    part: int = 0
    counts: bool = False
    """Of a hint."""
    entry: str = ""
    """Of a wrong answer."""


@dataclass(frozen=True)
class Story:
    line: bytes
    names: Names
    played: int
    """Seconds, without the penalties."""
    deeds: tuple[Deed, ...]


@dataclass(frozen=True)
class Result:
    source: str
    """The box or the file."""
    is_from_box: bool
    adventure: str
    numbers: dict[str, int]
    story: Story | None = None

    @property
    def title(self) -> str:
        return self.story.names.title if self.story else self.adventure

    @property
    def id(self) -> str:
        """Empty for a result of 1.1, which has no mark."""
        return f"g{self.numbers['game']}x{mark:08x}" if (mark := self.numbers["mark"]) else ""

    def line(self) -> bytes:
        return results.Kept(self.adventure, self.numbers).line().encode()


def result_of(line: bytes, source: str, is_from_box: bool) -> Result:
    kept = results.parse(line)
    numbers = {name: _number(value) for name, value in kept.numbers.items()}
    if not numbers["game"] or not 0 <= numbers["stars"] <= 5:
        raise ValueError
    return Result(source, is_from_box, _text(kept.adventure), numbers)


def names_of(line: bytes, record: dict[str, Any]) -> Names:
    columns = (_of(list, record.get(column)) for column in ("called", "locks", "hints"))
    locks = tuple(_lock(*each) for each in zip(*columns, strict=True))
    title, language = _text(record.get("title")), _text(record.get("language"))
    return Names(line, title, language, bool(record.get("trail")), locks)


def story_of(line: bytes, record: dict[str, Any], names: Names) -> Story:
    done = tuple(_deed(_of(list, row)) for row in _of(list, record.get("deeds")))
    times = [0, *(deed.second for deed in done), _number(record.get("played"))]
    if times != sorted(times):
        raise ValueError
    return Story(line, names, times[-1], done)


def _lock(called: object, lock: object, hints: object) -> Lock:
    key, name, number = _of(list, called)
    kind, after, *ranges = _of(list, lock)
    return Lock(
        key=_text(key),
        name=_text(name or key),
        number=_number(number),
        kind=_text(kind),
        after=_numbers(after),
        hints=_number(hints),
        ranges=tuple(map(_numbers, ranges)),
    )


def _deed(row: list[Any]) -> Deed:
    second, kind, subject = _numbers(row[:3])
    if kind in MISSES:
        part, entry = row[3:]
        return Deed(second, kind, subject, _number(part), entry=_text(entry))
    if kind == deeds.HINT:
        part, counts = _numbers(row[3:])
        return Deed(second, kind, subject, part, bool(counts))
    return Deed(second, kind, subject)


def _of(kind: type[T], value: object) -> T:
    if not isinstance(value, kind):
        raise ValueError
    return value


def _number(value: object) -> int:
    if abs(number := _of(int, value)) >= 1 << 32:
        raise ValueError
    return number


def _numbers(values: object) -> tuple[int, ...]:
    return tuple(map(_number, _of(list, values)))


def _text(value: object) -> str:
    return _UNPRINTABLE.sub(" ", _of(str, value).replace(BREAK, "").replace(GLUE, "\xa0"))
