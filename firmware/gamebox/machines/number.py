"""A number to type. It holds what was typed.

With no parts, the digits are compared as they are. With a sign, a point, a fraction or a range it
is a quantity, and 03.50 is 3.5 and 7/2. The sign, the point and the bar are the keys "-./".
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
        self.bar: int = field(0)
        self.lowest: int = field(0)


class Digits(Logic):
    def __init__(self, parts: "Record", facts: "bytearray | None" = None) -> None:
        self.parts = Parts(parts)

    def press(self, state: "State", key: str) -> "State":
        held = state[0]
        if key == "-":
            held = held[1:] if held[:1] == b"-" else b"-" + held
        elif key in "./":
            if b"." not in held and b"/" not in held and (key == "." or _digits(held)):
                held += key.encode()
        elif len(_digits(held)) <= MOST_DIGITS:  # one too many never passes for the right answer
            held += key.encode()
        return held, 0

    def entry(self, held: bytes) -> bytes:
        parts = self.parts
        if not (parts.sign or parts.point or parts.spans):
            return held
        if not _digits(held) or held[-1:] == b"/":
            return b""
        if not ratio_of(held)[1]:
            return held
        for record in parts.spans:
            span = Span(record)
            if self._covers(span, held):
                return span.entry
        return reduced(held) if parts.bar and not parts.lowest else plainest(held)

    def _covers(self, span: Span, held: bytes) -> bool:
        if self.parts.lowest:
            if b"/" in span.entry and span.low == span.high:
                return plainest(held) == span.entry
            if b"/" in held and plainest(held) != reduced(held):
                return False
        return _is_at_most(span.low, held) and _is_at_most(held, span.high)


def plainest(number: bytes) -> bytes:
    """Without the zeros that add nothing. A fraction keeps its terms."""
    if b"/" in number:
        return b"/".join([plainest(term) for term in number.split(b"/")])
    whole, fraction = _halves(number)
    plain = (whole.lstrip(b"0") or b"0") + (b"." + fraction).rstrip(b"0").rstrip(b".")
    return b"-" + plain if number[:1] == b"-" and plain != b"0" else plain


def ratio_of(number: bytes) -> tuple[int, int]:
    """Its value as a numerator and a denominator: a float would not be exact."""
    above, _bar, below = number.partition(b"/")
    whole, places = _halves(above)
    size = int((whole + places).decode())
    return -size if number[:1] == b"-" else size, int(below.decode() or 10 ** len(places))


def reduced(number: bytes) -> bytes:
    """Its value in lowest terms."""
    above, below = ratio_of(number)
    common, rest = below, abs(above)
    while rest:
        common, rest = rest, common % rest
    return (str(above // common) + ("" if below == common else "/" + str(below // common))).encode()


def _is_at_most(one: bytes, other: bytes) -> bool:
    (above, below), (others_above, others_below) = ratio_of(one), ratio_of(other)
    return above * others_below <= others_above * below


def _halves(number: bytes) -> tuple[bytes, bytes]:
    whole, _point, fraction = number.lstrip(b"-").partition(b".")
    return whole, fraction


def _digits(number: bytes) -> bytes:
    return b"".join(_halves(number)).replace(b"/", b"")
