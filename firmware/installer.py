# Stores what a dragged file has brought: see tools/escapement/hardware/uf2/delivery.py.
#
# Our MicroPython runs this at each start for as long as the delivery is in the ROM, and its last
# step takes the delivery away. So after a power cut it simply goes on. It replaces the firmware
# and the launcher. Anything else it only adds, where the box has nothing of that name.
import gc
import json
import os
import sys
from binascii import crc32
from io import BytesIO
from struct import unpack_from
from time import sleep_ms

import vfs
from deflate import RAW, DeflateIO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

HOME, POINTER, DRAFT = "/firmware/a", "/firmware/current", "/firmware/draft"
BLOCK = 4096
NO_ROOM = ("No room", "Kein Platz", "Sin espacio", "Plus de place", "Spazio esaurito")
UNREADABLE = (
    "Unreadable files",
    "Dateien unlesbar",
    "Datos ilegibles",
    "Disque illisible",
    "File illeggibili",
)


class Delivery:
    """Mounted, it is the new firmware's folder, as far as `import` and packs.py use one."""

    def __init__(self, rom: memoryview) -> None:
        (start,) = unpack_from("<I", rom, 16)
        (size,) = unpack_from("<I", rom, start)
        self._pieces = rom[start + 4 + size :]
        self.list = json.loads(bytes(rom[start + 4 : start + 4 + size]))
        self.files: dict[str, Any] = self.list["files"]

    def read(self, path: str) -> "Iterator[bytes]":
        for start, end in self.files[path][2]:
            piece = DeflateIO(BytesIO(bytes(self._pieces[start:end])), RAW, 15)
            while block := piece.read(BLOCK):
                yield block
            del piece  # two windows of 32 KB may find no room
            gc.collect()

    def is_stored(self, path: str, place: str) -> bool:
        size, checksum, _pieces = self.files[path]
        if size_of(place) != size:
            return False
        found = 0
        with open(place, "rb") as file:
            while block := file.read(BLOCK):
                found = crc32(block, found)
        return bool(found == checksum)

    def mount(self, _readonly: bool, _make: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def ilistdir(self, _path: str) -> "Iterator[tuple[str]]":
        return ((path[len(HOME) + 1 :],) for path in self.files if path.startswith(HOME))

    def stat(self, path: str) -> "tuple[int, ...]":
        if HOME + path not in self.files:
            raise OSError(2)
        return (0x8000,) + (0,) * 9

    def open(self, path: str, _mode: str) -> BytesIO:
        return BytesIO(b"".join(self.read(HOME + path)))


def size_of(path: str) -> "int | None":
    try:
        return os.stat(path)[6]
    except OSError:
        return None


def under(folder: str) -> "Iterator[tuple[str, int]]":
    """Each path with its size, or -1 for a folder, which comes after what it holds."""
    if size_of(folder or "/") is not None:
        for entry in list(os.ilistdir(folder or "/")):
            path = folder + "/" + entry[0]
            if entry[1] == 0x4000:
                yield from under(path)
            yield path, -1 if entry[1] == 0x4000 else entry[-1]


def blocks(size: int) -> int:
    return 2 if size < 0 else 0 if size <= 512 else -(-size // (BLOCK - 8))


def free_blocks() -> int:
    """MicroPython counts each folder's two blocks twice, so its figure can even be negative."""
    free = (os.statvfs("/")[3] + 2**31) % 2**32 - 2**31
    return free + sum(2 for _path, size in under("") if size < 0)


def was_played(table: str) -> bool:
    """Then its owner has removed it, or these are the scores of another with that id."""
    mark = table[table.rfind("/") + 1 : -4].encode() + b" "
    for path, size in under("/save"):
        if size > 0 and (path == "/save/scores" or path.startswith("/save/results")):
            with open(path, "rb") as file:
                if any(mark in line for line in file):
                    return True
    return False


def keep_own_main(mark: str) -> None:
    if size_of("/main.py"):
        with open("/main.py", "rb") as file:
            if file.read(len(mark)) == mark.encode():
                return
        name, number = "/main-old.py", 1
        while size_of(name) is not None:
            number += 1
            name = f"/main-old{number}.py"
        os.rename("/main.py", name)


def install(delivery: Delivery, progress: "Any") -> bool:
    """False, with nothing changed, if there is no room for the firmware."""
    files, reserve = delivery.files, delivery.list["reserve"]
    firmware = sorted(path for path in files if path.startswith(HOME))
    needed = sum(blocks(files[path][0]) for path in firmware) + 6  # and three folders
    old = list(under("/firmware"))
    if free_blocks() + sum(blocks(size) for _path, size in old) < needed + reserve // 2:
        return False
    total = sum(entry[0] for entry in files.values())
    done = 0

    def store(path: str) -> None:
        nonlocal done
        if delivery.is_stored(path, path):
            done += files[path][0]
            progress.show(done, total)
            return
        make_folder(path[: path.rfind("/")])
        with open(DRAFT, "wb") as file:
            for block in delivery.read(path):
                file.write(block)
                done += len(block)
                progress.show(done, total)
        if not delivery.is_stored(path, DRAFT):
            raise OSError(5)
        os.rename(DRAFT, path)

    # The old firmware goes first, so that a full box can be updated, and no mixture ever starts.
    if size_of(POINTER) is not None:
        os.remove(POINTER)
    for path, size in old:
        if path != POINTER and path not in files and not (size < 0 and path.startswith(HOME)):
            os.remove(path)
    for path in firmware:
        store(path)
    keep_own_main(delivery.list["mark"])
    store("/main.py")
    if "/wiring.json" in files and size_of("/wiring.json") is None:
        store("/wiring.json")
    for path in delivery.list["tables"]:
        # `escapement flash` will want room for a second firmware.
        fits = free_blocks() >= blocks(files[path][0]) + 2 + reserve + needed
        if fits and size_of(path) is None and not was_played(path):
            store(path)
    store(POINTER)
    return True


def make_folder(folder: str) -> None:
    if folder and size_of(folder) is None:
        make_folder(folder[: folder.rfind("/")])
        os.mkdir(folder)


def main() -> None:
    flash: Any = vfs.rom_ioctl(2, 0)  # type: ignore[attr-defined]
    readable = os.statvfs("/")[2] > 0
    delivery = Delivery(memoryview(flash))
    path = sys.path[:]
    vfs.mount(delivery, "/delivery")
    sys.path[:] = ["/delivery"]
    try:
        import packs

        packs.mount("/delivery")
        from gamebox.drivers.progress import UNPACKED, Progress

        progress = Progress(0, UNPACKED)
        packs.unmount()
    finally:
        del sys.modules["packs"]
        sys.path[:] = path
        vfs.umount("/delivery")
    if readable and install(delivery, progress):
        flash.ioctl(6, 0)  # erases the delivery's first sector
        return
    for _ in range(10):  # a display may need a moment after power-on
        progress.tell(NO_ROOM if readable else UNREADABLE)
        sleep_ms(500 if readable else 20)
    if readable and size_of(POINTER):
        flash.ioctl(6, 0)  # the old firmware goes on


if __name__ == "__main__":
    main()
