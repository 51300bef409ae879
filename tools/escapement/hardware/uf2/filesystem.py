"""A littlefs volume as MicroPython would have written it on a Pico."""

from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any

from littlefs import LittleFS, LittleFSError
from littlefs.context import UserContext

from escapement.hardware.uf2.blocks import SECTOR

# MicroPython reformats a volume that it cannot mount, so these must be its own parameters.
PARAMETERS: dict[str, Any] = {
    "block_size": SECTOR,
    "read_size": 32,
    "prog_size": 256,
    "cache_size": 1024,
    "lookahead_size": 32,
    "block_cycles": 100,
    "name_max": 255,
    "disk_version": 0x00020001,
}


class TooSmall(Exception):
    """The files do not fit."""


class _Flash(UserContext):
    """Notes which blocks matter. One that is only read does too: of a directory's two blocks
    littlefs may leave one blank, and what an earlier volume left there could pass for newer."""

    def __init__(self, blocks: int) -> None:
        super().__init__(blocks * SECTOR)
        self.touched: set[int] = set()

    def read(self, cfg: Any, block: int, off: int, size: int) -> bytearray:
        self.touched.add(block)
        return super().read(cfg, block, off, size)

    def erase(self, cfg: Any, block: int) -> int:
        self.touched.add(block)
        return super().erase(cfg, block)


def build(files: Mapping[str, bytes], blocks: int) -> dict[int, bytes]:
    """The blocks that must be written, by number. The others may hold anything."""
    flash = _Flash(blocks)
    volume = LittleFS(flash, block_count=blocks, **PARAMETERS)
    try:
        for path, content in files.items():
            folder = str(PurePosixPath(path).parent)
            if folder != "/":
                volume.makedirs(folder, exist_ok=True)
            with volume.open(path, "wb", buffering=0) as file:
                file.write(content)
    except LittleFSError as error:
        if error.code == LittleFSError.Error.LFS_ERR_NOSPC:
            raise TooSmall from error
        raise
    return {n: bytes(flash.buffer[n * SECTOR : (n + 1) * SECTOR]) for n in sorted(flash.touched)}
