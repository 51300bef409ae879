"""What a box holds now. Nothing here writes to it."""

from collections.abc import Iterable
from ctypes import c_int32
from dataclasses import dataclass, field

from escapement.hardware.uf2.blocks import SECTOR
from escapement.hardware.usb.contents import ADVENTURES, FIRMWARE, LAUNCHER, POINTER, SLOTS, WIRING
from escapement.hardware.usb.link import Link
from escapement.hardware.usb.requests import call
from escapement.hardware.usb.requests import digest as digest

_HASHED_AT_ONCE = 128 * 1024
_LAUNCHER_MARK = b"# Escapement launcher."


def kilobytes(blocks: int) -> str:
    return f"{blocks * SECTOR // 1024} KB"


@dataclass
class Survey:
    free_blocks: int
    sizes: dict[str, int]
    """The files in the firmware's and the adventures' folders."""
    folders: set[str]
    top_names: set[str]
    launcher: bytes | None
    """The start of main.py."""
    launcher_size: int
    wiring: bytes | None
    slot: str | None
    """The firmware folder that the box starts."""
    digests: dict[str, str] = field(default_factory=dict)

    @property
    def home(self) -> str | None:
        return self.slot and f"{FIRMWARE}/{self.slot}"

    @property
    def has_launcher(self) -> bool:
        return (self.launcher or b"").startswith(_LAUNCHER_MARK)

    def holds(self, path: str, content: bytes) -> bool:
        return self.digests.get(path) == digest(content)

    def under(self, folder: str) -> list[str]:
        return [path for path in self.sizes if path.startswith(f"{folder}/")]


def survey(link: Link) -> Survey:
    free, firmware, adventures, top = link.ask(
        f"[os.statvfs('/')[3], {call('sizes', FIRMWARE)}, {call('sizes', ADVENTURES)},"
        " {entry[0]: entry[-1] for entry in os.ilistdir('/')}]"
    )
    everything = {**firmware, **adventures}
    pointer = (link.read(POINTER) or b"").decode(errors="replace")
    folders = {path for path, size in everything.items() if size < 0}
    return Survey(
        # MicroPython counts each folder's two blocks twice, so its figure can even be negative.
        free_blocks=max(0, c_int32(free).value + 2 * len(folders)),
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
    paths = [path for path, content in wanted if box.sizes.get(path) == len(content)]
    while paths:
        batch: list[str] = []
        while paths and sum(box.sizes[path] for path in batch) < _HASHED_AT_ONCE:
            batch.append(paths.pop())
        answers = link.ask(f"[digest(path) for path in {batch!a}]")
        box.digests.update(zip(batch, answers, strict=True))
