"""Which version a table bears: the oldest whose firmware plays it as its author meant."""

from escapement.adventure.machines import kind_of
from escapement.adventure.model import Adventure, Card


def version_of(adventure: Adventure) -> int:
    return 3 if any(map(_needs_version_3, adventure.editions())) else 2


def _needs_version_3(edition: Adventure) -> bool:
    return bool(edition.variant or edition.is_trail or edition.penalties.wait) or any(
        map(_card_needs_version_3, edition.cards.values())
    )


def _card_needs_version_3(card: Card) -> bool:
    return any(hint.at for hint in card.hints) or kind_of(card.machine).needs_version_3(card)
