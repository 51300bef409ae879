"""An adventure as the page needs it: plain data, which an export can carry."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from escapement.adventure.model import Adventure, Card, Text
from escapement.paper.deck.design import kinds
from escapement.paper.deck.markup import as_read
from escapement.paper.deck.signs import signs_of
from escapement.paper.deck.words import words_in
from escapement.web.playing.portable.room import edition_name
from escapement.web.playing.words import page_words


def on_the_table(adventure: Adventure) -> Adventure:
    """A trail's signs lie there as cards do, each under the number of its puzzle."""
    if not adventure.is_trail:
        return adventure
    signs = {str(sign.number): replace(sign, id=str(sign.number)) for sign in signs_of(adventure)}
    editions = {code: on_the_table(each) for code, each in adventure.translations.items()}
    others = tuple(map(on_the_table, adventure.other_decks))
    start = tuple(signs)[:1]
    return replace(adventure, cards=signs, start=start, translations=editions, other_decks=others)


def every_edition(adventure: Adventure) -> dict[str, Adventure]:
    """Of each of its decks, by the name of the folder that holds its pictures."""
    return {
        edition_name(edition.language, edition.deck_number): edition
        for deck in adventure.decks()
        for edition in deck.editions()
    }


def deck_of(adventure: Adventure, box_only: bool = False) -> dict[str, Any]:
    adventure = on_the_table(adventure)
    with_cards = not (box_only or adventure.box_only)
    cards = [(card.id, card.label) for card in adventure.in_deck_order()] if with_cards else []
    start = [adventure.label(card) for card in adventure.start] if with_cards else []
    editions = {}
    for name, edition in every_edition(adventure).items():
        printed = edition.cards.values() if with_cards else ()
        editions[name] = {
            "name": name,
            "language": edition.language,
            "title": str(edition.title),
            "faces": {card.label: _face_in_words(edition, card) for card in printed},
            "backs": {card.label: text for card in printed if (text := _back(edition, card))},
        }
    deck = {"id": adventure.id, "cards": cards, "start": start, "editions": editions}
    return deck | {"is_trail": adventure.is_trail, "faces_vary": bool(adventure.deck_number)}


def _face_in_words(edition: Adventure, card: Card) -> str:
    """To be heard, or read large: all that the card says openly, and so no hidden number."""
    text = Text(as_read(card.text)) if card.face.layout else card.text
    if card.is_puzzle:
        return _sentences([card.name, text])
    printed, words = words_in(edition.language), page_words(edition.language)["page"]
    on_card = card.machine is not None and card.machine.type == "card"
    parts = [card.name]
    parts += [printed["kinds"]["on_card" if on_card else kind] for kind in kinds(card)]
    parts.append(text)
    if card.label != str(card.number) and card.number is not None:
        parts.append(Text(f"{printed['card']['number']} {card.number}"))
    if card.gives and not on_card:
        parts.append(words[f"gives_{card.gives.color}"].replace("{card}", str(card.gives.value)))
    for word, others in (("shows", card.shows), ("crosses_out", card.discards)):
        if others:
            parts.append(words[word].replace("{card}", ", ".join(map(edition.label, others))))
    return _sentences(parts)


def _back(edition: Adventure, card: Card) -> str:
    opens = card.id == edition.start[0] and not card.is_puzzle
    opening = [edition.title, edition.printed_intro] if opens else []
    return _sentences([*opening, card.back])


def _sentences(parts: Iterable[str]) -> str:
    texts = (" ".join(part.split()) for part in parts)
    return " ".join(text + "." * text[-1].isalnum() for text in texts if text)
