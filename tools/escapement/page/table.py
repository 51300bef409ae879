"""The card table of an adventure that has been read from its source."""

from escapement.page.decks import cards_of
from escapement.page.portable.cards import CARD, PITCH, REACH, CardTable, Lying, Refused
from escapement.source.model import Adventure

__all__ = ["CARD", "PITCH", "REACH", "Lying", "Refused", "Table"]


class Table(CardTable):
    def __init__(self, adventure: Adventure) -> None:
        super().__init__(*cards_of(adventure))

    def change_deck(self, adventure: Adventure) -> None:
        self.use_deck(*cards_of(adventure))
