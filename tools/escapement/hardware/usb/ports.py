"""Finding boxes by their USB id, and saying why there is none."""

import glob
import os
import string

from serial.tools import list_ports

from escapement.findings import Fault
from escapement.hardware.usb.link import INSTALL_MICROPYTHON

RASPBERRY_PI = 0x2E8A
MICROPYTHON = 0x0005
_DRIVES = (
    [f"{letter}:" for letter in string.ascii_uppercase[3:]]
    if os.name == "nt"
    else ["/Volumes/*", "/media/*", "/media/*/*", "/run/media/*/*"]
)


def all_boxes() -> list[str]:
    picos = [port for port in list_ports.comports() if port.vid == RASPBERRY_PI]
    if boxes := sorted(port.device for port in picos if port.pid == MICROPYTHON):
        return boxes
    if drive := _boot_drive():
        raise Fault(
            f"A Pico is connected as the drive {drive}, so it is not running MicroPython. "
            "Download MicroPython for it from micropython.org/download, drag the .uf2 file "
            "onto that drive, and try again."
        )
    if picos:
        raise Fault(
            f"The Pico at {picos[0].device} runs something other than MicroPython. "
            + INSTALL_MICROPYTHON
        )
    raise Fault(
        "No box found. Plug it in with a USB cable that carries data: many only charge.\n"
        f"A new Pico needs MicroPython first. {INSTALL_MICROPYTHON}"
    )


def one_box(port: str | None, remedy: str = "Choose one with --port.") -> str:
    if port is not None:
        return port
    boxes = all_boxes()
    if len(boxes) > 1:
        raise Fault(f"{len(boxes)} boxes are connected: {', '.join(boxes)}. {remedy}")
    return boxes[0]


def _boot_drive() -> str | None:
    """A Pico without a program shows up as a small drive, and has no serial port."""
    for pattern in _DRIVES:
        for path in glob.glob(f"{pattern}/INFO_UF2.TXT"):
            with open(path, "rb") as info:
                if b"Raspberry Pi RP2" in info.read(512):
                    return os.path.dirname(path)
    return None
