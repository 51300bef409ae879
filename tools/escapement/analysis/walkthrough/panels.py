"""The way through a panel machine."""

from escapement.adventure.machines import kind_of
from escapement.adventure.model import Answer, Card


def route(lock: Card, answer: Answer) -> str:
    """The fewest digits that reach an answer's screen, past near misses only if they must."""
    answers = lock.answers or ()
    ways = kind_of(lock.machine).ways(lock)
    return next((way.steps for way in ways if answers[way.answer] == answer), "")
