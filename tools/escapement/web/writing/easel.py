"""The deck as it stands on disk, in the pictures and figures that the page shows."""

import io
from contextlib import suppress
from pathlib import Path
from typing import Any

from PIL import Image

from escapement.adventure.model import Adventure, Card
from escapement.adventure.notation.tree import parse
from escapement.adventure.source.reader import read_edition
from escapement.findings import Fault
from escapement.paper.deck.press import open_press
from escapement.paper.deck.scene import arranged
from escapement.web.faces import Faces
from escapement.web.writing.manuscript import Manuscript, revision_of

DPI = {"small": 130, "large": 260, "bare": 260}
_ART_DPI = 200


class Easel:
    """For the painter's thread. While the source has errors, it keeps the last sound deck."""

    def __init__(self, manuscript: Manuscript, faces: Faces) -> None:
        self._manuscript = manuscript
        self._faces = faces
        self._seen: tuple[str, object] | None = None
        self._fingerprints: dict[str, str] = {}
        self.adventure: Adventure | None = None
        self._revision = ""
        self._errors: list[str] = []

    def deck(self) -> dict[str, Any]:
        self._refresh()
        cards = self.adventure.cards.values() if self.adventure else ()
        return {
            "title": self.adventure.title if self.adventure else "",
            "file": self._manuscript.file.name,
            "revision": self._revision,
            "errors": self._errors,
            "undo": self._manuscript.can_undo(self._revision) and not self._errors,
            "cards": [
                {
                    "id": card.id,
                    "label": card.label,
                    "name": card.name,
                    "face": self._fingerprints[card.id],
                }
                for card in cards
            ],
        }

    def pieces(self, name: str) -> dict[str, Any]:
        """All that can be moved on a card, in the terms of the source."""
        adventure, card = self._card(name)
        design = self._faces.press.inked(card)
        self._faces.press.drawn(design, "face", 10)
        written = {mark.card for mark in card.marks}
        icons = zip(card.face.icons, arranged(card.face), design["icons"], strict=True)
        ground = card.face.ground
        return {
            "revision": self._revision,
            "face": self._fingerprints[card.id],
            "frame": self._faces.press.frame(),
            "marks": [mark | {"loose": mark["card"] not in written} for mark in design["marks"]],
            "unplaced": [
                {"card": each, "label": adventure.label(each)}
                for each in card.shows
                if adventure.label(each) in design["shows"] and each in adventure.cards
            ],
            "icons": [
                vars(icon) | {"loose": typed.x is None, "ink": drawn["ink"]}
                for typed, icon, drawn in icons
            ],
            "ground": ground and ground.name,
            "art": design["art"]
            and card.art
            and f"{card.art.path.name} {self._stamps().get(card.art.path)}",
            "crop": design["crop"],
        }

    def face(self, name: str, kind: str) -> bytes:
        """`bare` has nothing on it that moves: the page shows it while something is dragged."""
        design = self._faces.press.inked(self._card(name)[1])
        if kind == "bare":
            unseen = {"tag": False, "ink": "#00000000", "rim": None}
            design = design | {"icons": [], "marks": [mark | unseen for mark in design["marks"]]}
        return self._faces.press.drawn(design, "face", DPI[kind])

    def art(self, name: str) -> bytes:
        """A card's art, whole, to choose a crop from."""
        adventure, card = self._card(name)
        bare = Card(card.id, art=card.art, words=card.words)
        with open_press(adventure, [bare]) as press:
            face = Image.open(io.BytesIO(press.image(bare, "face", _ART_DPI)))
            frame = {key: mm * _ART_DPI / 25.4 for key, mm in press.frame().items()}
        left, top = frame["left"], frame["top"]
        png = io.BytesIO()
        face.crop((left, top, left + frame["width"], top + frame["height"])).save(png, "PNG")
        return png.getvalue()

    def _card(self, name: str) -> tuple[Adventure, Card]:
        if self.adventure is None or name not in self.adventure.cards:
            raise Fault("The deck has no such card.")
        return self.adventure, self.adventure.cards[name]

    def _refresh(self) -> None:
        try:
            text = self._manuscript.text()
            if self._seen == (text, self._stamps()):
                return
            self._seen = text, self._stamps()
            adventure = read_edition(parse(self._manuscript.file, text))
            if adventure.box_only or not adventure.cards:
                raise Fault("This is a box-only table: it has no `start`, and no deck to show.")
            self._faces.turn_to(adventure)
            self._fingerprints = {
                name: self._faces.press.fingerprint(card) for name, card in adventure.cards.items()
            }
            self.adventure, self._revision, self._errors = adventure, revision_of(text), []
            self._seen = text, self._stamps()
        except (Fault, OSError) as fault:
            self._errors = str(fault).splitlines()

    def _stamps(self) -> dict[Path, tuple[int, int]]:
        folder = self._manuscript.file.parent
        cards = self.adventure.cards.values() if self.adventure else ()
        named = [card.art.path for card in cards if card.art]
        stamps = {}
        for file in (folder, *named, *folder.glob("art/**/*"), *folder.glob("fonts/*")):
            with suppress(OSError):
                stamps[file] = (file.stat().st_mtime_ns, file.stat().st_size)
        return stamps
