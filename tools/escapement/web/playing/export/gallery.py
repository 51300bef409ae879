"""Every side of every card as WebP. Being pixels, they can run nothing and spoil nothing as text.

Backs are alike, and a translation changes little of a face. So a picture is one or two layers:
a whole picture, which several can share, and over it only what differs.
"""

import hashlib
import io
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from PIL import Image, ImageChops, ImageFilter, ImageStat

from escapement.adventure.model import Adventure
from escapement.findings import AdventureFault, Finding, has_errors
from escapement.paper.deck.press import Press, Side, open_press

# One resolution for all faces: a sharper one would tell which card hides a number.
DPI: dict[Side, int] = {"face": 340, "back": 240}
_QUALITY = 74
_BLOCK = 8  # pixels; what differs is cut out in squares, with a margin of one square
_MOST_CUT_OUT = 0.7  # of a picture; past that, a whole one is no larger
_WORKERS = 4

Layers = list[str]
Whole = tuple[Image.Image, str]


class Gallery:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        """By a name that is made from the content."""
        self.layers: dict[str, dict[str, dict[Side, Layers]]] = {}
        """By "adventure/language", then by card and side. The top layer is the last."""
        self._printing = threading.Lock()

    def add(self, adventure: Adventure, draft: bool, advance: Callable[[], None]) -> list[Finding]:
        """Refuses what `escapement cards` would, unless it is a draft. Gives the findings."""
        with ExitStack() as stack:
            editions = adventure.editions()
            presses = [
                stack.enter_context(open_press(each, system_fonts=True)) for each in editions
            ]
            findings = [finding for press in presses for finding in press.proof()]
            if has_errors(findings) and not draft:
                raise AdventureFault(findings)
            backs = [self._usual_back(*pair) for pair in zip(editions, presses, strict=True)]
            layers = [self.layers.setdefault(f"{adventure.id}/{e.language}", {}) for e in editions]

            def add_card(card_id: str) -> None:
                first: Whole | None = None
                for edition, press, back, held in zip(
                    editions, presses, backs, layers, strict=True
                ):
                    face = self._print(edition, press, card_id, "face")
                    face_layers = self._over(first, face)
                    first = first or (face, face_layers[0])
                    back_layers = self._over(back, self._print(edition, press, card_id, "back"))
                    held[edition.label(card_id)] = {"face": face_layers, "back": back_layers}

            workers = ThreadPoolExecutor(_WORKERS)
            stack.callback(workers.shutdown, cancel_futures=True)
            for _ in workers.map(add_card, adventure.cards):
                advance()
        return findings

    def _usual_back(self, edition: Adventure, press: Press) -> Whole:
        card_id = min(
            edition.cards, key=lambda each: (each == edition.start[0], edition.cards[each].back)
        )
        back = self._print(edition, press, card_id, "back")
        return back, self._store(back)

    def _print(self, edition: Adventure, press: Press, card_id: str, side: Side) -> Image.Image:
        with self._printing:
            png = press.image(edition.cards[card_id], side, DPI[side])
        return Image.open(io.BytesIO(png)).convert("RGB")

    def _over(self, whole: Whole | None, picture: Image.Image) -> Layers:
        if whole:
            changed = _what_differs(whole[0], picture)
            if not changed.getbbox():
                return [whole[1]]
            if ImageStat.Stat(changed).mean[0] < 255 * _MOST_CUT_OUT:
                return [whole[1], self._store(Image.merge("RGBA", [*picture.split(), changed]))]
        return [self._store(picture)]

    def _store(self, picture: Image.Image) -> str:
        webp = io.BytesIO()
        picture.save(webp, "WEBP", quality=_QUALITY, method=2)
        name = hashlib.sha256(webp.getvalue()).hexdigest()[:20] + ".webp"
        self.files[name] = webp.getvalue()
        return name


def _what_differs(one: Image.Image, other: Image.Image) -> Image.Image:
    """White where the two are not the same, or near there."""
    any_at_all = [0] + [255] * 255
    pixels = ImageChops.difference(one, other).point(any_at_all * 3).convert("L").point(any_at_all)
    blocks = pixels.reduce(_BLOCK).point(any_at_all).filter(ImageFilter.MaxFilter(3))
    large = (blocks.width * _BLOCK, blocks.height * _BLOCK)
    return blocks.resize(large, Image.Resampling.NEAREST).crop((0, 0, *one.size))
