"""A JSON Schema of the format, from the reader's own keys, for completion in editors."""

from escapement.adventure.notation.shapes import Schema
from escapement.adventure.source.top import ADVENTURE


def json_schema() -> Schema:
    draft = "http://json-schema.org/draft-07/schema#"
    return {"$schema": draft, "title": "Escapement adventure", **ADVENTURE.schema()}
