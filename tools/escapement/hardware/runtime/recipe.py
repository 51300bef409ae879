"""One MicroPython for each board, kept under a name that changes with what it is made from."""

import hashlib
import os
import tempfile
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import mpy_cross

from escapement import shipped
from escapement.files import write_whole
from escapement.hardware.boards.models import MODELS
from escapement.hardware.runtime import debian
from escapement.hardware.runtime.steps import run
from escapement.hardware.uf2.blocks import FLASH_START, Uf2

DEFINITIONS = shipped.BOARDS / "runtime"

_SOURCES = "trixie"  # which has MicroPython 1.25, the oldest release that the box runs on
_TOOLCHAIN = [
    "gcc-arm-none-eabi",
    "libnewlib-arm-none-eabi",
    "binutils-arm-none-eabi",
    "libnewlib-dev",
    "libstdc++-arm-none-eabi-dev",
]
_OPTIONS = [
    "-DPICO_NO_PICOTOOL=1",
    "-DPICO_DEBUG_INFO_IN_RELEASE=0",
    "-DFETCHCONTENT_FULLY_DISCONNECTED=ON",
]


@dataclass(frozen=True)
class Board:
    name: str
    model: str
    manifest: str = ""
    """Only for one of MicroPython's own boards: what to freeze."""

    def file(self, cache: Path) -> Path:
        """Where its UF2 file is, once built."""
        inputs = hashlib.sha256(repr((self, _SOURCES, _TOOLCHAIN, _OPTIONS)).encode())
        if not self.manifest:
            for path in sorted(DEFINITIONS.rglob("*")):
                if path.suffix in (".c", ".cmake", ".h", ".ld", ".py", ".txt"):
                    inputs.update(path.name.encode() + path.read_bytes())
        return cache / f"{self.name}-{inputs.hexdigest()[:12]}.uf2"


PICO = Board("ESCAPEMENT_PICO", "pico")
PICO2 = Board("ESCAPEMENT_PICO2", "pico2")


def build(boards: Iterable[Board], cache: Path) -> None:
    """Those that the cache lacks. Nothing is installed, and nothing else is left behind."""
    missing = [board for board in boards if not board.file(cache).is_file()]
    if not missing:
        return
    cache.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        _fetch(Path(scratch))
        for board in missing:
            _keep(board, _compile(board, Path(scratch)), Path(scratch), cache)


def _fetch(scratch: Path) -> None:
    tree, root = scratch / "micropython", scratch / "root"
    archive = debian.Archive(scratch / "apt", _SOURCES)
    archive.unpack_source("micropython", tree)
    root.mkdir()
    with ThreadPoolExecutor() as pool:
        jobs = [
            pool.submit(archive.unpack, name, debian.own_release(), root) for name in _TOOLCHAIN
        ]
        archive.unpack_source("mbedtls", tree / "lib" / "mbedtls")
        for library in ("pico-sdk", "tinyusb"):
            archive.unpack(f"{library}-source", _SOURCES, scratch / library)
            (tree / "lib" / library).rmdir()
            (tree / "lib" / library).symlink_to(scratch / library / "usr" / "src" / library)
        for job in jobs:
            job.result()
    _link_newlib(root / "usr")
    # Debian has no micropython-lib. The build only checks that it is there.
    (tree / "lib" / "micropython-lib" / "README.md").touch()


def _link_newlib(usr: Path) -> None:
    """What the packages' installation scripts would have done."""
    target = usr / "lib" / "arm-none-eabi"
    (target / "lib").symlink_to(target / "newlib")
    (target / "include").symlink_to(usr / "include" / "newlib")
    # The linker asks for this library, and MicroPython uses nothing in it.
    (target / "newlib" / "libstdc++.a").write_bytes(b"!<arch>\n")


def _compile(board: Board, scratch: Path) -> Path:
    tools = {
        **os.environ,
        "PATH": f"{scratch / 'root' / 'usr' / 'bin'}{os.pathsep}{os.environ['PATH']}",
        "MICROPY_MPYCROSS": str(mpy_cross.mpy_cross),
    }
    options = [*_OPTIONS, f"-DMICROPY_BOARD={board.name}"]
    if board.manifest:
        (scratch / "manifest.py").write_text(board.manifest)
        options.append(f"-DMICROPY_FROZEN_MANIFEST={scratch / 'manifest.py'}")
    else:
        options.append(f"-DMICROPY_BOARD_DIR={DEFINITIONS / board.name}")
    port, folder = scratch / "micropython" / "ports" / "rp2", scratch / board.name
    run("cmake", "-S", port, "-B", folder, *options, env=tools)
    run("cmake", "--build", folder, "--parallel", os.cpu_count() or 1, env=tools)
    return folder


def _keep(board: Board, built: Path, scratch: Path, cache: Path) -> None:
    """The UF2 file, and beside it the addresses of its functions, for a profile."""
    nm = scratch / "root" / "usr" / "bin" / "arm-none-eabi-nm"
    symbols = run(nm, "--print-size", built / "firmware.elf")
    write_whole(board.file(cache).with_suffix(".symbols"), symbols.encode())
    runtime = Uf2(MODELS[board.model].family)
    runtime.place(FLASH_START, (built / "firmware.bin").read_bytes())
    write_whole(board.file(cache), runtime.to_bytes())
