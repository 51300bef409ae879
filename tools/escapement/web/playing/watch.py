"""`--watch`: builds an adventure again whenever one of its files is saved."""

import asyncio
from contextlib import suppress
from pathlib import Path

import click

from escapement.adventure.model import Adventure
from escapement.findings import Fault
from escapement.paper.deck.press import open_press
from escapement.web.playing.decks import build
from escapement.web.playing.named_files import pictures_named
from escapement.web.playing.session import Session

_POLL = 0.3  # seconds


class Watcher:
    def __init__(self, source: Path, session: Session) -> None:
        self._source = source
        self._session = session
        self._pictures: set[Path] = set()

    async def run(self) -> None:
        built = None
        while True:
            seen = self._stamps()
            await asyncio.sleep(_POLL if built is not None else 0)
            # An editor may write in several steps, so the files must have come to rest.
            if seen != built and seen == self._stamps():
                self._pictures = await asyncio.to_thread(pictures_named, self._source)
                built = self._stamps() | seen
                await self._rebuild()

    async def _rebuild(self) -> None:
        try:
            adventure, table = await asyncio.to_thread(build, self._source)
            self._session.install(self._source, adventure, table)
            self._session.errors[self._source] = []
            errors = await asyncio.to_thread(_misprints, adventure)
        except (Fault, OSError) as fault:
            errors = str(fault).splitlines()
        self._session.errors[self._source] = errors
        click.echo("\n".join(errors) or f"Built {self._source}.", err=True)

    def _stamps(self) -> dict[Path, tuple[int, int]]:
        """Not the whole folder: a lone YAML file may lie among a great many others."""
        folder = self._source.parent
        files = [self._source, *self._pictures]
        for pattern in ("art/**/*", "locale/*", "fonts/*"):
            with suppress(OSError):
                files += folder.glob(pattern)
        stamps = {}
        for file in files:
            with suppress(OSError):
                if file.is_file() and (file == self._source or not file.name.startswith(".")):
                    stamps[file] = (file.stat().st_mtime_ns, file.stat().st_size)
        return stamps


def _misprints(adventure: Adventure) -> list[str]:
    """What `escapement cards` would refuse. It does not stop the play."""
    found: list[str] = []
    for edition in [] if adventure.box_only else adventure.editions():
        with open_press(edition) as press:
            found += map(str, press.proof())
    return list(dict.fromkeys(found))
