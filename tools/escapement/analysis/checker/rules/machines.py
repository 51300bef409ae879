"""The rules that a kind of machine has of its own, such as a device's `unsolvable`."""

from collections.abc import Iterator
from dataclasses import replace

from escapement.adventure.machines import kind_of
from escapement.adventure.model import Adventure, Card
from escapement.analysis.checker.deck import changes_the_game
from escapement.analysis.checker.numbers import lock_outcomes
from escapement.analysis.checker.rules.flags import conditions
from escapement.findings import Finding


def on_machines(adventure: Adventure) -> Iterator[Finding]:
    """A translation adds only what is wrong in its own file."""
    for edition in adventure.editions():
        for card in edition.cards.values():
            for found in kind_of(card.machine).findings(edition, card) if card.machine else ():
                if edition is adventure or found.file != adventure.file:
                    excused = found.rule == "unsolvable" and _is_a_toy(adventure, card)
                    yield replace(found, severity="warning") if excused else found


def _is_a_toy(adventure: Adventure, lock: Card) -> bool:
    """Whether a deck has a win that nothing of this lock bears on. A table cannot tell."""
    right = (each for each in lock_outcomes(lock) if not each.wrong)
    matters = any(map(changes_the_game, right)) or lock.id in conditions(adventure)
    return not (adventure.box_only or matters) and any(each.win for each in adventure.outcomes())
