"""Every side of every card. Being pixels, they can run nothing and spoil nothing as text."""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack

from escapement.adventure.model import Adventure
from escapement.findings import AdventureFault, Finding, has_errors
from escapement.paper.deck.press import Press, Side, open_press
from escapement.web.playing.portable.room import edition_name

# One resolution for all faces: a sharper one would tell which card hides a number.
DPI: dict[Side, int] = {"face": 340, "back": 240}

Layers = list[str]
Presses = list[tuple[Adventure, Press]]


class Gallery:
    """Each picture is one PNG, as Typst drew it. `LayeredGallery` makes them smaller."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        """By a name that is made from the content. A page may compress each in its place."""
        self.layers: dict[str, dict[str, dict[Side, Layers]]] = {}
        """By "adventure/edition", then by card and side. The top layer is the last."""

    def add(self, adventure: Adventure, draft: bool, advance: Callable[[], None]) -> list[Finding]:
        """Refuses what `escapement cards` would, unless it is a draft. Gives the findings."""
        with ExitStack() as stack:
            presses = [
                (edition, stack.enter_context(open_press(edition, system_fonts=True)))
                for edition in adventure.editions()
            ]
            findings = [finding for _, press in presses for finding in press.proof()]
            if has_errors(findings) and not draft:
                raise AdventureFault(findings)
            drawn = self._draw(presses, adventure.cards, stack)
            for card_id, sides in zip(adventure.cards, drawn, strict=True):
                for (edition, _), layers in zip(presses, sides, strict=True):
                    name = edition_name(edition.language, edition.deck_number)
                    held = self.layers.setdefault(f"{adventure.id}/{name}", {})
                    held[edition.label(card_id)] = layers
                advance()
        return findings

    def _draw(
        self, presses: Presses, cards: Iterable[str], stack: ExitStack
    ) -> Iterator[list[dict[Side, Layers]]]:
        """For each card, its sides in each edition. `stack` is closed before the presses are."""
        for card_id in cards:
            yield [
                {
                    side: [self._store(press.image(edition.cards[card_id], side, dpi), "png")]
                    for side, dpi in DPI.items()
                }
                for edition, press in presses
            ]

    def _store(self, picture: bytes, kind: str) -> str:
        name = f"{hashlib.sha256(picture).hexdigest()[:20]}.{kind}"
        self.files[name] = picture
        return name
