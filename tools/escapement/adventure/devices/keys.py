"""The keys of a device in a source. The reader and the JSON Schema both come from here."""

from typing import Any

from escapement.adventure.notation.keys import Key, Keys

DEVICE: Keys = {
    "state": Key("device_state", "Of a device: its values by name, each with its range."),
    "keys": Key("device_keys", "Of a device: what each of the keys 1 to 9 does."),
    "ticks": Key("device_ticks", "Of a device: what happens as time passes."),
    "then": Key("text", "Rules that run after each key's and each tick's own."),
    "draw": Key("text", "Rules that draw its picture, on 128 by 48 pixels."),
    "constants": Key("device_constants", "Names for numbers, and for lists to look things up in."),
    "words": Key("words", "Translatable texts by name, for `say` and `text`."),
    "sprites": Key("device_sprites", "Pictures by name, for `sprite`."),
    "tunes": Key("words", "Tunes by name, for `play`."),
    "submit": Key("flag", "True if its answers are judged only on #."),
    "proof": Key("text", "Keys that solve it, if it is too large to search: 1 2 . . 3"),
}
ANSWER: Keys = {"when": Key("text", "Of a device: the condition on which this answer is given.")}
VARIABLE: Keys = {
    "max": Key("integer", "The most that it can be."),
    "min": Key("integer", "The least that it can be. Default: 0."),
    "start": Key("integers", "Where it starts. Default: `min`. A list makes a list."),
}
KEY: Keys = {
    "label": Key("text", "Its name, below the picture."),
    "do": Key("text", "Its rules."),
    "repeat": Key("flag", "True if it repeats while it is held."),
}
TICKS: Keys = {
    "per_second": Key("number", "How many ticks there are in a second: 1 to 10."),
    "do": Key("text", "The rules of each tick."),
}
SPRITE: Keys = {
    "picture": Key("text", "A PNG or a photo in the adventure's folder."),
    "frames": Key("text", "How many frames stand side by side in it, or columns by rows: 4x2."),
    "size": Key("text", "The room for one frame, which is scaled down to fit: 16x16."),
}


def _shape(name: str) -> dict[str, Any]:
    return {"$ref": f"#/definitions/{name}"}


def _mapping(known: Keys, *required: str) -> dict[str, Any]:
    described = {
        name: {"description": key.meaning, "allOf": [_shape(key.shape)]}
        for name, key in known.items()
    }
    closed = {"required": list(required), "additionalProperties": False}
    return {"type": "object", "properties": described, **closed}


def _by_name(*choices: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "additionalProperties": {"anyOf": list(choices)}}


SHAPES: dict[str, dict[str, Any]] = {
    "integer": {"type": ["integer", "boolean", "string"], "pattern": "^[-+]?[0-9]+$"},
    "integers": {"anyOf": [_shape("integer"), {"type": "array", "items": _shape("integers")}]},
    "device_state": _by_name(_mapping(VARIABLE, "max")),
    "device_keys": _by_name(_mapping(KEY), _shape("text"), {"type": "null"}),
    "device_ticks": _mapping(TICKS, "per_second"),
    "device_constants": _by_name(_shape("integers")),
    "device_sprites": _by_name(_mapping(SPRITE, "picture"), _shape("text")),
}
