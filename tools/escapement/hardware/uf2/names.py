"""The list of the firmware's names, which boards/runtime/names.c reads in the ROM.

It is words of four bytes: the version and the count, then for each name its hash and its offset
in the ROM, sorted. A name lies there as in an .mpy file: twice its length, its text and a zero.
"""

import io
import struct
from collections.abc import Iterator, Mapping

_VERSION = 1
_MPY_HEADER = 4
_LONGEST = 63  # whose length takes one byte


def of_module(code: bytes) -> Iterator[tuple[bytes, int]]:
    """The names in an .mpy file, and where the text of each begins."""
    file = io.BytesIO(code)
    file.seek(_MPY_HEADER)
    count, _constants = _read_number(file), _read_number(file)
    for _ in range(count):
        length, is_built_in = divmod(_read_number(file), 2)
        if not is_built_in:
            offset = file.tell()
            name = file.read(length + 1)[:-1]
            if length <= _LONGEST:
                yield name, offset


def listing(offsets: Mapping[bytes, int], others: list[bytes], start: int) -> bytes:
    """`others` are in no module, and so follow the list. `start` is where that will lie."""
    places, texts = dict(offsets), b""
    others = [name for name in others if name not in places and len(name) <= _LONGEST]
    start += 4 * (1 + len(places) + len(others))
    for name in others:
        places[name] = start + len(texts) + 1
        texts += bytes([2 * len(name)]) + name + b"\0"
    words = sorted(_hash(name) << 24 | offset for name, offset in places.items())
    return struct.pack(f"<HH{len(words)}I", len(words), _VERSION, *words) + texts


def _hash(name: bytes) -> int:
    """MicroPython's own, of one byte."""
    value = 5381
    for byte in name:
        value = (value * 33 ^ byte) & 0xFF
    return value or 1


def _read_number(file: io.BytesIO) -> int:
    value, byte = 0, 0x80
    while byte & 0x80:
        (byte,) = file.read(1)
        value = value << 7 | byte & 0x7F
    return value
