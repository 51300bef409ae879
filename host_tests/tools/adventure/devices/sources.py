"""Small adventures around one device."""

import tempfile
import textwrap
from pathlib import Path

from escapement.adventure.machines import kind_of
from escapement.adventure.source.reader import read_adventure
from escapement.findings import AdventureFault

GALLERY = Path(__file__).parents[4] / "docs" / "gallery"
STATE = "{a: {max: 9}, b: {min: -9, max: 9, start: 0}, lamps: {max: 1, start: [0, 0, 0]}}"


def source(machine, answers="open: {when: a == 3, say: Open.}", top="flags: [lit, late]"):
    """Card 7. Its machine's first key is on line 6."""
    body = textwrap.indent(textwrap.dedent(machine).strip("\n"), " " * 6)
    listed = textwrap.indent(textwrap.dedent(answers).strip("\n"), " " * 6)
    return f"title: T\n{top}\ncards:\n  7:\n    machine:\n{body}\n    answers:\n{listed}\n"


def device(more, state=STATE, **rest):
    """`more` starts on line 8."""
    return source(f"type: device\nstate: {state}\n{textwrap.dedent(more).strip()}", **rest)


def read(text):
    """The adventure, or None, and what the reader says."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "sample.yaml")
        path.write_bytes(text.encode())
        try:
            return read_adventure(path)
        except AdventureFault as fault:
            return None, fault.findings


def card_of(text):
    adventure, findings = read(text)
    assert adventure, findings
    return adventure.cards["7"]


def verdicts(text):
    adventure, findings = read(text)
    assert adventure, findings
    card = adventure.cards["7"]
    return list(kind_of(card.machine).findings(adventure, card))
