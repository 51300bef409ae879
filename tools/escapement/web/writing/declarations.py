"""The format's own declarations as JSON, from which the page makes its forms and completions."""

import functools
from collections.abc import Iterator
from typing import Any

from escapement.adventure.notation import shapes
from escapement.adventure.notation.colours import NAMED
from escapement.adventure.notation.keys import Either, Group, Key, ListOf, Named
from escapement.adventure.source.top import ADVENTURE
from escapement.web.writing.outline import outline_of

_FIELDS = (shapes.Locks, shapes.Cards, shapes.Flag, shapes.Choice, shapes.Words, shapes.Image)


def declarations() -> dict[str, Any]:
    return {"adventure": _shape(ADVENTURE), "colours": NAMED}


@functools.cache
def keys_that_name_cards() -> set[str]:
    return {name for name, key in _keys(ADVENTURE) if isinstance(key.shape, shapes.Cards)}


def _keys(shape: shapes.Shape) -> Iterator[tuple[str, Key]]:
    if isinstance(shape, Group):
        yield from shape.keys.items()
    for part in _parts(shape):
        yield from _keys(part)


def _parts(shape: shapes.Shape) -> list[shapes.Shape]:
    match shape:
        case Group():
            return [key.shape for key in shape.keys.values()]
        case ListOf():
            return [shape.item]
        case Named():
            return [shape.value]
        case Either():
            return [each for each in shape.choices if not isinstance(each, shapes.Blank)]
    return []


def _shape(shape: shapes.Shape) -> dict[str, Any]:
    if isinstance(shape, Group):
        return {"is": "Group", "keys": {name: _key(key) for name, key in shape.keys.items()}}
    parts = [_shape(part) for part in _parts(shape)]
    if isinstance(shape, Either):
        return parts[0] if len(parts) == 1 else {"is": "Either", "of": parts}
    if parts:
        return {"is": "ListOf" if isinstance(shape, ListOf) else "Named", "of": parts}
    known = next((each for each in _FIELDS if isinstance(shape, each)), type(shape))
    told = ("choices", "examples", "suffixes")
    return {"is": known.__name__} | {n: getattr(shape, n) for n in told if hasattr(shape, n)}


def _key(key: Key) -> dict[str, Any]:
    described = {"shape": _shape(key.shape), "meaning": key.meaning, "default": key.default}
    if key.required:
        described["example"] = outline_of(f"key: {key.required}")["pairs"][0][1]
    return described
