"""The card table of an adventure that has been read from its source."""

from escapement.adventure.model import Adventure
from escapement.web.playing.decks import cards_of
from escapement.web.playing.portable.cards import CARD, PITCH, REACH, CardTable, Lying, Refused

__all__ = ["CARD", "PITCH", "REACH", "Lying", "Refused", "Table"]


class Table(CardTable):
    def __init__(self, adventure: Adventure) -> None:
        super().__init__(*cards_of(adventure))

    def change_deck(self, adventure: Adventure) -> None:
        self.use_deck(*cards_of(adventure))
