"""How a record is declared: once, for the box and for the compiler.

A record's class names its fields in order, each with its default. The compiler learns both from an
instance made of nothing. New fields go last, so a table written before them reads as it did.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeAlias

    Record: TypeAlias = list[Any]
    # A text, or the number of the blob that holds it.
    Words: TypeAlias = str | int


def fields(record: "Record") -> "Callable[[Any], Any]":
    """Each call gives the record's next value, or the default that it is passed."""
    rest: Record = [] + record  # a damaged record that is no list must raise TypeError
    rest.reverse()
    return lambda default: rest.pop() if rest else default
