"""What a proof finds, in the author's terms and at the author's line."""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace

from escapement.adventure import icons
from escapement.adventure.model import Adventure, Card, Mark, Text
from escapement.findings import Finding, Severity
from escapement.paper.deck.markup import icons_in
from escapement.paper.deck.signs import hosts_texts

_MISFITS = {
    "name": "its name and discards do not fit at the top. Shorten the name, or discard some "
    "cards elsewhere",
    "text": "its text does not fit. Shorten it: about 300 characters fit, in words of up to 30",
    "page": "its text does not fit. Shorten it: about 700 characters fit on a card of text, in "
    "words of up to 30, and a table must be narrower than the card",
    "back": "the text on its back does not fit. Shorten it",
    "intro": "the intro does not fit on its back. Shorten it: about 800 characters fit",
    "title": "the title does not fit on its back. Shorten it",
    "shows": "the numbers that it shows do not fit. Place some with `marks`",
    "marks": "a number runs off the edge of its picture. Move its mark inwards",
    "icons": "some lettering runs off the edge of its picture. Make it smaller, or move it inwards",
}
_COVERS = {
    "crop": "its crop cuts off {} in its picture. Zoom out, move the crop, or use `marks`",
    "icons": "its icons hide {} in its picture. Move them, or use `marks`",
    "marks": "nothing says whether its crop keeps {}. Say where each is in the whole picture, as "
    "in `{{drawn: true, x: 20, y: 80}}`",
}
_POKER_INTRO = "the intro does not fit on the back of a poker card. About 650 characters do"


class Misprints:
    def __init__(self, adventure: Adventure, first: Card, size: str) -> None:
        self.adventure = adventure
        self._first = first
        """The title is on every back. Saying so of this card is enough."""
        self._misfits = _MISFITS | ({"intro": _POKER_INTRO} if size == "poker" else {})
        self.lettering: dict[str, str] = {}
        """By card: the text of its SVG."""

    def glyphs(self, cards: Iterable[Card]) -> list[str]:
        glyphs = {glyph for card in cards for _, text in self._texts(card) for glyph in text}
        return sorted(glyph for glyph in glyphs if _needs_ink(glyph))

    def of_fit(self, card: Card, parts: set[str]) -> Iterator[Finding]:
        for part, message in self._misfits.items():
            if part in parts and (part != "title" or card.id == self._first.id):
                yield self.error(card, "text" if part == "page" else part, "fit", message)

    def of_glyphs(self, card: Card, missing: set[str]) -> Iterator[Finding]:
        for part, text in dict(self._texts(card)).items():
            if lacking := [glyph for glyph in dict.fromkeys(text) if glyph in missing]:
                named = ", ".join(f"{glyph} (U+{ord(glyph):04X})" for glyph in lacking[:5])
                message = (
                    f"no font has {named}{' and more' if lacking[5:] else ''}, in the {part}. "
                    "Put a font that does in the adventure's fonts/ folder, or give --font"
                )
                yield self.error(card, part, "glyph", message)

    def of_icons(self, card: Card) -> Iterator[Finding]:
        for name, icon in icons_in(card.text).items() if card.face.layout else ():
            if icon is None and name[0].isalpha():
                near = ", ".join(icons.search(name)[:5])
                message = (
                    f"there is no icon `{name}`, so [{name}] is printed as it stands. "
                    f"{f'There are {near}. ' if near else ''}Write \\[ for a plain bracket"
                )
                yield _finding("warning", "icon", card, card.text, message)

    def of_cover(self, card: Card, lost: dict[str, list[str]]) -> Iterator[Finding]:
        for part, numbers in lost.items():
            named = f"the number{'s' * (len(numbers) > 1)} {', '.join(numbers)}"
            found = self.error(card, part, "covered", _COVERS[part].format(named))
            yield replace(found, severity="warning") if part == "marks" else found

    def of_ink(self, card: Card, mark: Mark) -> Finding:
        message = (
            f"the number {self.adventure.label(mark.card)} can hardly be seen in {mark.ink} on "
            "what lies under it. Remove its `ink` to get one that can, or move it"
        )
        return _finding("warning", "ink", card, Text("", self.adventure.file, mark.line), message)

    def error(self, card: Card, part: str, rule: str, message: str) -> Finding:
        place = dict(self._texts(card)).get(part)  # a translation is mended in its PO file
        if not (isinstance(place, Text) and place.line):
            place = Text("", self.adventure.file, card.lines.get(part, card.line))
        return _finding("error", rule, card, place, message)

    def _texts(self, card: Card) -> Iterator[tuple[str, str]]:
        yield from (("name", card.name), ("text", card.text), ("back", card.back))
        yield "art", self.lettering.get(card.id, "")
        yield "icons", "".join(icon.text for icon in card.face.icons)
        yield from hosts_texts(card).items() if card.is_puzzle else [("label", card.label)]
        if card.id == self._first.id:
            yield "title", self.adventure.title
        if card.id in self.adventure.start[:1]:
            yield "intro", self.adventure.printed_intro


def _finding(severity: Severity, rule: str, card: Card, place: Text, message: str) -> Finding:
    said = f"{'Puzzle' if card.is_puzzle else 'Card'} {card.label}: {message}."
    return Finding(severity, rule, place.file, place.line, said, (card.label,))


def _needs_ink(glyph: str) -> bool:
    invisible = unicodedata.category(glyph) in ("Zs", "Zl", "Zp", "Cf") or glyph in "\t\r\n"
    return not invisible and not unicodedata.name(glyph, "").startswith("VARIATION SELECTOR")
