"""The two kinds of MicroPython for the emulated Pico: the stock one, and our own."""

import os
from pathlib import Path

from escapement.hardware.runtime import recipe
from host_tests.rigs.cache import CACHE, Unavailable, not_provided

FOLDER = CACHE / "runtimes"
KINDS = ("stock", "own")
# Debian has no micropython-lib, so only what comes with MicroPython itself is frozen.
_STOCK = recipe.Board(
    "RPI_PICO", "pico", 'freeze("$(PORT_DIR)/modules")\ninclude("$(MPY_DIR)/extmod/asyncio")\n'
)


def uf2(kind="stock") -> Path:
    """The runtime's file. ESCAPEMENT_RUNTIME may name an official one for the plain Pico."""
    path = {"stock": _STOCK, "own": recipe.PICO, "own-pico2": recipe.PICO2}[kind].file(FOLDER)
    if kind == "stock":
        path = Path(os.environ.get("ESCAPEMENT_RUNTIME", path))
    if not path.is_file():
        raise not_provided(f"MicroPython for the emulated Pico ({path})")
    return path


def find_all():
    return [uf2(kind) for kind in (*KINDS, "own-pico2")]


def provide():
    stock = [] if "ESCAPEMENT_RUNTIME" in os.environ else [_STOCK]
    try:
        recipe.build([*stock, recipe.PICO, recipe.PICO2], FOLDER)
    except Unavailable as reason:
        remedy = "For the tests on stock MicroPython, name its official UF2 in ESCAPEMENT_RUNTIME"
        raise Unavailable(f"{reason}. {remedy}") from None
