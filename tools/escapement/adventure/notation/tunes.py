"""Melodies in RTTTL (`name:d=4,o=5,b=120:c,8e,g.`) and Morse (`morse SOS`), as notes."""

import re
import unicodedata
from dataclasses import dataclass

from escapement.adventure.notation import limits

Note = tuple[int, int]

MORSE_HZ = 880
MORSE_DOT_MS = 150
_MORSE: dict[str, str] = dict(
    zip(
        "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789",
        re.findall(
            r"\S+",
            ".- -... -.-. -.. . ..-. --. .... .. .--- -.- .-.. -- -. --- .--. --.- .-. ... - ..- "
            "...- .-- -..- -.-- --.. ----- .---- ..--- ...-- ....- ..... -.... --... ---.. ----.",
        ),
        strict=True,
    )
)
_SEMITONES = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11, "h": 11}
_LENGTHS = (1, 2, 4, 8, 16, 32, 64)
_OCTAVES = range(3, 9)
_TEMPOS = range(10, 901)
# Ringtones in the wild put the dot before or after the octave, and many write a sharp as `_`.
_NOTE = re.compile(r"([0-9]{0,2})([a-hp])([#_♯]?)(\.?)([0-9]?)(\.?)")


@dataclass(frozen=True)
class Tune:
    notes: tuple[Note, ...]
    """Hertz (0 for a rest) and milliseconds."""
    morse: str = ""
    """Dots and dashes, with one space between letters and three between words."""


def parse_tune(text: str) -> Tune:
    """Raises ValueError with a remedy."""
    words = text.split()
    is_morse = words and words[0].lower() == "morse" and text.count(":") != 2
    tune = _morse(words[1:]) if is_morse else _melody(text)
    if len(tune.notes) > limits.NOTES:
        raise ValueError(
            f"This tune has {len(tune.notes)} notes and rests. Shorten it to {limits.NOTES}."
        )
    return tune


def _morse(words: list[str]) -> Tune:
    signs = "   ".join(" ".join(map(_morse_letter, word)) for word in words)
    if not signs:
        raise ValueError("`morse` needs something to spell, as in `morse SOS`.")
    notes: list[Note] = []
    for sign, gap in re.findall(r"([.-])( *)", signs):
        notes.append((MORSE_HZ, MORSE_DOT_MS * (1 if sign == "." else 3)))
        notes.append((0, MORSE_DOT_MS * (1 + 2 * len(gap))))
    return Tune(tuple(notes[:-1]), signs)


def _morse_letter(letter: str) -> str:
    plain = unicodedata.normalize("NFD", letter)[0].upper()
    if plain not in _MORSE:
        raise ValueError(f"`{letter}` has no Morse sign. Use the letters A to Z and digits.")
    return _MORSE[plain]


def _melody(text: str) -> Tune:
    sections = "".join(text.lower().split()).split(":")
    if len(sections) != 3:
        raise ValueError(
            "A tune is `morse SOS`, or RTTTL with its two colons: `bell:d=4,o=5,b=120:c,8e,g`."
        )
    settings = {"d": 4, "o": 6, "b": 63}
    for setting in filter(None, sections[1].split(",")):
        match = re.fullmatch(r"([dob])=([0-9]{1,4})", setting)
        if not match:
            raise ValueError(f"`{setting}` is no setting of a tune. Write them as d=4,o=5,b=120.")
        settings[match[1]] = int(match[2])
    if settings["b"] not in _TEMPOS:
        raise ValueError(f"Give the tune a tempo from b={_TEMPOS[0]} to b={_TEMPOS[-1]}.")
    notes = tuple(_note(typed, settings) for typed in sections[2].split(",") if typed)
    if not notes:
        raise ValueError("This tune has no notes. List them after the second colon: c,8e,g.")
    return Tune(notes)


def _note(typed: str, settings: dict[str, int]) -> Note:
    match = _NOTE.fullmatch(typed)
    if not match:
        raise ValueError(
            f"`{typed}` is not a note. Write length, letter (p for a rest), sharp and octave: 8c#6."
        )
    length, letter, sharp, early_dot, octave, late_dot = match.groups()
    fraction, height = int(length or settings["d"]), int(octave or settings["o"])
    if fraction not in _LENGTHS:
        raise ValueError(f"The note `{typed}` needs a length of 1, 2, 4, 8, 16, 32 or 64.")
    if height not in _OCTAVES:
        raise ValueError(f"The note `{typed}` needs an octave of {_OCTAVES[0]} to {_OCTAVES[-1]}.")
    ms = round(240_000 / settings["b"] / fraction * (1.5 if early_dot or late_dot else 1))
    if letter == "p":
        return 0, ms
    above_a4 = (height - 4) * 12 + _SEMITONES[letter] + len(sharp) - 9
    return round(440 * 2 ** (above_a4 / 12)), ms
