"""Results from boxes and from files, joined so that each game counts once."""

import codecs
import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from escapement.debrief.portable import saving
from escapement.debrief.records import Names, Result, names_of, result_of, story_of
from escapement.findings import Fault
from gamebox.storage import expiry, files, results, volumes

SUFFIX = ".results"
LARGEST = 10_000_000  # bytes; a full box makes a file of 200,000
_MOST_ROWS = 500_000  # each lock of each game
_HEADING = re.compile(rb"escapement results ([0-9]{1,9})")


def is_of_results(name: str) -> bool:
    """Of the files in a box's /save."""
    return name == results.NAME or saving.is_volume(name)


def read_box(label: str, held: Mapping[str, bytes]) -> tuple[list[Result], list[str]]:
    """All that is whole, oldest first, and a complaint if something is not."""
    reader = _Reader(label, is_from_box=True)
    for line in saving.lines_of(held):
        reader.take(0, line)
    found = reader.results()
    complaint = f"Some results on the box at {label} are damaged, and are left out."
    return found, [complaint] if reader.damaged else []


def read_file(name: str, content: bytes) -> list[Result]:
    """Of a larger file than `LARGEST`, one byte more is enough."""
    if len(content) > LARGEST:
        raise _too_large(name)
    lines = enumerate(content.removeprefix(codecs.BOM_UTF8).splitlines(), start=1)
    filled = ((at, line.strip()) for at, line in lines if line.strip())
    heading = _HEADING.fullmatch(next(filled, (0, b""))[1])
    if not heading:
        raise Fault(
            f"{name} is no file of results. Those end in {SUFFIX}, and come from a page's "
            "“Save the results”, `escapement play --results` or `escapement results -o`."
        )
    if int(heading[1]) > saving.VERSION:
        raise Fault(f"{name} is from a newer Escapement. Update this one to read it.")
    reader, end = _Reader(name, is_from_box=False), b""
    for at, line in filled:
        if line not in (saving.END, saving.HEADING):  # files may have been joined
            reader.take(at, volumes.unsealed(line))
        end = line
    found = reader.results()
    if reader.damaged or end != saving.END:
        where = f"at line {min(reader.damaged)}" if reader.damaged else "at its end"
        raise Fault(f"{name} is damaged {where}, and is left out. Save or send it again.")
    return found


def merge(found: Iterable[Result]) -> list[Result]:
    """By adventure, and then in the order given."""
    games: dict[object, Result] = {}
    alike: Counter[object] = Counter()
    for result in found:
        key: object = result.id
        if not key:  # such twins are two games if two boxes have them, or one file has both
            place = result.line(), result.is_from_box or result.source
            alike[place] += 1
            key = result.line(), alike[place]
        known = games.get(key, result)
        newer = max(known, result, key=lambda each: each.numbers["revision"])
        games[key] = replace(newer, story=known.story or result.story)
    return sorted(games.values(), key=lambda each: each.adventure)


def latest(found: Iterable[Result], count: int) -> list[Result]:
    """The last games of each box or file."""
    by_source: dict[str, list[Result]] = {}
    for result in found:
        by_source.setdefault(result.source, []).append(result)
    return [result for held in by_source.values() for result in held[-count:]]


def as_file(found: Iterable[Result]) -> bytes:
    lines, named = [], set()
    for result in found:
        lines.append(result.line())
        if story := result.story:
            lines += [story.line] if story.names.line in named else [story.names.line, story.line]
            named.add(story.names.line)
    return saving.file_of(lines)


def receipt(found: Iterable[Result]) -> tuple[str, bytes]:
    """The file that tells a box that these, which are all its own, are safe elsewhere."""
    last = max((result.numbers["game"] for result in found), default=0)
    return files.path_of(expiry.COLLECTED), files.sealed(str(last).encode())


def _too_large(name: str) -> Fault:
    return Fault(
        f"{name} is too large: the limit is {LARGEST // 1_000_000} MB, "
        f"and {_MOST_ROWS:,} locks over all its games."
    )


class _Reader:
    def __init__(self, source: str, is_from_box: bool) -> None:
        self.damaged: list[int] = []
        """The numbers of those lines."""
        self._source, self._is_from_box = source, is_from_box
        self._results: dict[object, Result] = {}
        self._names: dict[int, Names] = {}
        self._stories: dict[object, tuple[int, bytes, dict[str, Any]]] = {}

    def take(self, at: int, line: bytes) -> None:
        try:
            if not line.startswith(b"{"):
                result = result_of(line, self._source, self._is_from_box)
                key = result.id or len(self._results)
                known = self._results.get(key, result)
                self._results[key] = max(result, known, key=lambda each: each.numbers["revision"])
            elif "names" in (record := json.loads(line)):
                self._names[record["names"]] = names_of(line, record)
            else:
                self._stories[tuple(record["story"])] = at, line, record
        except (ValueError, KeyError, TypeError, RecursionError):
            self.damaged.append(at)

    def results(self) -> list[Result]:
        found = [self._with_story(result) for result in self._results.values()]
        if sum(len(each.story.names.locks) for each in found if each.story) > _MOST_ROWS:
            raise _too_large(self._source)
        return found

    def _with_story(self, result: Result) -> Result:
        if (game := (result.numbers["game"], result.numbers["mark"])) in self._stories:
            at, line, record = self._stories.pop(game)
            try:
                return replace(result, story=story_of(line, record, self._names[record["of"]]))
            except (ValueError, KeyError, TypeError):
                self.damaged.append(at)
        return result
