"""The cards as small WebP files, which takes Pillow and threads.

Backs are alike, and a translation changes little of a face. So a picture is one or two layers:
a whole picture, which several can share, and over it only what differs.
"""

import io
import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from PIL import Image, ImageChops, ImageFilter, ImageStat

from escapement.adventure.model import Adventure
from escapement.paper.deck.press import Press, Side
from escapement.web.playing.export.gallery import DPI, Gallery, Layers, Presses

_QUALITY = 74
_BLOCK = 8  # pixels; what differs is cut out in squares, with a margin of one square
_MOST_CUT_OUT = 0.7  # of a picture; past that, a whole one is no larger
_WORKERS = 4

Whole = tuple[Image.Image, str]


class LayeredGallery(Gallery):
    def __init__(self) -> None:
        super().__init__()
        self._printing = threading.Lock()

    def _draw(
        self, presses: Presses, cards: Iterable[str], stack: ExitStack
    ) -> Iterator[list[dict[Side, Layers]]]:
        backs = [self._usual_back(*pair) for pair in presses]

        def draw_card(card_id: str) -> list[dict[Side, Layers]]:
            first: Whole | None = None
            sides: list[dict[Side, Layers]] = []
            for (edition, press), back in zip(presses, backs, strict=True):
                face = self._print(edition, press, card_id, "face")
                face_layers = self._over(first, face)
                first = first or (face, face_layers[0])
                back_layers = self._over(back, self._print(edition, press, card_id, "back"))
                sides.append({"face": face_layers, "back": back_layers})
            return sides

        workers = ThreadPoolExecutor(_WORKERS)
        stack.callback(workers.shutdown, cancel_futures=True)
        return workers.map(draw_card, cards)

    def _usual_back(self, edition: Adventure, press: Press) -> Whole:
        card_id = min(
            edition.cards, key=lambda each: (each == edition.start[0], edition.cards[each].back)
        )
        back = self._print(edition, press, card_id, "back")
        return back, self._store_webp(back)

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
                return [
                    whole[1],
                    self._store_webp(Image.merge("RGBA", [*picture.split(), changed])),
                ]
        return [self._store_webp(picture)]

    def _store_webp(self, picture: Image.Image) -> str:
        webp = io.BytesIO()
        picture.save(webp, "WEBP", quality=_QUALITY, method=2)
        return self._store(webp.getvalue(), "webp")


def _what_differs(one: Image.Image, other: Image.Image) -> Image.Image:
    """White where the two are not the same, or near there."""
    any_at_all = [0] + [255] * 255
    pixels = ImageChops.difference(one, other).point(any_at_all * 3).convert("L").point(any_at_all)
    blocks = pixels.reduce(_BLOCK).point(any_at_all).filter(ImageFilter.MaxFilter(3))
    large = (blocks.width * _BLOCK, blocks.height * _BLOCK)
    return blocks.resize(large, Image.Resampling.NEAREST).crop((0, 0, *one.size))
