"""A spreadsheet's number, as its cell shows it. No library that reads workbooks says."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_MOST_DIGITS = 15  # all that a spreadsheet keeps
_GENERAL_PLACES = 9
_WIDE = Context(prec=400, rounding=ROUND_HALF_UP)
# A text, a currency, what shows nothing (colours, conditions, padding), or one sign.
_TOKEN = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|(general|.)', re.I)
_FRACTION = re.compile(r"([#0?]+ +)?[#0?]+ */ *(?:([1-9]\d{0,5})|([#0?]{1,6}))")
_DECIMAL = re.compile(r"(?=\.?[#0?])([#0?,]*)(?:\.([#0?]{0,30}))?")
_TEXT = 0xF0000  # a text's signs are set aside here, so that its zeros are not taken for digits


def shown(value: float, number_format: str) -> str:
    """Thousands are not set apart, and the point is a point: both depend on who is looking."""
    sections = re.split(r';(?=(?:[^"]*"[^"]*")*[^"]*$)', number_format[:255])
    has_own_sign = value < 0 and len(sections) > 1
    texts: list[str] = []

    def set_aside(token: re.Match[str]) -> str:
        if token[4]:
            return token[4]
        if (text := token[1] or token[2] or token[3] or "") == " ":
            return text
        texts.append(text)
        return chr(_TEXT + len(texts) - 1)

    pattern = _TOKEN.sub(set_aside, sections[has_own_sign])
    size = Decimal(f"{abs(value):.{_MOST_DIGITS}g}") * 100 ** min(pattern.count("%"), 1)
    if place := _FRACTION.search(pattern):
        digits = _fraction(Fraction(size), place)
    elif "e" not in pattern.lower() and (place := _DECIMAL.search(pattern)):
        digits = _decimal(size, place[1].count("0"), place[2] or "")
    elif place := re.search("general|@", pattern, re.I):
        digits = _decimal(size, 1, "#" * _GENERAL_PLACES)
    else:
        return shown(value, "General")
    whole = pattern[: place.start()] + digits + pattern[place.end() :]
    if re.search("[#0?]", pattern[place.end() :]):  # digits in groups, as in 00-00
        return shown(value, "0" * pattern.count("0"))
    sign = "-" * (value < 0 and not has_own_sign)
    return sign + whole.translate(dict(enumerate(texts, _TEXT))).strip()


def _decimal(size: Decimal, least: int, places: str) -> str:
    rounded = size.quantize(Decimal(10) ** -len(places), context=_WIDE)
    whole, _, part = f"{rounded:f}".partition(".")
    part = part.rstrip("0").ljust(places.rfind("0") + 1, "0")
    return whole.zfill(least) + "." * bool(part) + part


def _fraction(size: Fraction, pattern: re.Match[str]) -> str:
    is_mixed, fixed, free = pattern.groups()
    below = int(fixed) if fixed else size.limit_denominator(10 ** len(free) - 1).denominator
    above = int(size * below + Fraction(1, 2))
    if not is_mixed:
        return f"{above}/{below}"
    whole, above = divmod(above, below)
    return (f"{whole} " * bool(whole) + f"{above}/{below}") if above else str(whole)
