"""Card pictures for the page, from the same press as the printed deck, drawn when first wanted."""

import asyncio
import functools
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import click

from escapement.adventure.model import Adventure, Card
from escapement.paper.deck.press import Press, Side, open_press

DPI = {"small": 90, "table": 260, "close": 600}


class Pictures:
    """Keeps the press of one edition open: the players are at one table at a time."""

    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(max_workers=1)  # the box must not wait for a picture
        self._open = ExitStack()
        self._edition: Adventure | None = None
        self._press: Press

    async def png(self, edition: Adventure, card: Card, side: Side, size: str) -> bytes:
        draw = functools.partial(self._draw, edition, card, side, DPI[size])
        return await asyncio.get_running_loop().run_in_executor(self._worker, draw)

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
        self._open.close()

    def _draw(self, edition: Adventure, card: Card, side: Side, dpi: int) -> bytes:
        if edition is not self._edition:
            self._edition = None
            self._open.close()
            self._press = self._open.enter_context(open_press(edition, system_fonts=True))
            self._edition = edition
            for finding in self._press.bad_art:
                click.echo(finding, err=True)
        return self._press.image(card, side, dpi)
