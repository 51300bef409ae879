"""An emulated Pico with the box's parts wired to it. It runs the real RP2040 MicroPython."""

import sys

from host_tests.rigs import quick_emulator

sys.path.insert(0, str(quick_emulator.FOLDER))

from host_tests.rigs.pico.board import EmulatedPico
from host_tests.rigs.pico.flash import flash_image, flash_of_uf2
from host_tests.rigs.pico.flash_cache import FlashCache

__all__ = ["EmulatedPico", "FlashCache", "flash_image", "flash_of_uf2"]
