"""Cards for a page, from the same press as the printed deck, drawn when first wanted."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from escapement.adventure.model import Adventure
from escapement.paper.deck.press import Press, open_press


class Faces:
    """Keeps the press of one edition open, and with it the cards that it has laid out."""

    def __init__(self, system_fonts: bool) -> None:
        self.painter = ThreadPoolExecutor(max_workers=1)
        """The only thread that may use the press. The box must not wait for a picture."""
        self.press: Press
        self.edition: Adventure | None = None
        self._system_fonts = system_fonts
        self._open = ExitStack()

    def turn_to(self, edition: Adventure) -> None:
        self.edition = None
        self._open.close()
        self.press = self._open.enter_context(open_press(edition, system_fonts=self._system_fonts))
        self.edition = edition

    def close(self) -> None:
        self.painter.shutdown(cancel_futures=True)
        self._open.close()
