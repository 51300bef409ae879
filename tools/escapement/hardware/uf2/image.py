"""A UF2 file with MicroPython and a whole filesystem, which replaces the board's own."""

import re
from collections.abc import Mapping
from pathlib import Path

from escapement.findings import Fault
from escapement.hardware.boards.models import MODELS, OWN_NAME, Model, recognise
from escapement.hardware.firmware_files import OLDEST_MICROPYTHON, RESERVED_BLOCKS
from escapement.hardware.uf2 import delivery, filesystem, rom
from escapement.hardware.uf2.blocks import SECTOR, Uf2

"""How the name of a board in boards/runtime begins."""
ERASES = "-erases-all"
"""How the name of such a file ends."""
LARGEST_RUNTIME = 16 * 1024 * 1024


def read_runtime(path: Path, model: Model) -> Uf2:
    download = f"Download the .uf2 file for {model.download} from micropython.org/download."
    with path.open("rb") as file:
        content = file.read(LARGEST_RUNTIME + 1)
    if len(content) > LARGEST_RUNTIME:
        raise Fault(f"{path} is too large to be MicroPython for a Pico. {download}")
    try:
        runtime = Uf2.from_bytes(content)
    except ValueError as error:
        raise Fault(f"{path} {error}. {download}") from error
    program = _program(runtime)
    version = re.search(rb"MicroPython v(\d+)\.(\d+)", program)
    made_for = recognise(program)
    if version is None:
        raise Fault(f"{path} is not MicroPython. {download}")
    if made_for is None:
        raise Fault(f"{path} is MicroPython for another board than the {model.title}. {download}")
    if _is_own(runtime) and made_for.chip == model.chip:
        model = made_for  # it serves the W too
    if made_for != model:
        raise Fault(
            f"{path} is MicroPython for the {made_for.title}, not the {model.title}. "
            f"If yours is a {made_for.title}, add --model {made_for.name}. If not: {download}"
        )
    if runtime.family != model.family:
        raise Fault(f"{path} is not the Arm build of MicroPython for the {model.title}. {download}")
    if (int(version[1]), int(version[2])) < OLDEST_MICROPYTHON:
        oldest = ".".join(map(str, OLDEST_MICROPYTHON))
        raise Fault(f"{path} is {version[0].decode()}; the box needs {oldest} or later. {download}")
    if max(runtime.pages) >= model.filesystem - (rom.SIZE if _is_own(runtime) else 0):
        raise Fault(f"{path} holds files as well as MicroPython. {download}")
    return runtime


def make_image(
    runtime: Uf2, model: Model, files: Mapping[str, bytes], firmware: Mapping[str, bytes]
) -> bytes:
    """Our own runtime has `firmware` in its ROM at once, and not after its first start."""
    image = Uf2(runtime.family, dict(runtime.pages), runtime.preamble)
    if _is_own(runtime):
        model = MODELS[model.name.removesuffix("-w")]
        # It would take the filesystem of a W that still had one: see boards/runtime/modules.
        image.place(MODELS[f"{model.name}-w"].filesystem, b"\xff" * 2 * SECTOR)
        if len(content := rom.image(firmware)) <= rom.SIZE:
            image.place(model.filesystem - rom.SIZE, content)
    try:
        filesystem.build({**files, "/room": bytes(RESERVED_BLOCKS * SECTOR)}, model.blocks)
    except filesystem.TooSmall:
        raise Fault(
            f"These adventures do not fit on a {model.title}, which has "
            f"{model.blocks * SECTOR // 1024} KB for them, the firmware and saved games. "
            "Leave some out."
        ) from None
    for number, block in filesystem.build(files, model.blocks).items():
        image.place(model.filesystem + number * SECTOR, block)
    return image.to_bytes()


def can_update(runtime: Uf2) -> bool:
    """Whether it unpacks a delivery, as ours does from 1.2."""
    return _is_own(runtime) and delivery.MARK in _program(runtime)


def _program(runtime: Uf2) -> bytes:
    return b"".join(page for _, page in sorted(runtime.pages.items()))


def _is_own(runtime: Uf2) -> bool:
    return OWN_NAME.encode() in _program(runtime)
