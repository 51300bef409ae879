"""Lays out the records that the firmware declares, and encodes them as it decodes them."""

import functools
from collections.abc import Sequence
from typing import TypeAlias

from gamebox.table.records import BYTES, LIST, NUMBER, TEXT

Value: TypeAlias = int | str | bytes | Sequence["Value"]


class Prose(str):
    """Text that is only shown. Changing it does not change the shape of a game."""


class Media(int):
    """The blob of a picture or a tune, a size, or a manner of speaking. Nor does changing this."""


class Laid(list[Value]):
    """A record's values. Only the first `shaping` of them are part of a game's shape."""

    shaping = 0


def laid_out(blank: object, keep: int = 0, /, **values: Value) -> Laid:
    """The values in the order of `blank`, a record made of nothing, which holds the defaults.

    Defaults at the end are left out, so a new field changes no table that does not use it, and
    voids no saved game. `keep` counts the fields that version 1 of the table always wrote.
    """
    defaults = vars(blank)
    if unknown := values.keys() - defaults.keys():
        raise TypeError(f"{type(blank).__name__} has no field {', '.join(sorted(unknown))}")
    fields = list({**defaults, **values}.values())
    later = list(enumerate(zip(fields, defaults.values(), strict=True), 1))[keep:]
    used = [(at, value) for at, (value, usual) in later if _differ(value, usual)]
    laid = Laid(fields[: max([keep, *(at for at, _ in used)])])
    laid.shaping = max([keep, *(at for at, value in used if not isinstance(value, Prose | Media))])
    return laid


def _differ(value: Value, usual: Value) -> bool:
    """As the table would hold them. The first two tests only spare the encoding."""
    return value is not usual and (bool(value) != bool(usual) or encode(value) != encode(usual))


def encode(value: Value) -> bytes:
    if isinstance(value, int):
        return _head(NUMBER, value << 1 if value >= 0 else ~value << 1 | 1)
    if isinstance(value, str):
        text = value.encode()
        return _head(TEXT, len(text)) + text
    if isinstance(value, bytes):
        return _head(BYTES, len(value)) + value
    return _head(LIST, len(value)) + b"".join(map(encode, value))


def shape_of(value: Value) -> Value:
    """The record without what is only shown or heard."""
    if isinstance(value, Prose | Media):
        return 0
    if isinstance(value, Laid):
        value = value[: value.shaping]
    return value if isinstance(value, int | str | bytes) else [shape_of(item) for item in value]


@functools.lru_cache(4096)
def _head(tag: int, number: int) -> bytes:
    number = number << 2 | tag
    head = bytearray()
    while number > 127:
        head.append(number & 127 | 128)
        number >>= 7
    return bytes([*head, number])
