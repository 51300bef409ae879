"""Reads the cards."""

import re
from contextlib import suppress
from functools import partial

from escapement.adventure.model import Card, Hidden, Sum
from escapement.adventure.notation import limits, shapes
from escapement.adventure.notation.keys import SAY, Either, Group, Key, Keys, ListOf, Named
from escapement.adventure.notation.names import CardNames, card_id
from escapement.adventure.notation.tree import Node, Pairs, Scalar, is_blank
from escapement.adventure.notation.values import Reading
from escapement.adventure.source.faces import FACE, read_face
from escapement.adventure.source.locks import LOCK, with_lock
from escapement.adventure.source.outcomes import read_modifier


def gather_names(root: Node | None) -> CardNames:
    """A first look at the cards, since a text may name one that comes later in the file."""
    cards = root.get("cards") if isinstance(root, Pairs) else None
    numbers: dict[str, int | None] = {}
    for key, value in cards.pairs if isinstance(cards, Pairs) else ():
        number = value.get("number") if isinstance(value, Pairs) else None
        with suppress(ValueError):  # reported when the card is read
            card = card_id(key.text)
            numbers[card] = None
            if isinstance(number, Scalar):
                numbers[card] = int(number.text)
    return CardNames(numbers)


def read_cards(reading: Reading, node: Node | None) -> dict[str, Card]:
    cards: dict[str, Card] = {}
    for name, key, value in CARDS.pairs(reading, node, card_id):
        reading.card = name
        cards.setdefault(name, reading.once(value, partial(_card, reading, value, key.line)))
        reading.card = ""
    owners: dict[int, Card] = {}
    for card in cards.values():
        if card.number is not None and (owner := owners.setdefault(card.number, card)) is not card:
            reading.error(
                card.lines.get("number", card.line),
                f"Card {card.id} has the number {card.number}, and so has card {owner.id} "
                f"on line {owner.line}. Give one of them another.",
            )
    return cards


def _card(reading: Reading, node: Node, line: int) -> Card:
    fields = _CARD.read(reading, node)
    typed = fields["number"]
    number = None if typed and is_blank(typed) else fields.read("number")
    if reading.card.isdecimal():
        if number not in (None, int(reading.card)):
            message = f"Card {reading.card} is its own number. Remove `number`."
            reading.error(fields.lines["number"], message)
        number = int(reading.card)
    card = Card(
        reading.card,
        number,
        **read_face(reading, fields),
        **fields.values(*(name for name in _PLAY if name not in ("number", "from"))),
        sums=fields.read("from"),
        line=line,
        lines=fields.lines,
    )
    return with_lock(reading, fields, card)


def _sums(reading: Reading, node: Node | None) -> tuple[Sum, ...]:
    def terms(text: str) -> tuple[int | str, ...]:
        # A modifier is printed with its plus sign, and may be copied so: 17 + +8.
        words = re.split(r"\+(?:\s*\+)?", text.removeprefix("+"))
        try:
            return tuple(int(term) if term.isdecimal() else term for term in map(card_id, words))
        except ValueError:
            raise ValueError(
                f"`{text}` is not a sum. Write it as `11 + 35` or `$key + $chest`, "
                "and several in brackets: [11 + 35, 6 + 40]."
            ) from None

    read = ((reading.parsed(each, terms), each.line) for each in reading.items(node))
    return tuple(Sum(found, line) for found, line in read if found)


def _hides(reading: Reading, node: Node | None) -> tuple[Hidden, ...]:
    reading.whole_texts(node)
    hides = []
    for card, key, value in _HIDES.pairs(reading, node, reading.names.resolve):
        fields = _HIDDEN.read(reading, value)
        say = fields.read("say", role=f"help for the hidden {card}")
        hides.append(Hidden(card, say, **fields.values("at", "after"), line=key.line))
    return tuple(hides)


_HIDDEN_KEYS: Keys = {
    "say": SAY,
    "at": Key(shapes.Duration(), "The time played at which automatic mode gives it."),
    "after": Key(shapes.Locks(), "Locks and flags that must come before it is offered."),
}
_HIDDEN = Group("a hidden object", _HIDDEN_KEYS)
_HIDES = Named(Either(shapes.Words(), _HIDDEN, shapes.Blank()), "17: Look under the lid.")
_SUMS = ListOf(shapes.Typed())
_PLAY: Keys = {
    "number": Key(shapes.Number(0, limits.CARD_NUMBER), "Under a letter, or chosen for a $ card."),
    "color": Key(shapes.Choice(("red", "blue")), "Makes it an object."),
    "gives": Key(shapes.Typed(), "Its modifier, or its pins' sum: blue 6.", reader=read_modifier),
    "from": Key(_SUMS, "The sums that lead to it: 11 + 35.", reader=_sums),
    "accepts": Key(_SUMS, "Accidental sums to it that you accept: 11 + 35.", reader=_sums),
    "shows": Key(shapes.Cards(), "Cards whose numbers are in plain sight on it."),
    "leads_to": Key(shapes.Cards(), "Cards whose numbers players must work out from it."),
    "hides": Key(_HIDES, "Cards whose numbers are hidden on it, with their help.", reader=_hides),
    "discards": Key(shapes.Cards(), "Cards crossed out on it."),
    "clues": Key(shapes.Cards(), "Cards that must be face up to work it out."),
    "penalty": Key(shapes.Flag(), "True for a penalty card."),
}
_CARD = Group("a card", {**FACE, **_PLAY, **LOCK})
CARDS = Named(Either(_CARD, shapes.Blank()), "35:")
