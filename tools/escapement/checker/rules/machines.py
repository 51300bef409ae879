"""The rules that a kind of machine has of its own, such as a device's `unsolvable`."""

from collections.abc import Iterator

from escapement.findings import Finding
from escapement.machines import kind_of
from escapement.source.model import Adventure


def on_machines(adventure: Adventure) -> Iterator[Finding]:
    """A translation adds only what is wrong in its own file."""
    for edition in adventure.editions():
        for card in edition.cards.values():
            findings = kind_of(card.machine).findings(edition, card) if card.machine else ()
            yield from (
                each for each in findings if edition is adventure or each.file != adventure.file
            )
