"""What a trail prints: a sign for each puzzle that has a face, and a sheet for the host."""

from typing import Any

from escapement.adventure.face_model import Face
from escapement.adventure.model import Adventure, Card


def has_sign(puzzle: Card) -> bool:
    """A name alone makes none."""
    return bool(puzzle.text or puzzle.art or puzzle.back or puzzle.face != Face())


def signs_of(trail: Adventure) -> list[Card]:
    return [puzzle for puzzle in trail.cards.values() if has_sign(puzzle)]


def hosts_rows(trail: Adventure) -> list[dict[str, Any]]:
    return [
        {
            "number": puzzle.number,
            "sign": has_sign(puzzle),
            "after": [_named(trail, name) for name in puzzle.after],
            **hosts_texts(puzzle),
        }
        for puzzle in trail.cards.values()
    ]


def hosts_texts(puzzle: Card) -> dict[str, str]:
    right = [answer for answer in puzzle.answers or () if answer.leads_on]
    said = (each.say for answer in right for each in answer.outcomes if not each.wrong)
    return {
        "name": puzzle.name,
        "question": puzzle.machine.prompt if puzzle.machine else "",
        "answer": "\n".join(answer.typed for answer in right),
        "message": "\n".join(filter(None, dict.fromkeys(said))),
    }


def _named(trail: Adventure, name: str) -> str:
    return trail.cards[name].name if name in trail.cards else trail.inputs.get(name) or name
