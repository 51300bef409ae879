"""Proofs a deck, and prints it as sheets or as single cards."""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

import typst

from escapement.adventure.model import Adventure, Card
from escapement.adventure.pictures.art import Picture, read_picture
from escapement.adventure.pictures.bitmaps import BadArt, Pixels
from escapement.adventure.pictures.photos import samples
from escapement.adventure.variants.findings import merged
from escapement.findings import Fault, Finding
from escapement.paper.deck import covering, ink
from escapement.paper.deck.binding import bind
from escapement.paper.deck.design import design, printed_on, uses_icons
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
    """One edition of a deck. A card's picture is read when it is first needed.

    It prints each of `variants`, and lays out once what they share.
    """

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
        self.variants: Sequence[Adventure] = [adventure]
        self._bad_art: dict[Hashable, Finding] = {}
        self._proved: dict[Hashable, list[Finding]] = {}
        self._adventure = adventure
        self._cards = cards
        self._size = size
        self._fonts = fonts
        self._counts = {card.id: count for count, card in enumerate(adventure.in_deck_order(), 1)}
        self._designs: dict[Hashable, Design] = {}
        self._faint: dict[Hashable, list[Finding]] = {}
        self._misprints = Misprints(adventure, cards[0], size)
        self._typesetter = Typesetter(
            folder,
            fonts,
            adventure.language,
            size=size,
            minutes=round(adventure.limit / 60),
            difficulty=adventure.difficulty,
            variant=adventure.deck_number,
        )

    @property
    def bad_art(self) -> list[Finding]:
        for card in self._cards:
            self._design(card)
        return [self._bad_art[key] for key in map(self._key, self._cards) if key in self._bad_art]

    def proof(self) -> list[Finding]:
        """Every fault that would spoil the print. Art that cannot be drawn is left out after it."""
        found = {each.variant_number: self._proof() for each in self._each(self.variants)}
        dealt = self._adventure.variant
        if dealt and (dealt.faces_vary or len(found) > 1):
            return merged(found, dealt.count)
        return found[self._adventure.variant_number]

    def _proof(self) -> list[Finding]:
        new = [card for card in self._cards if self._key(card) not in self._proved]
        for cards in self._batches("Laying out", of=new):
            for card in cards:
                self._design(card)
                self.progress("Laying out", new.index(card) + 1, len(new))
            try:
                faults = self._faults(cards)
            except typst.TypstError:
                for card in cards:
                    self._drop_bad_art(card)
                faults = self._faults(cards)
            missing = {fault["glyph"] for fault in faults if "glyph" in fault}
            for card in cards:
                parts = {fault["part"] for fault in faults if fault.get("card") == card.id}
                found = list(self._misprints.of_fit(card, parts))
                found += self._misprints.of_glyphs(card, missing)
                found += self._misprints.of_icons(card)
                found += self._misprints.of_cover(card, self._covered(card))
                self.inked(card)
                self._proved[self._key(card)] = found + self._faint[self._key(card)]
        proved = (each for card in self._cards for each in self._proved[self._key(card)])
        return [*self.bad_art, *proved]

    def sheets(self, paper: str, layout: str, save_ink: bool) -> bytes:
        return self.pdf_file(paper, layout, save_ink, (0, 0)).read_bytes()

    def pdf_file(self, paper: str, layout: str, save_ink: bool, offset: Offset) -> Path:
        """It lasts until the press is closed. The layout `single` has no player aid."""
        file = self._typesetter.folder / "deck.pdf"
        if self._adventure.is_trail:
            bind(self._signs(paper, save_ink), file)
        elif layout == "single":
            job = {"sides": ["back", "face"], "bleed": BLEED_MM, "thrifty": save_ink}
            batches = (cards for _ in self._decks() for cards in self._batches("Printing"))
            bind((self._pdf("single.typ", cards, job) for cards in batches), file, BLEED_MM)
        else:
            job = {"layout": layout, "thrifty": save_ink}
            bind((part for _ in self._decks() for part in self._sheets(paper, job, offset)), file)
        return file

    def aid(self, paper: str) -> bytes:
        job: dict[str, Any] = {"columns": 1, "rows": 1, "fold": None, "sheets": [], "aid": True}
        return self._pdf("sheets.typ", [], self._on_paper(paper) | job)

    def image(
        self, card: Card, side: Side, dpi: int, bleed: bool = False, save_ink: bool = False
    ) -> bytes:
        return self.drawn(self.inked(card), side, dpi, BLEED_MM * bleed, save_ink)

    def images(
        self, dpi: int, bleed: bool, save_ink: bool
    ) -> Iterator[tuple[Adventure, Card, Side, bytes]]:
        for deck in self._decks():
            for done, card in enumerate((card for cards in self._batches() for card in cards), 1):
                if card.is_puzzle and not has_sign(card):
                    continue
                yield deck, card, "face", self.image(card, "face", dpi, bleed, save_ink)
                yield deck, card, "back", self.image(card, "back", dpi, bleed, save_ink)
                self.progress("Drawing", done, len(self._cards))

    def drawn(
        self, design: Design, side: Side, dpi: float, bleed: int = 0, save_ink: bool = False
    ) -> bytes:
        job = {"cards": [design], "sides": [side], "bleed": bleed, "thrifty": save_ink}
        return self._print("single.typ", job, format="png", ppi=dpi)

    def decks(self) -> Iterator[tuple[Adventure, Sequence[Card]]]:
        """Each that is printed, with its cards. The press is turned to it meanwhile."""
        return ((deck, self._cards) for deck in self._decks())

    def forget(self) -> None:
        """Frees the memory of the cards that have been drawn."""
        self._typesetter.forget()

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
        design, key = self._design(card), self._key(card)
        if key in self._faint:
            return design
        self._faint[key] = []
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
                self._faint[key].append(self._misprints.of_ink(card, chosen[mark["card"]]))
        return design

    def _each(self, variants: Sequence[Adventure]) -> Iterator[Adventure]:
        """The press is turned to each, and then back to the first."""
        for variant in variants:
            self._turn_to(variant)
            yield variant
        self._turn_to(variants[0])

    def _turn_to(self, variant: Adventure) -> None:
        if variant is not self._adventure:
            self._adventure = self._misprints.adventure = variant
            self._cards = [variant.cards[card.id] for card in self._cards]
            self._typesetter.usual["variant"] = variant.deck_number

    def _decks(self) -> Iterator[Adventure]:
        return self._each(self.variants if self._adventure.deck_number else self.variants[:1])

    def _key(self, card: Card) -> Hashable:
        return printed_on(self._adventure, card)

    def _batches(
        self, step: str = "", on_a_sheet: int = 1, of: Sequence[Card] | None = None
    ) -> Iterator[Sequence[Card]]:
        cards, count = self._cards if of is None else of, BATCH - BATCH % on_a_sheet
        for first in range(0, len(cards), count):
            if len(cards) > count:
                self._typesetter.forget()
            yield cards[first : first + count]
            if step:
                self.progress(step, min(first + count, len(cards)), len(cards))

    def _sheets(self, paper: str, job: dict[str, Any], offset: Offset) -> Iterator[bytes]:
        """One player aid ends a set. Among its decks, it would put backs and faces out of step."""
        grid = grid_for(self._size, paper, job["layout"])
        job = self._on_paper(paper) | vars(grid) | job
        is_last = not self._adventure.deck_number or self._adventure is self.variants[-1]
        done, total = 0, -(-len(self._cards) // grid.cards)
        for cards in self._batches("Printing", grid.cards):
            pages: list[dict[str, Any]] = []
            for first in range(0, len(cards), grid.cards):
                done += 1
                sides = grid.pages(first, min(grid.cards, len(cards) - first), offset)
                pages += (side | {"count": f"{done}/{total}"} for side in sides)
            aid = is_last and done == total
            yield self._pdf("sheets.typ", cards, job | {"sheets": pages, "aid": aid})

    def _signs(self, paper: str, save_ink: bool) -> Iterator[bytes]:
        backs = any(card.back for card in self._cards)
        job = self._on_paper(paper) | {"backs": backs, "thrifty": save_ink, "puzzles": []}
        for cards in (cards for _ in self._decks() for cards in self._batches("Printing")):
            if signs := list(filter(has_sign, cards)):
                yield self._pdf("signs.typ", signs, job)
        for trail in self._each(self.variants) if self.for_the_host else ():
            sheet = {"puzzles": hosts_rows(trail), "answers-of": trail.variant_number}
            yield self._pdf("signs.typ", [], job | sheet)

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

    def _covered(self, card: Card) -> dict[str, list[str]]:
        design, zoom = self._design(card), 1.5 if self._size == "large" else 1
        if not (design["art"] and covering.may_cover(card)):
            return {}

        def draw(svg: bytes | None, changes: Design) -> tuple[Pixels, dict[str, float]]:
            art = self._typesetter.keep(svg) if svg else design["art"]
            job: Design = design | {"art": art, "marks": []} | changes
            return samples(self.drawn(job, "face", covering.DPI)), self.frame()

        return covering.lost_numbers(self._adventure, card, design, draw, zoom)

    def _design(self, card: Card) -> Design:
        if (key := self._key(card)) not in self._designs:
            picture = self._picture(card)
            count, keep = self._counts[card.id], self._typesetter.keep
            self._designs[key] = made = design(self._adventure, card, count, picture, keep)
            if picture:
                (self._typesetter.folder / made["art"]).write_bytes(picture.content)
                self._misprints.lettering[card.id] = picture.lettering
        return self._designs[key]

    def _picture(self, card: Card) -> Picture | None:
        if card.art is None:
            return None
        try:
            picture = read_picture(self._adventure, card, card.art.path)
            for family in sorted(picture.fonts):
                if family not in self._fonts.families():
                    raise BadArt(
                        f"holds the font {family}, which cannot be printed from there. Put its "
                        ".ttf or .otf file in the adventure's fonts/ folder, or export a PNG"
                    )
            return picture
        except BadArt as error:
            message = f"{card.art.path.name} {error}"
            self._bad_art[self._key(card)] = self._misprints.error(card, "art", "art", message)
            return None

    def _drop_bad_art(self, card: Card) -> None:
        if card.art is None:
            return
        try:
            self._faults([card])
        except typst.TypstError as error:
            message = f"{card.art.path.name} cannot be drawn: {error.message}"
            self._bad_art[self._key(card)] = self._misprints.error(card, "art", "art", message)
            self._design(card)["art"] = None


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
