"""Rule `unknown-card`."""

from collections.abc import Iterable, Iterator

from escapement.adventure.model import Adventure, Card
from escapement.analysis.checker.numbers import outcomes
from escapement.analysis.checker.wording import finding
from escapement.findings import Finding

Reference = tuple[Card | None, str, int, Iterable[str]]
"""The card that makes it, its key and line, and the cards that it names."""


def unknown_cards(adventure: Adventure) -> Iterator[Finding]:
    for owner, key, line, names in _references(adventure):
        for name in names:
            if name not in adventure.cards and name not in adventure.flags:
                where = f"`{key}` of card {owner.label}" if owner else f"`{key}`"
                message = (
                    f"{where} names card {name}, which the deck lacks. "
                    "Correct the name, or add the card under `cards`."
                )
                yield finding(
                    adventure,
                    "error",
                    "unknown-card",
                    line,
                    message,
                    name,
                    owner.id if owner else None,
                )


def _references(adventure: Adventure) -> Iterator[Reference]:
    yield None, "start", adventure.lines.get("start", 1), adventure.start
    for card in adventure.cards.values():
        yield from _on_card(card)
    endings = [(None, ending) for ending in (*adventure.outros, *adventure.late_outros)]
    for lock, outcome in (*outcomes(adventure), *endings):
        yield lock, "reveals", outcome.line, outcome.reveals
        yield lock, "discards", outcome.line, outcome.discards
        yield lock, "after", outcome.line, outcome.after
        yield lock, "unless", outcome.line, outcome.unless
    for event in adventure.events:
        yield None, "after", event.line, event.after
        yield None, "unless", event.line, event.unless


def _on_card(card: Card) -> Iterator[Reference]:
    for key, names in {
        "shows": card.shows,
        "leads_to": card.leads_to,
        "discards": card.discards,
        "clues": card.clues,
        "after": card.after,
        "marks": [mark.card for mark in card.marks],
    }.items():
        yield card, key, card.lines.get(key, card.line), names
    for hint in card.hints:
        yield card, "until", hint.say.line or card.line, hint.until
        yield card, "after", hint.say.line or card.line, hint.after
    for hidden in card.hides:
        yield card, "hides", hidden.line, [hidden.card]
        yield card, "after", hidden.line, hidden.after
    for key, sums in {"from": card.sums, "accepts": card.accepts}.items():
        for total in sums:
            yield card, key, total.line, [term for term in total.terms if isinstance(term, str)]
