"""Raw littlefs volumes, and what each write to a flash chip does to one."""

from pathlib import PurePosixPath
from typing import NamedTuple

from littlefs import LittleFS
from littlefs.context import UserContext

from escapement.hardware.uf2 import filesystem
from escapement.hardware.uf2.blocks import SECTOR


class Operation(NamedTuple):
    offset: int
    data: bytes | None
    """What a page is programmed with. None erases a sector."""

    def apply(self, flash, half=False):
        size = (SECTOR if self.data is None else len(self.data)) // (2 if half else 1)
        where = slice(self.offset, self.offset + size)
        if self.data is None:
            flash[where] = b"\xff" * size
        else:
            # Programming can only clear bits.
            bits = int.from_bytes(flash[where]) & int.from_bytes(self.data[:size])
            flash[where] = bits.to_bytes(size)


def volume_of(files, blocks=352):
    volume = bytearray(b"\xff" * blocks * SECTOR)
    for number, block in filesystem.build(files, blocks).items():
        volume[number * SECTOR : (number + 1) * SECTOR] = block
    return volume


def _mount(volume):
    flash = UserContext(buffer=bytearray(volume))
    mounted = LittleFS(
        flash, mount=False, block_count=len(volume) // SECTOR, **filesystem.PARAMETERS
    )
    mounted.mount()
    return mounted


def free_blocks(volume):
    return len(volume) // SECTOR - _mount(volume).used_block_count


def files_of(volume):
    """Every file, by absolute path. Raises if the volume would not mount."""
    mounted = _mount(volume)
    files = {}
    for folder, _, names in mounted.walk("/"):
        for name in names:
            path = str(PurePosixPath(folder, name))
            with mounted.open(path, "rb") as file:
                files[path] = file.read()
    return files


def firmware_of(files):
    """The firmware that the launcher would start."""
    home = f"/firmware/{files['/firmware/current'].decode()}/"
    return {path.removeprefix(home): files[path] for path in files if path.startswith(home)}


def cuts(volume, operations):
    """The volume as a power cut would leave it, halfway through and after each operation."""
    volume = bytearray(volume)
    for operation in operations:
        for half in (True, False):
            operation.apply(volume, half)
            yield volume
