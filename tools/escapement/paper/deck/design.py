"""What goes on each card, as plain data for the templates. No text is ever read as markup."""

import hashlib
import re
import zlib
from collections.abc import Callable, Hashable
from typing import Any

from escapement.adventure.face_model import Ground, Icon
from escapement.adventure.machines.card import pins_of
from escapement.adventure.model import Adventure, Card, Mark
from escapement.adventure.notation.colours import NAMED
from escapement.adventure.pictures.art import Picture
from escapement.paper.deck.grounds import draw_ground
from escapement.paper.deck.markup import icons_in, marked_up, plain
from escapement.paper.deck.scene import arranged, draw_icon, rim_of
from escapement.paper.deck.signs import hosts_texts

PLAIN_MM = 3.0
HIDDEN_MM = 2.6

Keep = Callable[[bytes], str]
"""Stores an SVG where the templates can read it, and gives its name."""

_PAPER_GROUNDS = {"letter": Ground("wood"), "note": Ground("cloth"), "sign": Ground("bricks")}
_KIND_GROUNDS = {"red": "#e2a58f", "blue": "#8fb4dc", "machine": "#8fbf9c", "code": "#dcc58a"}


def kinds(card: Card) -> list[str]:
    """The first gives the card its colour and shape. An object can be a lock as well."""
    found: list[str] = ["penalty"] if card.penalty else []
    if card.color:
        found.append(card.color)
    if card.machine:
        found.append("machine")
    elif card.is_code:
        found.append("code")
    return found or ["place"]


def uses_icons(adventure: Adventure) -> bool:
    """Whether the deck owes their makers a credit."""
    return any(
        any(icon.name for icon in card.face.icons)
        or (card.face.layout and any(icons_in(card.text).values()))
        for card in adventure.cards.values()
    )


def printed_on(adventure: Adventure, card: Card) -> Hashable:
    """All of a card that may differ between variants, and that a proof looks at."""
    intro = adventure.printed_intro if card.id in adventure.start[:1] else ""
    for_the_host = "".join(hosts_texts(card).values()) if card.is_puzzle else ""
    rare_glyphs = frozenset(glyph for glyph in for_the_host if not glyph.isascii())
    texts = card.name, card.text, card.back, *card.words.values(), intro
    return card.id, texts, rare_glyphs, card.art, card.face, card.marks, pins_of(card)


def design(
    adventure: Adventure, card: Card, count: int, picture: Picture | None, keep: Keep
) -> dict[str, Any]:
    face = card.face
    ground = _ground(card, picture)
    on_card = card.machine is not None and card.machine.type == "card"
    opens = card.id in adventure.start[:1] and not card.is_puzzle
    placed = {mark.card for mark in card.marks} | (picture.numbered if picture else set())
    # Over a picture, a number that the text already names would only be in the way.
    in_text = set(re.findall(r"\d+", card.text)) if picture or ground else set()
    drawn = set(re.findall(r"\d+", picture.lettering)) if picture else set()
    pins = [str(pin) for pin in pins_of(card)]
    hidden = [each.card for each in card.hides]
    unplaced = [_hiding_place(card, each, n) for n, each in enumerate(hidden) if each not in placed]
    marks = [*(mark for mark in card.marks if not mark.drawn), *unplaced]
    is_numbered_letter = card.number is not None and card.id[0].isalpha() and not card.is_puzzle
    return {
        "id": card.id,
        "sign": card.is_puzzle,
        "label": "?" if card.is_puzzle else card.label,
        "number": str(card.number) if is_numbered_letter else None,
        "count": f"{count}/{len(adventure.cards)}",
        "kinds": kinds(card),
        "on-card": on_card,
        "name": plain(card.name),
        "text": _text(card, keep),
        "layout": _layout(card, bool(picture or ground)),
        "back": plain(card.back),
        "title": plain(adventure.title),
        "intro": plain(adventure.printed_intro) if opens else None,
        "art": picture and _file_of(picture),
        "crop": vars(face.crop) if face.crop else None,
        "ground": ground and keep(draw_ground(ground)),
        "icons": [_icon(icon, keep) for icon in arranged(face)],
        "letterhead": face.is_paper and any(icon.x is None for icon in face.icons),
        "marks": [_mark(adventure, card, mark, mark.card in hidden) for mark in marks],
        "shows": [
            adventure.label(each)
            for each in card.shows
            if each not in placed and adventure.label(each) not in in_text
        ],
        "pins": [] if drawn.issuperset(pins) else pins,
        "discards": [adventure.label(each) for each in card.discards],
        "modifier": vars(card.gives) if card.gives and not on_card else None,
    }


def _file_of(picture: Picture) -> str:
    """Named after its content, since Typst does not read a file again."""
    return f"art/{hashlib.sha256(picture.content).hexdigest()[:16]}.{picture.format}"


def _layout(card: Card, illustrated: bool) -> str:
    if card.face.is_paper:
        return str(card.face.layout)
    return "page" if card.text and not illustrated else "picture"


def _ground(card: Card, picture: Picture | None) -> Ground | None:
    face = card.face
    if face.ground or picture:
        return face.ground
    if face.is_paper:
        return _PAPER_GROUNDS[str(face.layout)]
    return Ground("glow", _KIND_GROUNDS.get(kinds(card)[0])) if face.icons else None


def _text(card: Card, keep: Keep) -> dict[str, Any]:
    if card.face.layout is None:
        return plain(card.text)
    return marked_up(card.text, lambda icon: keep(draw_icon(icon)))


def _icon(icon: Icon, keep: Keep) -> dict[str, Any]:
    colour = icon.colour or NAMED["black" if icon.flat else "white"]
    return {
        "file": keep(draw_icon(icon)) if icon.name else None,
        "text": icon.text,
        "x": icon.x,
        "y": icon.y,
        "size": icon.size,
        "angle": icon.angle,
        "mirror": icon.mirror,
        "ink": colour,
        "rim": None if icon.flat else rim_of(colour),
    }


def _mark(adventure: Adventure, card: Card, mark: Mark, hidden: bool) -> dict[str, Any]:
    return {
        "card": mark.card,
        "label": adventure.label(mark.card),
        "x": mark.x,
        "y": mark.y,
        "size": mark.size or (HIDDEN_MM if hidden else PLAIN_MM),
        "angle": mark.angle,
        "ink": mark.ink,
        "rim": None,
        "hidden": hidden,
        "tag": mark.card in card.shows and not mark.ink,
    }


def _hiding_place(card: Card, hidden: str, index: int) -> Mark:
    """Along the sides, clear of the plain numbers, and the same at every printing."""
    chance = zlib.crc32(card.id.encode())
    slot = (chance + 5 * index) % 14
    return Mark(hidden, x=(8, 92)[slot % 2], y=8 + 11 * (slot // 2), angle=chance % 50 - 25)
