"""The flash chip: what it holds, what writing costs, and power cuts in the middle of a write."""

from rp2040py.peripherals.ssi import CMD_PAGE_PROGRAM, CMD_SECTOR_ERASE

from escapement.hardware.boards.models import MODELS
from escapement.hardware.uf2 import rom
from escapement.hardware.uf2.blocks import FLASH_START, PAGE, SECTOR, Uf2
from escapement.hardware.usb.contents import POINTER
from host_tests.rigs import runtime
from host_tests.rigs.volumes import Operation, firmware_of, volume_of

SIZE = 2 * 1024 * 1024
VOLUME = MODELS["pico"].filesystem - FLASH_START
ROM = VOLUME - rom.SIZE


def flash_of_uf2(content, onto=b"\xff" * SIZE):
    """What dragging a UF2 file onto a Pico leaves in its flash."""
    flash = bytearray(onto)
    for number, (address, page) in enumerate(Uf2.from_bytes(content).pages.items()):
        offset = address - FLASH_START
        if number % (SECTOR // PAGE) == 0:  # as the boot ROM does it: by number, not by address
            Operation(offset - offset % SECTOR, None).apply(flash)
        Operation(offset, page).apply(flash)
    return flash


def flash_image(files=None, kind="stock"):
    """MicroPython, and a filesystem with these files (by absolute path) if there are any.

    With `kind="own"` it is our own MicroPython, and has their firmware in its ROM already.
    """
    flash = flash_of_uf2(runtime.uf2(kind).read_bytes())
    if files is not None:
        flash[VOLUME:] = volume_of(files)
        if kind == "own" and POINTER in files:
            flash[ROM:VOLUME] = rom.image(firmware_of(files)).ljust(rom.SIZE, b"\xff")
    return flash


class Flash:
    def __init__(self, content, erase_ms, page_ms, cut_power):
        self.content = bytearray(content)
        self.volume_at = VOLUME
        self.erase_ms = erase_ms
        self.page_ms = page_ms
        self.operations = []
        """Every erase and page program that was completed, by offset in the volume.
        Those in the ROM, which lies below it, are negative."""
        self._cut_power = cut_power
        self._cut = None

    @property
    def volume(self):
        return self.content[self.volume_at :]

    @property
    def erases(self):
        return sum(operation.data is None for operation in self.operations)

    def cut_power_at(self, count, half=False):
        """Cuts the power in the count-th operation from now (1 is the next): at its start, so
        that nothing of it is done, or with half of its bytes done."""
        self._cut = (len(self.operations) + count - 1, half)

    def attach(self, chip):
        ssi = chip.rp2040.ssi
        apply_command = ssi._apply_command

        def apply():
            sent = bytes(ssi._tx_buffer)
            if not (
                ssi._write_enabled and sent and sent[0] in (CMD_SECTOR_ERASE, CMD_PAGE_PROGRAM)
            ):
                apply_command()
                return
            ssi._write_enabled = False
            operation = Operation(int.from_bytes(sent[1:4]), sent[4:] or None)
            operation.apply(chip.rp2040.flash)
            chip.empty_cache()
            self.write(chip, operation)

        ssi._apply_command = apply

    def write(self, chip, operation):
        if self._cut and self._cut[0] == len(self.operations):
            if self._cut[1]:
                operation.apply(self.content, half=True)
            self._cut = None
            self._cut_power()
            return
        operation.apply(self.content)
        self.operations.append(operation._replace(offset=operation.offset - self.volume_at))
        # MicroPython has turned interrupts off by now, as it does on a board.
        chip.stall(1e6 * (self.erase_ms if operation.data is None else self.page_ms))
