"""An export as one file. It needs no thread, terminal or Pillow, so a page can make one too."""

from collections.abc import Callable

from escapement.findings import Finding
from escapement.hardware.boards.wiring import Wiring
from escapement.hardware.host_pin import read_pin
from escapement.web.playing.decks import on_the_table
from escapement.web.playing.export.contents import Built, contents, licences
from escapement.web.playing.export.document import document
from escapement.web.playing.export.gallery import Gallery
from gamebox.storage.settings import pin_mark

DECKS = 6
"""Of an adventure whose faces vary, an export holds so many variants unless others are named."""


class Export:
    """Draw its cards first, then ask for the file."""

    def __init__(
        self,
        built: Built,
        language: str | None = None,
        box_only: bool = False,
        wiring: Wiring | None = None,
        gallery: Gallery | None = None,
        pin: str = "",
    ) -> None:
        """`pin` is the host's, as it was typed."""
        self.title = str(built[0][0].title) if len(built) == 1 else "Escapement"
        shown = (on_the_table(adventure) for adventure, _ in built)
        self.decks = [deck for each in shown if not each.box_only for deck in each.decks()]
        self.gallery = gallery or Gallery()
        self._drawn = [] if box_only else self.decks
        languages = {each.language for adventure, _ in built for each in adventure.editions()}
        if not language and len(languages) == 1:
            language = languages.pop().lower()  # there is nothing to ask
        self.contents = contents(built, language, box_only, wiring or Wiring())
        self.contents |= {"licences": licences(built), "layers": self.gallery.layers}
        self.contents["room"]["pin"] = pin_mark(pin and read_pin(pin))

    def draw(
        self, draft: bool = False, progress: Callable[[int, int], None] = lambda done, total: None
    ) -> list[Finding]:
        """Refuses what `escapement cards` would, unless it is a draft. Gives the findings."""
        total = sum(len(each.cards) for each in self._drawn)
        counts = iter(range(1, total + 1))
        return [
            finding
            for adventure in self._drawn
            for finding in self.gallery.add(adventure, draft, lambda: progress(next(counts), total))
        ]

    def one_file(self) -> bytes:
        return document(self.title, self.contents, self.gallery.files)
