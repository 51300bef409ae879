"""A JSON Schema of the format, from the reader's own keys, for completion in editors."""

from typing import Any

from escapement.adventure.machines import kinds
from escapement.adventure.machines.kind import Kind
from escapement.adventure.notation import keys
from escapement.adventure.source import faces
from escapement.adventure.source.outcomes import any_answer

Schema = dict[str, Any]


def _ref(shape: str) -> Schema:
    return {"$ref": f"#/definitions/{shape}"}


def _fields(known: keys.Keys, *required: str) -> Schema:
    return {
        "type": "object",
        "properties": {
            name: {"description": key.meaning, "allOf": [_ref(key.shape)]}
            for name, key in known.items()
        },
        "required": list(required),
        "additionalProperties": False,
    }


def _either(*choices: Schema) -> Schema:
    return {"anyOf": list(choices)}


def _list_of(item: Schema) -> Schema:
    return _either(item, {"type": "array", "items": item})


def _each(value: Schema) -> Schema:
    return {"type": "object", "additionalProperties": _either(value, {"type": "null"})}


def _machine(kind: Kind) -> Schema:
    schema = _fields({**keys.MACHINE, **kind.keys}, "type", *kind.required)
    schema["properties"]["type"]["const"] = kind.name
    return schema


def json_schema() -> Schema:
    text = _ref("text")
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Escapement adventure",
        **_fields(keys.ADVENTURE, "title", "cards"),
        "definitions": {
            # An editor's YAML makes numbers and booleans of some texts; Escapement's does not.
            "text": {"type": ["string", "number", "boolean"]},
            "texts": _list_of(text),
            "number": {"type": ["integer", "string"], "pattern": "^[0-9]+$"},
            "numbers": _list_of(_ref("number")),
            "decimal": {"type": "number"},
            "flag": _either({"type": "boolean"}, {"enum": ["yes", "no", "on", "off"]}),
            "duration": {"type": "string", "pattern": "[0-9] ?[:hms]", "examples": ["1:00", "30s"]},
            "durations": _list_of(_ref("duration")),
            "color": {"enum": ["red", "blue"]},
            "card_names": _list_of(text),
            "penalties": _fields(keys.PENALTIES),
            "stars": _fields(keys.STARS),
            "outro": _list_of(_either(text, _fields(keys.OUTRO))),
            "spent": _either(text, _fields(keys.SPENT)),
            "events": _list_of(_fields(keys.EVENT)),
            "answers": _each(_list_of(_either(text, _fields({**keys.ANSWER, **any_answer()})))),
            "cards": _each(_fields(keys.CARD)),
            "marks": _each(_either({"const": "drawn"}, _fields(keys.MARK, "x", "y"))),
            "words": _each(text),
            **faces.face_definitions(_fields(faces.ICON), _fields(faces.CROP)),
            "hides": _each(_either(text, _fields(keys.HIDDEN))),
            "hints": _list_of(_either(text, _fields(keys.HINT, "say"))),
            "machine": _either(_ref("machine_type"), *map(_machine, kinds().values())),
            "machine_type": {"enum": list(kinds())},
            **{name: shape for kind in kinds().values() for name, shape in kind.shapes.items()},
            "screens": _each(_either(text, _fields(keys.SCREEN))),
            "screen_keys": _each(text),
        },
    }
