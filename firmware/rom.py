"""Copies the firmware into ROMFS, where our own MicroPython runs it without loading it.

The firmware's folder stays the original. The copy counts only if its first page is that of the
folder's `rom.head`, which holds a digest. That page is erased first and written last, so a copy
that was cut off is simply made again.
"""

import os

import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

_SECTOR, _PAGE = 4096, 256
_NAMES_AT = 10  # the line in the head that has the digest, then the names of the other files
_ERASE = 6


def fits(home: str) -> bool:
    return _size(_paths(home)) <= len(memoryview(vfs.rom_ioctl(2, 0)))  # type: ignore[attr-defined]


def fill(home: str, show: "Callable[[int, int], None] | None" = None) -> bool:
    """Whether the ROM now holds that firmware. If it did already, nothing is written."""
    flash: Any = vfs.rom_ioctl(2, 0)  # type: ignore[attr-defined]
    memory = memoryview(flash)
    paths = _paths(home)
    size = _size(paths)
    if size > len(memory):
        return False

    def holds(number: int, sector: bytearray) -> bool:
        return memory[number * _SECTOR : (number + 1) * _SECTOR] == sector

    if all(holds(number, sector) for number, sector in enumerate(_sectors(paths))):
        return True
    flash.ioctl(_ERASE, 0)
    sectors = _sectors(paths)
    first = bytearray(next(sectors))
    for number, sector in enumerate(sectors, 1):
        if show:
            show(number * _SECTOR, size)
        if not holds(number, sector):
            flash.writeblocks(number, sector)
            if not holds(number, sector):
                return False
    flash.writeblocks(0, first[_PAGE:], _PAGE)
    if memory[_PAGE:_SECTOR] != first[_PAGE:]:
        return False
    flash.writeblocks(0, first[:_PAGE], 0)
    try:
        vfs.umount("/rom")  # as MicroPython found it at its start
    except OSError:
        pass
    vfs.mount(vfs.VfsRom(flash), "/rom")  # type: ignore[attr-defined]
    return holds(0, first)


def _paths(home: str) -> list[str]:
    with open(home + "/rom.head", "rb") as head:
        head.seek(_NAMES_AT)
        names = ["rom.head"] + head.readline().decode().split()[1:]
    return [home + "/" + name for name in names]


def _size(paths: list[str]) -> int:
    return sum(os.stat(path)[6] for path in paths)


def _sectors(paths: list[str]) -> "Iterator[bytearray]":
    """The files end to end, in one buffer that is filled again and again."""
    sector = bytearray(_SECTOR)
    filled = 0
    for path in paths:
        with open(path, "rb") as file:
            while count := file.readinto(memoryview(sector)[filled:]):
                filled = (filled + count) % _SECTOR
                if not filled:
                    yield sector
    if filled:
        sector[filled:] = b"\xff" * (_SECTOR - filled)
        yield sector
