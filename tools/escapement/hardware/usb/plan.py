"""The steps of an installation, in an order that can be cut anywhere.

A file that the box uses is never written to. Firmware goes into the folder that is not in use;
any other file goes to one draft. Each is read back, and only then takes effect by a rename,
which littlefs does wholly or not at all.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import count
from pathlib import PurePosixPath

from escapement.hardware.firmware_files import RESERVED_BLOCKS
from escapement.hardware.uf2.blocks import SECTOR
from escapement.hardware.usb import contents
from escapement.hardware.usb.contents import FIRMWARE, LAUNCHER, POINTER, SLOTS, WIRING, table_path
from escapement.hardware.usb.requests import DRAFT, INLINE, PIECE, blocks, call, digest, put
from escapement.hardware.usb.survey import Survey


@dataclass(frozen=True)
class Step:
    code: str
    label: str
    size: int
    """The bytes that it writes, for the progress bar."""


def _folder_blocks(sizes: list[int]) -> int:
    """A folder grows by pairs of blocks. A pair that is half full is split, at worst in halves."""
    entries = sum(80 + (size if size <= INLINE else 0) for size in sizes)
    return 2 * (entries // (SECTOR // 4))


class Plan:
    def __init__(
        self,
        box: Survey,
        firmware: Mapping[str, bytes],
        wiring: bytes,
        tables: Mapping[str, bytes],
        saves: Mapping[str, bytes | None],
        removed: Iterable[str] = (),
    ) -> None:
        """`saves` are changes to files in /save, which go before any table. None removes one.

        The files that are `removed` go first of all, and make room. With no `firmware`, the box
        keeps its own.
        """
        self.steps: list[Step] = []
        self.changed: set[str] = set()
        """The pointer for a new firmware, and the path of every other file that is replaced."""
        self.kept_main: str | None = None
        """Where someone's own main.py goes."""
        self._box = box
        self._folders = set(box.folders)
        self._label = "firmware"
        self._taken = self._most_taken = 0

        if DRAFT in box.sizes:
            self._remove(DRAFT)
        for path in removed:
            self._remove(path)
        if firmware:
            self._install_firmware(firmware)
        if box.wiring != wiring:
            self._replace(WIRING, wiring)
        if firmware:
            self._install_launcher()
        for path, content in saves.items():
            if content is None:
                self._add(call("remove", path))
            else:
                self._replace(path, content)
        added = [len(table) for name, table in tables.items() if table_path(name) not in box.sizes]
        self._take(_folder_blocks(added))
        # Those that shrink go first, and make room for the others.
        for name in sorted(tables, key=lambda n: len(tables[n]) > box.sizes.get(table_path(n), 0)):
            if not box.holds(table_path(name), tables[name]):
                self._label = name
                self._replace(table_path(name), tables[name])

    @property
    def size(self) -> int:
        return sum(step.size for step in self.steps)

    @property
    def blocks_needed(self) -> int:
        """At the fullest moment, and with the room that play needs at the end."""
        if not self.changed:
            return 0
        # Two more, because adding to a file or a folder copies its last block first.
        return max(self._most_taken + 2, self._taken + RESERVED_BLOCKS)

    def _install_firmware(self, firmware: Mapping[str, bytes]) -> None:
        box = self._box
        slot = SLOTS[1] if box.slot == SLOTS[0] else SLOTS[0]
        spare = f"{FIRMWARE}/{slot}"
        kept = {name for name, data in firmware.items() if box.holds(f"{box.home}/{name}", data)}
        if box.runs(firmware):
            if spare in box.folders:
                self._remove(spare)
            return
        # What an installation that was cut off has already sent need not be sent again.
        for path in box.under(spare):
            name = path.removeprefix(f"{spare}/")
            if name not in firmware or not box.holds(path, firmware[name]):
                self._remove(path)
        missing = {n: data for n, data in firmware.items() if not box.holds(f"{spare}/{n}", data)}
        self._take(_folder_blocks([len(data) for data in missing.values()]))
        for name, data in missing.items():
            self._write(f"{spare}/{name}", data, f"{box.home}/{name}" if name in kept else None)
        self._replace(POINTER, slot.encode())
        if box.home and box.home in box.folders:
            self._remove(box.home)

    def _install_launcher(self) -> None:
        present, size = self._box.launcher, self._box.launcher_size
        if present == contents.launcher():
            return
        if present and not self._box.has_launcher:
            names = (f"main-old{number if number > 1 else ''}.py" for number in count(1))
            self.kept_main = "/" + next(name for name in names if name not in self._box.top_names)
            self._add(call("copy", LAUNCHER, DRAFT), size)
            self._add(f"verify({DRAFT!r},{call('digest', LAUNCHER)})")
            self._add(call("os.rename", DRAFT, self.kept_main))
            self._take(blocks(size))
        self._replace(LAUNCHER, contents.launcher())

    def _replace(self, path: str, content: bytes) -> None:
        self._make_folder_of(path)
        self._write(DRAFT, content)
        self._add(call("os.rename", DRAFT, path))
        self._take(-blocks(self._box.sizes.get(path, 0)))
        self.changed.add(path)

    def _write(self, path: str, content: bytes, origin: str | None = None) -> None:
        self._make_folder_of(path)
        if origin:
            self._add(call("copy", origin, path), len(content))
        else:
            for offset in range(0, len(content) or 1, PIECE):
                self._add(put(path, content, offset), min(PIECE, len(content) - offset))
        self._add(call("verify", path, digest(content)))
        self._take(blocks(len(content)))

    def _make_folder_of(self, path: str) -> None:
        for folder in map(str, reversed(PurePosixPath(path).parents[:-1])):
            if folder not in self._folders:
                self._folders.add(folder)
                self._add(call("os.mkdir", folder))
                self._take(2)

    def _remove(self, path: str) -> None:
        self._add(call("remove", path))
        files = [path] if path in self._box.sizes else self._box.under(path)
        folders = {folder for folder in self._folders if f"{folder}/".startswith(f"{path}/")}
        self._folders -= folders
        self._take(-sum(blocks(self._box.sizes[file]) for file in files) - 2 * len(folders))

    def _add(self, code: str, size: int = 0) -> None:
        self.steps.append(Step(code, self._label, size))

    def _take(self, count: int) -> None:
        self._taken += count
        self._most_taken = max(self._most_taken, self._taken)
