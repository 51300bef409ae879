"""All that the page asks of Typst. A picture is a data: address, in which nothing can run."""

import base64
import functools
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from escapement.adventure import icons
from escapement.adventure.editions import choose_edition
from escapement.adventure.face_model import Icon
from escapement.adventure.model import Adventure, Card
from escapement.adventure.pictures.art import read_picture
from escapement.adventure.pictures.bitmaps import BadArt
from escapement.adventure.source.reader import read_variants
from escapement.analysis.checker.budget import Undecided
from escapement.analysis.checker.game import Game
from escapement.files import Inputs, noting_inputs, stamp_of
from escapement.findings import Fault, refuse_errors
from escapement.paper.deck.press import Press, Side, calibration_sheet, open_press
from escapement.paper.deck.scene import arranged, draw_icon
from escapement.paper.deck.sheets import MOST_OFFSET, SIZES, Offset
from escapement.paper.deck.signs import has_sign
from escapement.paper.graph.chart import make_chart
from escapement.paper.graph.picture import draw
from escapement.project import Project
from escapement.web.writing.desk import placed

if TYPE_CHECKING:
    from escapement.web.playing.export.page import Export

_SMALL, _LARGE = 90, 180  # dots per inch
_MOST_FOUND = 48


class Easel:
    """A card is named by its place in the source."""

    def __init__(self, source: Path) -> None:
        self._source = source
        self._seen: object = None
        self._inputs: Inputs = {}
        self._adventure: Adventure | None = None
        self._presses: dict[str, Press] = {}
        self._open = ExitStack()
        self._smalls: dict[str, str] = {}
        self._export: Export | None = None

    def face(self, index: int, variant: int) -> dict[str, Any] | None:
        """With all that can be moved on it, in the terms of the source."""
        adventure, card = self._card(index, variant)
        if not _is_printed(adventure, card):
            return None
        press = self._press(adventure)
        with noting_inputs(self._inputs):
            design = press.inked(card)
        picture = press.drawn(design, "face", _LARGE)
        written = {mark.card for mark in card.marks}
        placed_icons = zip(card.face.icons, arranged(card.face), design["icons"], strict=True)
        pieces = [
            vars(icon)
            | {"key": f"icon {at}", "index": at, "loose": typed.x is None, "ink": drawn["ink"]}
            | {"picture": icon.name and _icon(icon.name, icon.colour, icon.flat)}
            for at, (typed, icon, drawn) in enumerate(placed_icons)
        ]
        pieces += (
            mark | {"key": f"mark {mark['card']}", "loose": mark["card"] not in written}
            for mark in design["marks"]
        )
        return {
            "picture": _address(picture),
            "size": SIZES["standard"],
            "frame": press.frame(),
            "pieces": pieces,
            "unplaced": [
                {"card": each, "label": adventure.label(each)}
                for each in card.shows
                if adventure.label(each) in design["shows"] and each in adventure.cards
            ],
        }

    def bare(self, index: int, variant: int) -> str:
        """With nothing on it that moves: the page shows it while something is dragged."""
        adventure, card = self._card(index, variant)
        design = (press := self._press(adventure)).inked(card)
        unseen = {"tag": False, "ink": "#00000000", "rim": None}
        design = design | {"icons": [], "marks": [mark | unseen for mark in design["marks"]]}
        return _address(press.drawn(design, "face", _LARGE))

    def small(self, index: int, variant: int) -> str:
        adventure, card = self._card(index, variant)
        if not _is_printed(adventure, card):
            return ""
        press = self._press(adventure)
        if (fingerprint := press.fingerprint(card)) not in self._smalls:
            self._smalls[fingerprint] = _address(press.image(card, "face", _SMALL))
        return self._smalls[fingerprint]

    def art(self, index: int, variant: int) -> str:
        """Whole, to choose a crop from."""
        adventure, card = self._card(index, variant)
        with suppress(BadArt):
            if card.art:
                whole = Card(card.id, art=card.art, words=card.words)
                return _address(read_picture(adventure, whole, card.art.path).content)
        return ""

    def misprints(self, indexes: list[int], variant: int) -> list[dict[str, Any]]:
        """What `escapement cards` would say of these cards."""
        adventure = self._read(variant)
        listed = [card for at, card in enumerate(adventure.cards.values()) if at in indexes]
        if not (cards := [card for card in listed if _is_printed(adventure, card)]):
            return []
        with open_press(adventure, cards) as press:
            return placed(self._source, adventure, press.proof())

    def printed(self, folder: str, label: str, side: Side, dpi: int, variant: int) -> str:
        """For the table beside the box, which plays on while the source has errors."""
        with suppress(Fault):
            self._read(variant)
        if adventure := self._adventure:
            spoken = (each for each in adventure.editions() if folder.endswith(f"-{each.language}"))
            edition = next(spoken, adventure)
            for card in edition.cards.values():
                if label == (str(card.number) if card.is_puzzle else card.label):
                    return _address(self._press(edition).image(card, side, dpi))
        return ""

    def icons(self, word: str) -> list[tuple[str, str]]:
        return [(name, _icon(name, None, False)) for name in icons.search(word)[:_MOST_FOUND]]

    def graph(self, marks: list[str], variant: int) -> str:
        """`marks` has the severity of each card's worst finding."""
        adventure = self._read(variant)
        try:
            chart = make_chart(Game(adventure))
        except Undecided as reason:
            raise Fault(f"This deck is too tangled to draw: {reason}.") from reason
        marked = dict(zip(adventure.cards, marks, strict=False))
        return _address(draw(adventure, chart, "svg", marked))

    def pdf(
        self,
        paper: str,
        layout: str,
        size: str,
        save_ink: bool,
        offset: Offset,
        language: str,
        variants: list[int],
    ) -> bytes:
        """With no `variants`, all of them, as far as they differ on paper."""
        project = Project(self._source, variants)
        refuse_errors(project.play_findings)
        first = project.adventure
        if first.box_only and not first.is_trail:
            raise Fault("This is a table for a deck that is printed already.")
        editions = [choose_edition(each, language or None) for each in project.variants]
        with open_press(editions[0], size=size) as press:
            press.variants = editions
            refuse_errors(press.proof())
            return press.pdf_file(paper, layout, save_ink, _within_reach(offset)).read_bytes()

    def calibration(self, paper: str, offset: Offset, language: str) -> bytes:
        return calibration_sheet(paper, language, _within_reach(offset))

    def draw_game(self, pin: str) -> dict[str, bytes]:
        """The pictures of a one-file game, for the page to compress."""
        from escapement.web.playing.export.page import DECKS, Export

        project = Project(self._source, decks=DECKS)
        self._export = Export([(project.adventure, project.table)], pin=pin)
        self._export.draw()
        return self._export.gallery.files

    def game(self, pictures: dict[str, bytes]) -> bytes:
        export, self._export = self._export, None
        if not export:
            raise Fault("Another page was making the same file. Try again.")
        export.gallery.files.update(pictures)
        return export.one_file()

    def _card(self, index: int, variant: int) -> tuple[Adventure, Card]:
        adventure = self._read(variant)
        if not 0 <= index < len(adventure.cards):
            raise Fault("The deck has no such card.")
        return adventure, list(adventure.cards.values())[index]

    def _read(self, variant: int) -> Adventure:
        """Again only if something has changed. Raises Fault, and keeps the last that was sound."""
        seen = self._source.read_bytes(), variant
        is_stale = any(stamp_of(file) != stamp for file, stamp in self._inputs.items())
        if self._adventure is None or seen != self._seen or is_stale:
            inputs: Inputs = {}
            with noting_inputs(inputs):
                (self._adventure,), _ = read_variants(self._source, [variant])
            self._seen, self._inputs, self._presses = seen, inputs, {}
            self._open.close()
        return self._adventure

    def _press(self, edition: Adventure) -> Press:
        if edition.language not in self._presses:
            self._presses[edition.language] = self._open.enter_context(open_press(edition))
        return self._presses[edition.language]


def _within_reach(offset: Offset) -> Offset:
    across, down = offset
    if not max(abs(across), abs(down)) <= MOST_OFFSET:
        raise Fault(f"The backs can move {MOST_OFFSET} mm at most.")
    return across, down


def _is_printed(adventure: Adventure, card: Card) -> bool:
    return has_sign(card) if adventure.is_trail else not adventure.box_only


@functools.lru_cache(maxsize=256)
def _icon(name: str, colour: str | None, flat: bool) -> str:
    return _address(draw_icon(Icon(name, colour=colour, flat=flat)))


def _address(picture: bytes) -> str:
    kind = {b"\x89P": "png", b"\xff\xd8": "jpeg"}.get(picture[:2], "svg+xml")
    return f"data:image/{kind};base64,{base64.b64encode(picture).decode()}"
