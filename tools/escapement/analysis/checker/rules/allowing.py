"""The errors that an author may accept, by naming their rule in a card's `allows`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from escapement.adventure.model import Adventure
from escapement.findings import ALLOWABLE, Finding

_SAYS_IT_BETTER = {
    "plain-answer": ("wrong-turn", "error"),
    "wrong-turn": ("plain-answer", "warning"),
}
"""Of two findings about one slip."""


def not_allowed(adventure: Adventure, findings: Sequence[Finding]) -> Iterator[Finding]:
    """One that is about no card may be allowed on any."""
    said = {(found.rule, found.severity, found.line) for found in findings}
    for found in findings:
        if (
            found.severity == "warning"
            and (*_SAYS_IT_BETTER.get(found.rule, ()), found.line) in said
        ):
            continue
        if found.rule not in ALLOWABLE:
            yield found
            continue
        cards = adventure.cards.values()
        about = [card for card in cards if {card.id, card.label}.intersection(found.cards)]
        if not any(found.rule in card.allows for card in about or cards):
            where = f"card {about[0].label}" if about else "any card"
            remedy = f"To accept this, write `allows: {found.rule}` on {where}."
            yield replace(found, message=f"{found.message} {remedy}")
