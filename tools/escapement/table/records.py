"""Where escapement.adventure.records was released."""

from escapement.adventure.records import Media, Prose, Value, encode, shape_of

__all__ = ["Media", "Prose", "Value", "encode", "shape_of"]
