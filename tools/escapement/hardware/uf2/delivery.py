"""The file that installs on a blank board, and updates a used one with nothing lost.

It writes nothing to the filesystem. It fills the ROM with a delivery, which the box unpacks at its
first start. Numbers are four bytes, the lowest first:

    DELIVERY, the CRC-32 of all that follows it, the delivery's end, the installer's end
    the source of firmware/installer.py
    the size of the list, and the list as JSON: each file has its size, CRC-32 and pieces
    the pieces, each deflated by itself
"""

import json
import struct
import zlib
from collections.abc import Mapping

from escapement import shipped
from escapement.findings import Fault
from escapement.hardware.boards.models import MODELS, Model
from escapement.hardware.firmware_files import LAUNCHER_MARK, RESERVED_BLOCKS
from escapement.hardware.uf2 import rom
from escapement.hardware.uf2.blocks import Uf2

MARK = b"DELIVERY"
_HEAD = 20
_PIECE = 32 * 1024  # the box holds one at a time


def pack(files: Mapping[str, bytes]) -> bytes:
    pieces = b""
    listed = {}
    for path, content in files.items():
        spans = []
        for offset in range(0, len(content), _PIECE):
            start = len(pieces)
            pieces += zlib.compress(content[offset : offset + _PIECE], 9, wbits=-15)
            spans.append((start, len(pieces)))
        listed[path] = (len(content), zlib.crc32(content), spans)
    about = {"tables": _tables(files), "reserve": RESERVED_BLOCKS, "mark": LAUNCHER_MARK.decode()}
    listing = json.dumps({"files": listed, **about}, separators=(",", ":")).encode()
    installer = shipped.INSTALLER.read_text(encoding="utf-8").encode()
    body = installer + struct.pack("<I", len(listing)) + listing + pieces
    checked = struct.pack("<2I", _HEAD + len(body), _HEAD + len(installer)) + body
    return MARK + struct.pack("<I", zlib.crc32(checked)) + checked


def left_out(files: Mapping[str, bytes]) -> list[str]:
    """The paths of the tables that do not fit. The smallest have the first claim."""
    tables = _tables(files)
    taken = {path: content for path, content in files.items() if path not in tables}
    for path in tables:
        if len(pack({**taken, path: files[path]})) <= rom.SIZE:
            taken[path] = files[path]
    return [path for path in tables if path not in taken]


def make_update(runtime: Uf2, model: Model, files: Mapping[str, bytes]) -> bytes:
    content = pack(files)
    if len(content) > rom.SIZE:
        raise Fault(
            f"These adventures are {-((rom.SIZE - len(content)) // 1024)} KB too large for a file "
            "that keeps what a box has stored. Leave some out and add them with "
            "`escapement flash`, or add --erase for a file that replaces everything."
        )
    image = Uf2(runtime.family, dict(runtime.pages), runtime.preamble)
    image.place(MODELS[model.name.removesuffix("-w")].filesystem - rom.SIZE, content)
    return image.to_bytes()


def _tables(files: Mapping[str, bytes]) -> list[str]:
    return sorted((path for path in files if path.endswith(".esc")), key=lambda at: len(files[at]))
