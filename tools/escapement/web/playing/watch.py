"""`--watch`: builds an adventure again whenever one of its files is saved."""

import asyncio
from contextlib import suppress
from pathlib import Path

import click

from escapement.adventure.notation.archive import zip_of
from escapement.adventure.notation.phrases import catalog_files
from escapement.adventure.source.reader import NoSuchVariant
from escapement.files import Inputs, stamp_of
from escapement.findings import Fault
from escapement.project import open_playable
from escapement.web.playing.session import Session

_POLL = 0.3  # seconds


class Watcher:
    def __init__(self, source: Path, session: Session) -> None:
        """Only the variant at hand is built, which keeps it quick however many there are."""
        self._source = source
        self._named = zip_of(source) or source
        self._session = session
        self._inputs: Inputs = {}
        self._variant = session.variants.setdefault(source, 1)

    async def run(self) -> None:
        built = None
        while True:
            seen = self._stamps()
            await asyncio.sleep(_POLL if built is not None else 0)
            # An editor may write in several steps, so the files must have come to rest.
            is_stale = seen != built or self._wanted() != self._variant
            if is_stale and seen == self._stamps():
                await self._rebuild()
                read = self._inputs | seen
                built = {file: read[file] for file in self._files() if read.get(file)}

    async def _rebuild(self) -> None:
        warnings = []
        try:
            self._variant = self._wanted()
            playable = open_playable(self._named, [self._variant])
            self._inputs = playable.inputs
            table = await asyncio.to_thread(lambda: playable.table)
            self._session.install(self._source, playable.adventure, table)
            self._session.errors[self._source] = []
            warnings = [str(each) for each in playable.findings]
            # What `escapement cards` would refuse does not stop the play.
            errors = [str(each) for each in await asyncio.to_thread(playable.misprints)]
        except (Fault, OSError) as fault:
            errors = str(fault).splitlines()
            if isinstance(fault, NoSuchVariant):
                self._session.variants[self._source] = 1
        self._session.errors[self._source] = errors
        click.echo("\n".join([*warnings, *(errors or [f"Built {self._named}."])]), err=True)

    def _wanted(self) -> int:
        return self._session.variants[self._source]

    def _stamps(self) -> Inputs:
        return {file: stamp for file in self._files() if (stamp := stamp_of(file))}

    def _files(self) -> list[Path]:
        """Not the whole folder: a lone YAML file may lie among a great many others."""
        files = [self._named, self._source, *self._inputs]
        with suppress(OSError):
            files += catalog_files(self._source.parent)
        for pattern in ("art/**/[!.]*", "fonts/[!.]*"):
            with suppress(OSError):
                files += (file for file in self._source.parent.glob(pattern) if file.is_file())
        return files
