"""Lets `import` find the firmware's modules in packs: one file for each package.

littlefs gives a file whole blocks of 4 KB and a folder two. Loose modules would take three times
the room, too much to update a Pico W, and finding them would slow the start.

A pack is a line of text, then its .mpy files end to end. The line is the format's version and,
for each module, "/NAME OFFSET SIZE", with offsets counted from the end of the line.
"""

import gc
import sys

import vfs

# MicroPython would first look for each of these in the firmware's folder, for 6 ms.
sys.path, _path = [], sys.path
import os  # noqa: E402
from io import IOBase  # noqa: E402
from time import ticks_diff, ticks_ms  # noqa: E402

sys.path = _path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FOLDER = (0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
_FILE = (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
_NO_SUCH_FILE = 2
_LONGEST_INDEX = 512
_BUFFER_SIZE, _PIECE = 11, 240  # a request that streams answer, and the answer
_GARBAGE_SHARE = 6  # of what is free
_COLLECT_EVERY = 80  # milliseconds
_MOST_GARBAGE = 12288  # bytes, as is the next
_SMALL_HEAP = 200_000


class Module(IOBase):
    """It is read in small pieces, since a broken-up heap may have no gap for the whole."""

    def __init__(self, pack: "Any") -> None:
        # This may run on into the next module, but `import` stops at the end of its own.
        self.readinto = pack.readinto

    def ioctl(self, request: int, _argument: int) -> int:
        """It ignores the request to close, so the pack stays open."""
        return _PIECE if request == _BUFFER_SIZE else 0


class Packs:
    """As much of a filesystem as `import` uses."""

    def __init__(self, home: str) -> None:
        self._home = home
        self._names = "/" + "/".join(os.listdir(home)) + "/"
        self._start = 0  # of the module that was found last
        self._is_tight = gc.mem_free() + gc.mem_alloc() < _SMALL_HEAP
        # Opening a file takes longer than loading a module, so the last pack stays open.
        self._folder = ""
        self._file: Any = None
        self._index = b""
        self._collected = ticks_ms()

    def mount(self, _readonly: bool, _make: bool) -> None:
        pass

    def umount(self) -> None:
        if self._file:
            self._file.close()

    def stat(self, path: str) -> tuple[int, ...]:
        # Most calls are for a source file or a built-in module. They must be refused quickly.
        if path.startswith("/gamebox"):
            if path.endswith(".mpy"):
                folder, name = path[:-4].rsplit("/", 1)
                if folder and self._fetch(folder, name):
                    return _FILE
            elif not path.endswith(".py") and _pack(path) + "/" in self._names:
                return _FOLDER
        raise OSError(_NO_SUCH_FILE)

    def open(self, _path: str, _mode: str) -> Module:
        """`import` always opens the module that it has just found."""
        # Code stays where it is loaded. Strewn among garbage, it would leave no large gap free.
        if not 0 <= ticks_diff(ticks_ms(), self._collected) < _COLLECT_EVERY:
            gc.collect()
            self._collected = ticks_ms()
            if self._is_tight:
                gc.threshold(min(_MOST_GARBAGE, gc.mem_free() // _GARBAGE_SHARE))
        self._file.seek(self._start)
        return Module(self._file)

    def _fetch(self, folder: str, name: str) -> bool:
        if folder != self._folder:
            self._folder = ""
            if self._file:
                self._file.close()
            self._file = open(self._home + _pack(folder), "rb")
            self._index = self._file.read(_LONGEST_INDEX).split(b"\n", 1)[0]
            self._folder = folder
        at = self._index.find(("/" + name + " ").encode())
        if at < 0:
            return False
        _name, offset, _size = self._index[at + 1 :].split(b"/", 1)[0].split()
        self._start = len(self._index) + 1 + int(offset)
        return True


def _pack(folder: str) -> str:
    return "/" + folder[1:].replace("/", ".") + ".pack"


def use(home: str) -> str:
    """Makes that folder's firmware importable, and returns the folder that has its data."""
    # Nothing else is on the path: MicroPython searches all of it even for `import struct`.
    if sys.implementation._machine.startswith("Escapement") and _is_in_rom(home):
        sys.path[:] = ["/rom"]
        return "/rom"
    limit_garbage(gc.mem_free() + gc.mem_alloc())
    mount(home)
    return home


def mount(home: str) -> None:
    vfs.mount(Packs(home), "/packs")
    sys.path[:] = ["/packs"]


def unmount() -> None:
    """Forgets what was imported, too."""
    vfs.umount("/packs")
    for name in list(sys.modules):
        if name.startswith("gamebox"):
            del sys.modules[name]


def limit_garbage(heap: int) -> None:
    """Garbage that filled the heap would leave lasting things strewn all over it, and MicroPython
    needs a gap of 8 KB for its names when the first device opens. Each collection takes some 20 ms,
    so only a heap as small as a Pico W's is collected often."""
    if heap < _SMALL_HEAP:
        gc.threshold(_MOST_GARBAGE)


def _is_in_rom(home: str) -> bool:
    with open(home + "/rom.head", "rb") as head:
        if memoryview(vfs.rom_ioctl(2, 0))[:256] == head.read(256):  # type: ignore[attr-defined]
            return True
    import rom

    if not rom.fits(home):
        return False
    mount(home)
    from gamebox.drivers.progress import UNPACKED, Progress

    progress = Progress(UNPACKED, 100)
    unmount()
    return rom.fill(home, progress.show)
