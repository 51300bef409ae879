"""Where escapement.records was released."""

from escapement.records import Media, Prose, Value, encode, shape_of

__all__ = ["Media", "Prose", "Value", "encode", "shape_of"]
