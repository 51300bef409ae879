"""The keypad overlay: a sheet to print, which calls the keys by their jobs in each language."""

import json
from pathlib import Path

import typst

from escapement import shipped
from escapement.adventure.box_words import read_words
from escapement.hardware.boards.sketches import KEYS

SIZE = (69, 77)
"""Of a membrane keypad, in millimetres. Both kinds have the same outline."""
PITCHES = {4: (15.5, 17.0), 3: (20.0, 17.0)}
PAPERS = {"a4": "a4", "letter": "us-letter"}

# The box's own words, so that the overlay and the screens agree.
JOBS = {
    "A": ["Hint"],
    "B": ["Machine"],
    "C": ["Code"],
    "D": ["Penalty"],
    "*": ["Back", "Menu"],
    "#": ["OK", "Pause"],
}
# Decks have cards named A to D, so those keys show a sign and no letter.
ICONS = {"A": "?", "B": "⚙", "C": "•••", "D": "✖"}


def draw_overlay(columns: int, paper: str, pitch: tuple[float, float] | None = None) -> bytes:
    """A PDF of one page."""
    keys = [key for row in KEYS for key in row[:columns]]
    sheet = {
        "paper": PAPERS[paper],
        "size": SIZE,
        "pitch": pitch or PITCHES[columns],
        "columns": columns,
        "overlays": [[_face(key, words) for key in keys] for words in _languages()],
    }
    pdf = typst.compile(
        Path(__file__).with_suffix(".typ"),
        sys_inputs={"sheet": json.dumps(sheet)},
        ignore_system_fonts=True,
    )
    assert isinstance(pdf, bytes)
    return pdf


def _face(key: str, words: dict[str, str]) -> dict[str, object]:
    return {
        "sign": None if key in ICONS else key,
        "icon": ICONS.get(key),
        "words": [words.get(job, job) for job in JOBS.get(key, [])],
    }


def _languages() -> list[dict[str, str]]:
    """English, which needs no translating, then each of the box's other languages."""
    return [{}, *(read_words([path]) for path in sorted(shipped.LOCALE.glob("*.po")))]
