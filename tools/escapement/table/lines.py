"""Prepares text for the box, which breaks lines at spaces and knows no more than that."""

import re
import unicodedata
from collections.abc import Iterator

from uniseg.linebreak import line_break_units

from escapement.table import fonts
from gamebox.ui.wrap import BREAK, COLUMNS, GLUE

_FRENCH_SPACE = re.compile(r"(?<=\S) (?=[?!:;»›%](?:\W|$))|(?<=[«‹]) ")
# Hebrew to Tibetan, Burmese, Khmer, Mongolian, and Hebrew and Arabic presentation forms.
_NEEDS_SHAPING = re.compile("[\u0590-\u109f\u1780-\u18af\ufb1d-\ufdff\ufe70-\ufefc]")
_INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff]")
_STAND_INS = str.maketrans({"\t": " ", "\u202f": "\xa0", "\u2009": "\xa0", "\u2011": "-"})


def clean(text: str) -> str:
    text = _INVISIBLE.sub("", unicodedata.normalize("NFC", text)).translate(_STAND_INS)
    return "\n".join(line.rstrip(" ") for line in text.strip().split("\n"))


def prepare(text: str, columns: int = COLUMNS) -> str:
    glued = _FRENCH_SPACE.sub(GLUE, clean(text))
    return "\n".join(_mark_breaks(paragraph, columns) for paragraph in glued.split("\n"))


def complaints(text: str) -> Iterator[str]:
    """What the box will not show as the author meant it."""
    text = clean(text)
    if shaped := _NEEDS_SHAPING.search(text):
        script = unicodedata.name(shaped[0], "this").split()[0].capitalize()
        yield (
            f"{script} script needs shaping or runs from right to left, which the box cannot do. "
            "Put this text in a picture, or on a card."
        )
    missing = [
        f"`{each}` (U+{ord(each):04X})"
        for each in dict.fromkeys(_NEEDS_SHAPING.sub("", text).replace("\n", ""))
        if not fonts.can_draw(each) or unicodedata.combining(each)
    ]
    if missing:
        yield f"The box cannot draw {', '.join(missing[:5])}. Use other characters, or a picture."


def _mark_breaks(paragraph: str, columns: int) -> str:
    """Only where breaking at spaces is not enough: in CJK text, and in a word too long."""
    narrow = fonts.columns(paragraph) == len(paragraph)
    if narrow and all(len(word) <= columns for word in paragraph.split(" ")):
        return paragraph
    pieces: list[str] = []
    used = at = 0
    for found in line_break_units(paragraph.replace(GLUE, "\xa0")):
        unit = paragraph[at : at + len(found)]
        at += len(found)
        if used and used + fonts.columns(unit.rstrip(" ")) > columns:
            used = 0
            if not pieces[-1].endswith(" "):
                pieces.append(BREAK)
        pieces.append(unit)
        used += fonts.columns(unit)
    return "".join(pieces)
