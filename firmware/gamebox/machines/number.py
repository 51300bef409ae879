"""A number to type. It holds what was typed.

With no parts, the digits are compared as they are. With a sign, a point or a range it is a
quantity, and 03.50 is 3.5. The sign and the point are the keys "-" and ".".
"""

from gamebox.machines.logic import Logic
from gamebox.rules.fields import fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.machines.logic import State
    from gamebox.rules.fields import Record

MOST_DIGITS = 20


class Span:
    """A range of values, both ends included. A single value is a span too."""

    def __init__(self, record: "Record") -> None:
        field = fields(record)
        self.low: bytes = field(b"")
        self.high: bytes = field(b"")
        self.entry: bytes = field(b"")


class Parts:
    def __init__(self, record: "Record") -> None:
        field = fields(record)
        self.sign: int = field(0)
        self.point: int = field(0)
        self.spans: list[Record] = field([])  # the narrowest first


class Digits(Logic):
    def __init__(self, parts: "Record", facts: "bytearray | None" = None) -> None:
        self.parts = Parts(parts)

    def press(self, state: "State", key: str) -> "State":
        held = state[0]
        if key == "-":
            held = held[1:] if held[:1] == b"-" else b"-" + held
        elif key == ".":
            held += b"" if b"." in held else b"."
        elif len(_digits(held)) <= MOST_DIGITS:  # one too many never passes for the right answer
            held += key.encode()
        return held, 0

    def entry(self, held: bytes) -> bytes:
        parts = self.parts
        if not (parts.sign or parts.point or parts.spans):
            return held
        if not _digits(held):
            return b""
        value = value_of(held)
        for record in parts.spans:
            span = Span(record)
            if value_of(span.low) <= value <= value_of(span.high):
                return span.entry
        return plainest(held)


def plainest(number: bytes) -> bytes:
    """The one way to write its value."""
    whole, fraction = _halves(number)
    plain = (whole.lstrip(b"0") or b"0") + (b"." + fraction).rstrip(b"0").rstrip(b".")
    return b"-" + plain if number[:1] == b"-" and plain != b"0" else plain


def value_of(number: bytes) -> int:
    """In units of the smallest place that can be typed: a float would not be exact."""
    whole, fraction = _halves(number)
    size = int((whole + fraction + b"0" * (MOST_DIGITS + 1 - len(fraction))).decode())
    return -size if number[:1] == b"-" else size


def _halves(number: bytes) -> tuple[bytes, bytes]:
    whole, _point, fraction = number.lstrip(b"-").partition(b".")
    return whole, fraction


def _digits(number: bytes) -> bytes:
    return b"".join(_halves(number))
