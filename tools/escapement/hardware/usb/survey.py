"""What a box holds now. Nothing here writes to it."""

import io
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from escapement.hardware.firmware_files import LAUNCHER_MARK
from escapement.hardware.uf2.blocks import SECTOR
from escapement.hardware.usb.contents import FIRMWARE, LAUNCHER, POINTER, SLOTS, WIRING
from escapement.hardware.usb.link import Link
from escapement.hardware.usb.requests import digest as digest
from gamebox.storage import files
from gamebox.table.header import Header

_HASHED_AT_ONCE = 128 * 1024


def kilobytes(blocks: int) -> str:
    return f"{blocks * SECTOR // 1024} KB"


@dataclass
class Survey:
    free_blocks: int
    sizes: dict[str, int]
    """The files in the folders of the firmware, the adventures and the saves."""
    folders: set[str]
    top_names: set[str]
    launcher: bytes | None
    """The start of main.py."""
    launcher_size: int
    wiring: bytes | None
    slot: str | None
    """The firmware folder that the box starts."""
    digests: dict[str, str] = field(default_factory=dict)
    contents: dict[str, bytes] = field(default_factory=dict)
    """Of the files that have been fetched."""
    headers: dict[str, Header] = field(default_factory=dict)
    """Of the sound tables that have been looked at."""

    @property
    def home(self) -> str | None:
        return self.slot and f"{FIRMWARE}/{self.slot}"

    @property
    def has_launcher(self) -> bool:
        return (self.launcher or b"").startswith(LAUNCHER_MARK)

    def holds(self, path: str, content: bytes) -> bool:
        return self.digests.get(path) == digest(content)

    def runs(self, firmware: Mapping[str, bytes]) -> bool:
        home = self.home
        is_whole = all(self.holds(f"{home}/{name}", data) for name, data in firmware.items())
        return bool(home and is_whole and len(firmware) == len(self.under(home)))

    def saved(self, name: str) -> tuple[int, bytes]:
        """A fetched save's version and content. One that is missing or damaged is empty."""
        stored = self.contents.get(files.path_of(name), b"")
        with suppress(files.Damaged):
            if content := files.unsealed(io.BytesIO(stored)):
                return stored[0], content
        return files.VERSION, b""

    def under(self, folder: str) -> list[str]:
        return [path for path in self.sizes if path.startswith(f"{folder}/")]


def survey(link: Link) -> Survey:
    everything, free, top = link.ask(
        "(lambda held: [held, free_blocks(held),"
        " {entry[0]: entry[-1] for entry in os.ilistdir('/')}])(stock())"
    )
    pointer = (link.read(POINTER) or b"").decode(errors="replace")
    folders = {path for path, size in everything.items() if size < 0}
    return Survey(
        free_blocks=free,
        sizes={path: size for path, size in everything.items() if size >= 0},
        folders=folders,
        top_names=set(top),
        launcher=link.read(LAUNCHER),
        launcher_size=top.get(LAUNCHER[1:], 0),
        wiring=link.read(WIRING),
        slot=pointer if pointer in SLOTS else None,
    )


def compare(link: Link, box: Survey, wanted: Iterable[tuple[str, bytes]]) -> None:
    """Has the box hash those of its files that, by their size, could be what is wanted."""
    hash_files(link, box, (path for path, data in wanted if box.sizes.get(path) == len(data)))


def fetch(link: Link, box: Survey, paths: Iterable[str]) -> None:
    """Those that it has."""
    for path in paths:
        if path in box.sizes and path not in box.contents:
            box.contents[path] = link.read_whole(path, box.sizes[path])


def hash_files(link: Link, box: Survey, wanted: Iterable[str]) -> None:
    paths = [path for path in wanted if path not in box.digests]
    while paths:
        batch: list[str] = []
        while paths and sum(box.sizes[path] for path in batch) < _HASHED_AT_ONCE:
            batch.append(paths.pop())
        answers = link.ask(f"[digest(path) for path in {batch!a}]")
        box.digests.update(zip(batch, answers, strict=True))
