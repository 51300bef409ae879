"""Proofs a deck, and prints it as sheets or as single cards."""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

import typst

from escapement.adventure.model import Adventure, Card
from escapement.adventure.pictures.art import Picture, read_picture
from escapement.adventure.pictures.bitmaps import BadArt
from escapement.findings import Fault, Finding
from escapement.paper.deck import ink
from escapement.paper.deck.binding import bind
from escapement.paper.deck.design import design, uses_icons
from escapement.paper.deck.misprints import Misprints
from escapement.paper.deck.sheets import MOST_OFFSET, Offset, grid_for
from escapement.paper.deck.signs import has_sign, hosts_rows
from escapement.paper.deck.typesetter import FONTS, Typesetter

BLEED_MM = 3
BATCH = 12
"""The most cards that Typst holds at once. One with a photo takes some 15 MB."""

Side = Literal["face", "back"]
Design = dict[str, Any]
Progress = Callable[[str, int, int], None]
"""Told the name of a step, how many cards it has done, and of how many."""


class Press:
    """One edition of a deck. A card's picture is read when it is first needed."""

    def __init__(
        self,
        adventure: Adventure,
        cards: Sequence[Card],
        fonts: typst.Fonts,
        folder: Path,
        size: str,
    ) -> None:
        self.progress: Progress = lambda step, done, total: None
        self.for_the_host = True
        """Whether a trail's signs are followed by the sheet that has its answers."""
        self._bad_art: list[Finding] = []
        self._adventure = adventure
        self._cards = cards
        self._size = size
        self._counts = {card.id: count for count, card in enumerate(adventure.in_deck_order(), 1)}
        self._designs: dict[str, Design] = {}
        self._faint: dict[str, list[Finding]] = {}
        self._misprints = Misprints(adventure, cards[0], size)
        self._typesetter = Typesetter(
            folder,
            fonts,
            adventure.language,
            size=size,
            minutes=round(adventure.limit / 60),
            difficulty=adventure.difficulty,
        )

    @property
    def bad_art(self) -> list[Finding]:
        for card in self._cards:
            self._design(card)
        return self._bad_art

    def proof(self) -> list[Finding]:
        """Every fault that would spoil the print. Art that cannot be drawn is left out after it."""
        found: list[Finding] = []
        for cards in self._batches("Laying out"):
            for card in cards:
                self._design(card)
                self.progress("Laying out", len(self._designs), len(self._cards))
            try:
                faults = self._faults(cards)
            except typst.TypstError:
                for card in cards:
                    self._drop_bad_art(card)
                faults = self._faults(cards)
            missing = {fault["glyph"] for fault in faults if "glyph" in fault}
            for card in cards:
                parts = {fault["part"] for fault in faults if fault.get("card") == card.id}
                found += self._misprints.of_fit(card, parts)
                found += self._misprints.of_glyphs(card, missing)
                found += self._misprints.of_icons(card)
                self.inked(card)
                found += self._faint[card.id]
        return [*self.bad_art, *found]

    def sheets(self, paper: str, layout: str, save_ink: bool) -> bytes:
        return self.pdf_file(paper, layout, save_ink, (0, 0)).read_bytes()

    def pdf_file(self, paper: str, layout: str, save_ink: bool, offset: Offset) -> Path:
        """It lasts until the press is closed. The layout `single` has no player aid."""
        file = self._typesetter.folder / "deck.pdf"
        if self._adventure.is_trail:
            bind(self._signs(paper, save_ink), file)
        elif layout == "single":
            job = {"sides": ["back", "face"], "bleed": BLEED_MM, "thrifty": save_ink}
            parts = (self._pdf("single.typ", cards, job) for cards in self._batches("Printing"))
            bind(parts, file, BLEED_MM)
        else:
            bind(self._sheets(paper, layout, save_ink, offset), file)
        return file

    def aid(self, paper: str) -> bytes:
        job: dict[str, Any] = {"columns": 1, "rows": 1, "fold": None, "sheets": [], "aid": True}
        return self._pdf("sheets.typ", [], self._on_paper(paper) | job)

    def image(
        self, card: Card, side: Side, dpi: int, bleed: bool = False, save_ink: bool = False
    ) -> bytes:
        return self.drawn(self.inked(card), side, dpi, BLEED_MM * bleed, save_ink)

    def images(self, dpi: int, bleed: bool, save_ink: bool) -> Iterator[tuple[Card, Side, bytes]]:
        for done, card in enumerate((card for cards in self._batches() for card in cards), 1):
            if card.is_puzzle and not has_sign(card):
                continue
            yield card, "face", self.image(card, "face", dpi, bleed, save_ink)
            yield card, "back", self.image(card, "back", dpi, bleed, save_ink)
            self.progress("Drawing", done, len(self._cards))

    def drawn(
        self, design: Design, side: Side, dpi: float, bleed: int = 0, save_ink: bool = False
    ) -> bytes:
        job = {"cards": [design], "sides": [side], "bleed": bleed, "thrifty": save_ink}
        return self._print("single.typ", job, format="png", ppi=dpi)

    def fingerprint(self, card: Card) -> str:
        """It changes when the card's face does. Ask before the card is inked."""
        design = self._design(card)
        art = (self._typesetter.folder / design["art"]).read_bytes() if design["art"] else b""
        return hashlib.sha256(json.dumps(design).encode() + art).hexdigest()[:16]

    def frame(self) -> dict[str, float]:
        """Where marks are counted on the face that was drawn last: left, top, width and height."""
        return self._typesetter.query("frame")[0]

    def inked(self, card: Card) -> Design:
        """Its design, once each bare number has an ink that suits what lies under it."""
        design = self._design(card)
        if card.id in self._faint:
            return design
        self._faint[card.id] = []
        bare = [mark for mark in design["marks"] if not mark["tag"]]
        if not bare:
            return design
        # The text makes way for numbers, so they stay, in an ink that cannot be seen.
        job = design | {"marks": [mark | {"ink": "#00000000"} for mark in design["marks"]]}
        face = self.drawn(job, "face", ink.DPI)
        under = ink.Underlay(face, self.frame(), 1.5 if self._size == "large" else 1)
        chosen = {mark.card: mark for mark in card.marks}
        for mark in bare:
            ground = under.around(mark["x"], mark["y"], mark["size"], len(mark["label"]))
            if mark["ink"] is None:
                mark["ink"], mark["rim"] = ink.choose_ink(ground)
            elif not ink.can_be_found(mark["ink"], ground):
                self._faint[card.id].append(self._misprints.of_ink(card, chosen[mark["card"]]))
        return design

    def _batches(self, step: str = "", on_a_sheet: int = 1) -> Iterator[Sequence[Card]]:
        count = BATCH - BATCH % on_a_sheet
        for first in range(0, len(self._cards), count):
            if len(self._cards) > count:
                self._typesetter.forget()
            yield self._cards[first : first + count]
            if step:
                self.progress(step, min(first + count, len(self._cards)), len(self._cards))

    def _sheets(self, paper: str, layout: str, save_ink: bool, offset: Offset) -> Iterator[bytes]:
        grid = grid_for(self._size, paper, layout)
        job = self._on_paper(paper) | vars(grid) | {"layout": layout, "thrifty": save_ink}
        done, total = 0, -(-len(self._cards) // grid.cards)
        for cards in self._batches("Printing", grid.cards):
            pages: list[dict[str, Any]] = []
            for first in range(0, len(cards), grid.cards):
                done += 1
                sides = grid.pages(first, min(grid.cards, len(cards) - first), offset)
                pages += (side | {"count": f"{done}/{total}"} for side in sides)
            yield self._pdf("sheets.typ", cards, job | {"sheets": pages, "aid": done == total})

    def _signs(self, paper: str, save_ink: bool) -> Iterator[bytes]:
        backs = any(card.back for card in self._cards)
        job = self._on_paper(paper) | {"backs": backs, "thrifty": save_ink, "puzzles": []}
        for cards in self._batches("Printing"):
            if signs := list(filter(has_sign, cards)):
                yield self._pdf("signs.typ", signs, job)
        if self.for_the_host:
            yield self._pdf("signs.typ", [], job | {"puzzles": hosts_rows(self._adventure)})

    def _on_paper(self, paper: str) -> dict[str, Any]:
        adventure = self._adventure
        return {
            "paper": paper,
            "title": adventure.title,
            "credit": uses_icons(adventure),
            "can-be-lost": any(outcome.lose for outcome in adventure.outcomes()),
        }

    def _pdf(self, template: str, cards: Iterable[Card], job: dict[str, Any]) -> bytes:
        designs = [self.inked(card) for card in cards]
        return self._print(template, job | {"cards": designs}, format="pdf", pdf_tags=False)

    def _print(self, template: str, job: dict[str, Any], **options: Any) -> bytes:
        try:
            return self._typesetter.pages(template, job, **options)[0]
        except typst.TypstError as error:
            raise Fault(f"The cards cannot be drawn: {error.message}") from error

    def _faults(self, cards: Sequence[Card]) -> list[dict[str, str]]:
        designs = [self._design(card) for card in cards]
        job = {"cards": designs, "glyphs": self._misprints.glyphs(cards)}
        self._typesetter.pages("proof.typ", job, format="svg")
        return self._typesetter.query("fault")

    def _design(self, card: Card) -> Design:
        if card.id not in self._designs:
            picture = self._picture(card)
            count, keep = self._counts[card.id], self._typesetter.keep
            self._designs[card.id] = made = design(self._adventure, card, count, picture, keep)
            if picture:
                (self._typesetter.folder / made["art"]).write_bytes(picture.content)
                self._misprints.lettering[card.id] = picture.lettering
        return self._designs[card.id]

    def _picture(self, card: Card) -> Picture | None:
        if card.art is None:
            return None
        try:
            return read_picture(self._adventure, card, card.art.path)
        except BadArt as error:
            message = f"{card.art.path.name} {error}"
            self._bad_art.append(self._misprints.error(card, "art", "art", message))
            return None

    def _drop_bad_art(self, card: Card) -> None:
        if card.art is None:
            return
        try:
            self._faults([card])
        except typst.TypstError as error:
            message = f"{card.art.path.name} cannot be drawn: {error.message}"
            self._bad_art.append(self._misprints.error(card, "art", "art", message))
            self._designs[card.id]["art"] = None


@contextmanager
def open_press(
    adventure: Adventure,
    cards: Sequence[Card] = (),
    fonts: Sequence[Path] = (),
    system_fonts: bool = False,
    size: str = "standard",
) -> Iterator[Press]:
    """For `cards`, or the whole deck. Without system fonts it prints the same on every computer."""
    with tempfile.TemporaryDirectory(prefix="escapement-") as scratch:
        loose = Path(scratch, "fonts")
        loose.mkdir()
        for index, font in enumerate(fonts):
            if font.is_file():  # Typst searches folders only
                shutil.copyfile(font, loose / f"{index}{font.suffix}")
        folders = [adventure.file.parent / "fonts", loose, *fonts, FONTS]
        found = typst.Fonts(system_fonts, font_paths=[each for each in folders if each.is_dir()])
        in_order = [*adventure.cards.values()] if adventure.is_trail else adventure.in_deck_order()
        cards = cards or in_order
        yield Press(adventure, cards, found, Path(scratch, "deck"), size)


def calibration_sheet(paper: str, language: str, offset: Offset) -> bytes:
    with tempfile.TemporaryDirectory(prefix="escapement-") as scratch:
        typesetter = Typesetter(Path(scratch), typst.Fonts(False), language)
        job = {"paper": paper, "offset": offset, "reach": MOST_OFFSET}
        return typesetter.pages("calibration.typ", job, format="pdf", pdf_tags=False)[0]
