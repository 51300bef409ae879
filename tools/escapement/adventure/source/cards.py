"""Reads the cards."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import cast

from escapement.adventure.machines import kind_of
from escapement.adventure.model import Card, Color, Hidden, Hint, Mark, Sum, Text
from escapement.adventure.notation import keys, limits, prose
from escapement.adventure.notation.colours import parse_colour
from escapement.adventure.notation.durations import parse_time_change
from escapement.adventure.notation.names import CardNames, card_id
from escapement.adventure.notation.tree import Node, Pairs, Scalar, is_blank
from escapement.adventure.notation.values import Fields, Reading
from escapement.adventure.source.faces import ART_SUFFIXES, read_face
from escapement.adventure.source.machines import read_machine
from escapement.adventure.source.outcomes import read_answers, read_modifier, read_spent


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
    for name, key, value in reading.pairs(node, "35:", card_id):
        reading.card = name
        cards.setdefault(name, _card(reading, value, key.line))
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
    fields = reading.fields(node, keys.CARD, "a card")
    typed = fields["number"]
    number = None if typed and is_blank(typed) else reading.number(typed, 0, limits.CARD_NUMBER)
    if reading.card.isdecimal():
        if number not in (None, int(reading.card)):
            message = f"Card {reading.card} is its own number. Remove `number`."
            reading.error(fields.lines["number"], message)
        number = int(reading.card)
    card = Card(
        reading.card,
        number,
        name=reading.text(fields["name"], "name"),
        text=reading.text(fields["text"], "text"),
        art=reading.image(fields["art"], ART_SUFFIXES),
        back=reading.text(fields["back"], "back"),
        marks=_marks(reading, fields["marks"]),
        words=_words(reading, fields["words"]),
        face=read_face(reading, fields),
        color=cast(Color | None, reading.keyword(fields["color"], ("red", "blue"))),
        gives=read_modifier(reading, fields["gives"]),
        sums=_sums(reading, fields["from"]),
        accepts=_sums(reading, fields["accepts"]),
        shows=reading.cards(fields["shows"]),
        leads_to=reading.cards(fields["leads_to"]),
        hides=_hides(reading, fields["hides"]),
        discards=reading.cards(fields["discards"]),
        clues=reading.cards(fields["clues"]),
        penalty=reading.flag(fields["penalty"]),
        hints=_hints(reading, fields["hints"]),
        solution=reading.text(fields["solution"], "solution"),
        after=reading.locks(fields["after"]),
        not_yet=reading.text(fields["not_yet"], "when tried too early"),
        otherwise=reading.text(fields["otherwise"], "after any other answer"),
        line=line,
        lines=fields.lines,
    )
    return _with_lock(reading, fields, card)


def _with_lock(reading: Reading, fields: Fields, card: Card) -> Card:
    machine_node, answers_node = fields["machine"], fields["answers"]
    machine = read_machine(reading, machine_node) if machine_node else None
    on_the_box = machine is not None and kind_of(machine).takes_answers
    if answers_node is None:
        if on_the_box and fields.sound:
            message = "This machine has no `answers`. Add them, or `answers: {}` for a decoy."
            reading.error(fields.lines["machine"], message)
        for key in ("after", "not_yet", "otherwise", "tries", "spent"):
            # The box holds back the clue of a machine that is worked on its card.
            does_something = machine is not None and key in ("after", "not_yet")
            if key in fields and fields.sound and not on_the_box and not does_something:
                message = f"`{key}` does nothing on a card without `answers`. Remove it."
                reading.note("warning", fields.lines[key], message)
        return replace(card, machine=machine)
    if machine and not on_the_box:
        message = "A machine of type `card` is worked without the box. Use `gives`, not `answers`."
        reading.error(fields.lines["answers"], message)
    answers = read_answers(reading, answers_node, machine, on_the_box or not machine_node)
    lock = _with_tries(reading, fields, replace(card, machine=machine, answers=answers))
    return kind_of(machine).finish(reading, lock)


def _with_tries(reading: Reading, fields: Fields, card: Card) -> Card:
    if "tries" not in fields:
        if "spent" in fields:
            reading.error(fields.lines["spent"], "`spent` needs `tries`. Add it, as in `tries: 3`.")
        return card
    tries = reading.number(fields["tries"], 1, limits.TRIES) or 1
    spent = read_spent(reading, fields["spent"], fields.lines["tries"])
    return replace(card, tries=tries, spent=spent)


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


def _hints(reading: Reading, node: Node | None) -> tuple[Hint, ...]:
    if node and (doubt := prose.split_sentence(node)):
        reading.note(doubt[0], node, doubt[1])
    if isinstance(node, Scalar) and not node.text:
        reading.text(node, "hint")  # `hints: #12 is the key` is all comment
    hints = []
    for index, each in enumerate(reading.items(node, limits.HINTS, "hints"), 1):
        fields = reading.fields(each, keys.HINT, "a hint")
        reading.require(fields, "say", each, "Look up.")
        say = fields["say"]
        if isinstance(say, Scalar) and not say.text.strip():
            reading.error(say, "This hint is empty. Write it, in quotes if it starts with #.")
        text = reading.text(say, f"hint {index}")
        until, after = reading.locks(fields["until"]), reading.locks(fields["after"])
        time = reading.parsed(fields["time"], _cost) or 0
        hints.append(Hint(text, reading.flag(fields["free"]), until, after, time))
    return tuple(hints)


def _cost(text: str) -> int:
    if (time := parse_time_change(text)) > 0:
        raise ValueError(f"A hint can cost time, and not gain it. Write `-{text.lstrip('+')}`.")
    return time


def _hides(reading: Reading, node: Node | None) -> tuple[Hidden, ...]:
    reading.whole_texts(node)
    hides = []
    for card, key, value in reading.pairs(node, "17: Look under the lid.", reading.names.resolve):
        fields = reading.fields(value, keys.HIDDEN, "a hidden object")
        say = reading.text(fields["say"], f"help for the hidden {card}")
        at, after = reading.duration(fields["at"]), reading.locks(fields["after"])
        hides.append(Hidden(card, say, at, after, key.line))
    return tuple(hides)


def _marks(reading: Reading, node: Node | None) -> tuple[Mark, ...]:
    marks = []
    for card, key, value in reading.pairs(node, "17: {x: 40, y: 75}", reading.names.resolve):
        if isinstance(value, Scalar) and value.text.lower() == "drawn":
            marks.append(Mark(card, 0, 0, line=key.line, drawn=True))
            continue
        fields = reading.fields(value, keys.MARK, "a mark")
        reading.require(fields, "x", key, "50")
        reading.require(fields, "y", key, "50")
        marks.append(
            Mark(
                card,
                x=reading.decimal(fields["x"], 0, 100) or 0,
                y=reading.decimal(fields["y"], 0, 100) or 0,
                size=reading.decimal(fields["size"], 0.5, 66),
                angle=reading.decimal(fields["angle"], -360, 360) or 0,
                ink=reading.parsed(fields["ink"], parse_colour),
                line=key.line,
            )
        )
    return tuple(marks)


def _words(reading: Reading, node: Node | None) -> dict[str, Text]:
    reading.whole_texts(node)
    return {
        name: reading.text(value, f"lettering {{{{{name}}}}} in the art")
        for name, _, value in reading.pairs(node, "sign: Keep out", str.lower)
    }
