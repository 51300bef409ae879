"""Lays records out as a table: docs/formats.md has every byte."""

import struct
import zlib
from collections.abc import Iterator, Mapping, Sequence

from escapement.adventure.model import Adventure
from escapement.adventure.records import Value, encode
from escapement.table.versions import version_of
from gamebox.rules.adventure import VARIANT
from gamebox.table import header
from gamebox.table.blocks import LARGEST_BLOCK, LAST_KEY, ROW, ROW_SIZE, WINDOW_BITS, key_of

# Larger blocks would compress better, but find no gap in a Pico W on official MicroPython.
_BLOCK = 2047
_BLOCK_BESIDE_PATCHES = 1536  # which pays for their heap, and for the time of applying them
_LONG_TRAIL = 20  # puzzles, past which loading a machine for each breaks the heap up further
_BLOCK_OF_A_LONG_TRAIL = 1023
_MOST_RECORDS = 255  # of a block
_PATCHES = key_of(VARIANT, 0)


class TooLarge(Exception):
    """A record or a directory that the box could not hold in memory."""


def pack(
    variants: Sequence[Adventure],
    editions: Sequence[tuple[str, str, Mapping[int, bytes]]],
    glyphs: bytes,
    shape: int,
) -> bytes:
    """Each edition is its language, its title and its records by key."""
    adventure, body = variants[0], bytearray(glyphs)
    block = _BLOCK_BESIDE_PATCHES if len(variants) > 1 else _BLOCK
    if adventure.is_trail and len(adventure.cards) > _LONG_TRAIL:
        block = _BLOCK_OF_A_LONG_TRAIL
    listed: list[Value] = []
    for language, title, records in editions:
        directory = bytearray()
        for keys in _groups(records, block):
            directory += struct.pack(ROW, keys[0], len(body))
            body += _block(keys, records)
        directory += struct.pack(ROW, LAST_KEY, len(body))
        if len(directory) > LARGEST_BLOCK:
            raise TooLarge
        listed.append([language, title, len(body), len(directory)])
        body += directory
    cover = encode([adventure.id, 0, listed, *_held(variants)])
    fields = struct.pack(
        header.FIELDS,
        header.MAGIC,
        version_of(adventure),
        adventure.difficulty,
        len(cover),
        header.SIZE + len(cover) + len(body),
        zlib.crc32(body),
        shape,
        adventure.limit,
    )
    return fields + struct.pack("<I", zlib.crc32(fields + cover)) + cover + bytes(body)


def _held(variants: Sequence[Adventure]) -> list[int]:
    """Whether each has a deck of its own, then the first and the last of each run of numbers."""
    dealt = [each.variant for each in variants if each.variant]
    numbers = {each.number for each in dealt}
    firsts = [number for number in numbers if number - 1 not in numbers]
    lasts = [number for number in numbers if number + 1 not in numbers]
    return [dealt[0].faces_vary, *sorted(firsts + lasts)] if dealt else []


def _groups(records: Mapping[int, bytes], block: int) -> Iterator[list[int]]:
    keys: list[int] = []
    size = 0
    for key in sorted(records):
        size += ROW_SIZE + len(records[key])
        begins_patches = keys and keys[-1] < _PATCHES <= key
        most = block if key < _PATCHES else _BLOCK
        if keys and (size > most or len(keys) == _MOST_RECORDS or begins_patches):
            yield keys
            keys, size = [], ROW_SIZE + len(records[key])
        keys.append(key)
    yield keys


def _block(keys: list[int], records: Mapping[int, bytes]) -> bytes:
    rows = bytearray([len(keys)])
    at = 1 + ROW_SIZE * len(keys)
    for key in keys:
        rows += struct.pack(ROW, key, at)
        at += len(records[key])
    if at > LARGEST_BLOCK:
        raise TooLarge
    block = bytes(rows) + b"".join(records[key] for key in keys)
    return struct.pack("<H", at) + zlib.compress(block, 9, -WINDOW_BITS)
