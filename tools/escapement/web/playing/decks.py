"""An adventure as the page needs it: plain data, which an export can carry."""

import io
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from escapement import shipped
from escapement.adventure.model import Adventure, Card, Text
from escapement.adventure.source.reader import locate
from escapement.findings import Fault
from escapement.hardware.usb.tables import gather
from escapement.paper.deck.design import kinds
from escapement.paper.deck.words import words_in
from escapement.table import build_table
from escapement.web.playing.words import page_words
from gamebox.table.header import MAGIC, SUFFIX, read_header
from gamebox.ui.wrap import BREAK, GLUE


def sources_of(names: Sequence[str]) -> list[Path]:
    """Each once. With no name, those of every adventure that ships."""
    wanted = names or [str(shipped.ADVENTURES / name) for name in shipped.adventure_names()]
    found = (Path(name) if is_table(Path(name)) else locate(name) for name in wanted)
    return list({source.resolve(): source for source in found}.values())


def is_table(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(MAGIC)) == MAGIC or path.suffix.lower() == SUFFIX


def build(source: Path) -> tuple[Adventure, bytes]:
    """A table that is built already stands for an adventure with a title and no cards."""
    if not is_table(source):
        return build_table(source)
    (table,) = gather([str(source)]).values()
    header = read_header(io.BytesIO(table))
    plain = str.maketrans({BREAK: "", GLUE: " "})
    first, *others = (
        Adventure(source, header.id, Text(header.titles[code].translate(plain)), {}, language=code)
        for code in header.languages
    )
    return replace(first, translations={other.language: other for other in others}), table


def refuse_twins(sources: Iterable[tuple[Path, str]]) -> None:
    """Each source comes with its adventure's id."""
    firsts: dict[str, Path] = {}
    for source, name in sources:
        if (first := firsts.setdefault(name, source)) != source:
            raise Fault(f"{first} and {source} are both `{name}`. Give one another `id`.")


def cards_of(adventure: Adventure) -> tuple[list[tuple[str, str]], list[str]]:
    """Each card's id and the name on its back; and the names of the start cards."""
    cards = [(card.id, card.label) for card in adventure.in_deck_order()]
    return cards, [adventure.label(card) for card in adventure.start]


def deck_of(adventure: Adventure, box_only: bool = False) -> dict[str, Any]:
    with_cards = not (box_only or adventure.box_only)
    cards, start = cards_of(adventure) if with_cards else ([], [])
    editions = {}
    for edition in adventure.editions():
        printed = edition.cards.values() if with_cards else ()
        editions[edition.language] = {
            "language": edition.language,
            "title": str(edition.title),
            "faces": {card.label: _face_in_words(edition, card) for card in printed},
            "backs": {card.label: text for card in printed if (text := _back(edition, card))},
        }
    return {"id": adventure.id, "cards": cards, "start": start, "editions": editions}


def _face_in_words(edition: Adventure, card: Card) -> str:
    """For a screen reader: all that the card says openly, and so no hidden number."""
    printed, words = words_in(edition.language), page_words(edition.language)["page"]
    on_card = card.machine is not None and card.machine.type == "card"
    parts = [card.name]
    parts += [printed["kinds"]["on_card" if on_card else kind] for kind in kinds(card)]
    parts.append(card.text)
    if card.label != str(card.number) and card.number is not None:
        parts.append(Text(f"{printed['card']['number']} {card.number}"))
    if card.gives and not on_card:
        parts.append(words[f"gives_{card.gives.color}"].replace("{card}", str(card.gives.value)))
    for word, others in (("shows", card.shows), ("crosses_out", card.discards)):
        if others:
            parts.append(words[word].replace("{card}", ", ".join(map(edition.label, others))))
    return _sentences(parts)


def _back(edition: Adventure, card: Card) -> str:
    opening = [edition.title, edition.intro] if card.id == edition.start[0] else []
    return _sentences([*opening, card.back])


def _sentences(parts: Iterable[str]) -> str:
    texts = (" ".join(part.split()) for part in parts)
    return " ".join(text + "." * text[-1].isalnum() for text in texts if text)
