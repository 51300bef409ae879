"""A game's story and its locks' names, as JSON that needs no table to be understood.

Both come in small pieces, which go straight to the flash.
"""

import json
from binascii import crc32, hexlify

from gamebox.rules import deeds
from gamebox.rules.adventure import Lock
from gamebox.rules.locks import MOST_ENTERED, NOWHERE
from gamebox.storage.stories import NAMES, STORY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from gamebox.screens.play import Play
    from gamebox.table.reader import Table

_MISSES = (deeds.WRONG_CODE, deeds.WRONG_MACHINE, deeds.BONUS, deeds.UNCHARGED)
_TOLD = (deeds.SOLVED, deeds.HINT, deeds.HELP, deeds.SET, deeds.UNSET, deeds.RESTART)
_MOST_MISSES = 300
_LISTS = ("pick", "order", "form")


def names_key(table: "Table") -> int:
    language: int = crc32(table.language.encode())
    return (table.header.checksum ^ language) & 0x3FFFFFFF


def names(table: "Table", key: int) -> "Iterator[str]":
    """One kind of record at a time, since a table holds a single block."""
    header, locks = table.header, range(table.terms.locks - 1)
    yield NAMES % key + '"title":%s,' % json.dumps(header.titles[table.language])
    yield '"language":%s,"trail":%d' % (json.dumps(table.language), bool(table.terms.puzzles))
    yield ',"called":['
    numbers = []
    for index in locks:
        name = table.name(index)
        if not name.key:
            name.key = name.name = table.lock(index).label
            name.number = int(name.key) if name.key.isdigit() else 0
        numbers.append(name.number)
        yield _row(index, [name.key, name.name if name.name != name.key else "", name.number])
    yield '],"locks":['
    for index in locks:
        lock = table.lock(index)
        ranges = lock.parts[:2] if lock.kind == "device" else []
        yield _row(index, [lock.kind, lock.after] + ranges)
    yield '],"hints":%s}' % json.dumps([len(table.card(number).hints) for number in numbers])


def story(play: "Play", mark: int, key: int) -> "Iterator[str]":
    yield STORY % (play.game.number, mark)
    yield '"of":%d,"played":%d,"deeds":[' % (key, play.game.played // 1000)
    entry, told, misses = b"", 0, 0
    lock = Lock(NOWHERE, [])
    for kind, part, subject, played, _time, detail in play.saved.deeds():
        row = []
        if kind == deeds.ENTERED:
            entry += (subject.to_bytes(2, "little") + detail.to_bytes(3, "little"))[:part]
        elif kind == deeds.TYPED:
            entry = ("0" * part + str(detail))[-part:].encode()
        elif kind in _MISSES:
            if misses < _MOST_MISSES:
                if subject != lock.index:
                    lock = Lock(NOWHERE, []) if subject == NOWHERE else play.adventure.lock(subject)
                row = [subject, part, _worded(play, lock, entry)]
            entry, misses = b"", misses + 1
        elif kind == deeds.EVENT:
            kind, row = deeds.SET, [play.game.terms.locks + subject]
        elif kind in _TOLD:
            row = [subject, part, detail] if kind == deeds.HINT else [subject]
        if row:
            yield _row(told, [played // 1000, kind] + row)
            told += 1
    yield "]}"


def _row(place: int, values: "Sequence[object]") -> str:
    return ",[%s]"[not place :] % ",".join([json.dumps(value) for value in values])


def _worded(play: "Play", lock: Lock, entry: bytes) -> str:
    """As the players saw it. A device's values are left packed."""
    kind, parts = lock.kind, lock.parts
    if kind in ("code", "number", "word"):
        while entry and entry[-1] >= 0x80 and len(entry) >= MOST_ENTERED:
            entry = entry[:-1]  # it may have been cut inside a letter
        return entry.decode()
    if kind == "grid":
        return " ".join([str(cell) for cell in entry])
    if kind == "device":
        return hexlify(entry).decode()
    if kind == "dials":
        from gamebox.machines.dials import Parts, Symbol

        labels = [Symbol(Parts(parts).symbols[each]).name for each in entry]
    elif kind == "form":
        from gamebox.machines.form import Field

        labels = [Field(field).choices[each] for field, each in zip(parts, entry)]
    elif kind == "panel":
        from gamebox.machines.panel import Place

        labels = [Place(parts[each]).say for each in entry]
    else:
        labels = [parts[each] for each in entry]
    joint = ", " if kind in _LISTS else " "
    # A picture has no words, so it goes by its place.
    words = [play.adventure.text(label) or "#%d" % (at + 1) for label, at in zip(labels, entry)]
    return joint.join([each[:40] for each in words])
