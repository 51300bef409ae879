"""Holds variants as patches to the records of the first. docs/formats.md has the bytes."""

import struct
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from os.path import commonprefix

from escapement.adventure.records import Value, encode
from escapement.table.packing import TooLarge
from gamebox.rules.adventure import SPARE
from gamebox.table.blocks import ROW, ROW_SIZE, key_of
from gamebox.table.records import decode

Records = Mapping[int, bytes]

# A record is held whole if its patch is longer than this, which spares the box's heap,
_LONG_PATCH = 400
# or if that many variants have it, and its patch is not short.
_OFTEN, _SHORT_PATCH = 3, 12
_WORTH_A_GAP = 4  # bytes that stay the same between two changes
_MOST_SPARES = 0xFFFF
_ABSENT = encode(0)


class Patches:
    """Of one language. Variants are added one at a time, so that only what differs is kept."""

    def __init__(self, first: Records) -> None:
        self.first = first
        self._variants: list[dict[int, bytes]] = []
        self._known: dict[bytes, bytes] = {}

    def add(self, records: Records) -> None:
        differing = dict.fromkeys(self.first.keys() - records.keys(), b"")
        for key, record in records.items():
            if record != self.first.get(key):
                differing[key] = self._known.setdefault(record, record)
        self._variants.append(differing)

    def finish(self) -> tuple[dict[int, bytes], list[bytes]]:
        """The records that are held whole beside the first variant's, and each one's sheet."""
        uses = Counter(each for differing in self._variants for each in differing.items())
        homes = {record: key for key, record in self.first.items()}
        spares: dict[int, bytes] = {}
        patches = {}
        for (key, record), count in sorted(uses.items()):
            patch = _patch(self.first[key], record) if record and key in self.first else None
            longest = _SHORT_PATCH if count >= _OFTEN else _LONG_PATCH
            if not record:
                patch = _ABSENT
            elif record in homes or patch is None or len(patch) > longest:
                if len(spares) > _MOST_SPARES:
                    raise TooLarge
                if record not in homes:
                    homes[record] = key_of(SPARE, len(spares))
                    spares[homes[record]] = record
                patch = encode(homes[record] + 1)
            patches[key, record] = patch
        return spares, [
            _sheet({key: patches[key, record] for key, record in sorted(differing.items())})
            for differing in self._variants
        ]


def _sheet(patches: Mapping[int, bytes]) -> bytes:
    places = accumulate(map(len, patches.values()), initial=ROW_SIZE * len(patches))
    rows = (struct.pack(ROW, key, at) for key, at in zip(patches, places, strict=False))
    return b"".join([*rows, *patches.values()])


def _patch(old: bytes, new: bytes) -> bytes:
    """By threes: how many of the old bytes to keep, how many to skip, and what to put there."""
    threes: list[tuple[int, int, bytes]] = []
    kept = 0
    for before, after in _paired(decode(old), decode(new)):
        if before == after:
            kept += len(before)
        elif threes and kept < _WORTH_A_GAP:
            keep, skip, put = threes.pop()
            at = sum(each[0] + each[1] for each in threes) + keep + skip
            threes.append((keep, skip + kept + len(before), put + old[at : at + kept] + after))
            kept = 0
        else:
            threes.append((kept, len(before), after))
            kept = 0
    return encode([part for three in [*threes, (kept, 0, b"")] for part in three])


def _paired(old: Value, new: Value) -> Iterator[tuple[bytes, bytes]]:
    """The bytes of both, cut into pieces that stand for one another."""
    if old == new:
        yield (same := encode(old)), same
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        head = encode([0] * len(old))[: -len(old)]
        yield head, head
        for pair in zip(old, new, strict=True):
            yield from _paired(*pair)
    else:
        yield from _cut(old, new)


def _cut(old: Value, new: Value) -> Iterator[tuple[bytes, bytes]]:
    before, after = encode(old), encode(new)
    if isinstance(old, int) or type(old) is not type(new):
        yield before, after
    elif isinstance(old, list):
        yield from _trimmed(before, after)
    elif isinstance(old, str) and before.count(b" ") == after.count(b" "):
        for place, words in enumerate(zip(before.split(b" "), after.split(b" "), strict=True)):
            yield (b" ", b" ") if place else (b"", b"")
            yield from _trimmed(*words)
    elif len(before) == len(after):
        yield from ((before[at : at + 1], after[at : at + 1]) for at in range(len(before)))
    else:
        yield before[:2], after[:2]  # its length
        yield from _trimmed(before[2:], after[2:])


def _trimmed(old: bytes, new: bytes) -> Sequence[tuple[bytes, bytes]]:
    if old == new:
        return [(old, new)]
    start = old[: len(commonprefix([old, new]))]  # noqa: RUF071
    old, new = old[len(start) :], new[len(start) :]
    end = old[len(old) - len(commonprefix([old[::-1], new[::-1]])) :]  # noqa: RUF071
    return (start, start), (old[: len(old) - len(end)], new[: len(new) - len(end)]), (end, end)
