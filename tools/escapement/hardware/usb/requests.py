"""How requests to firmware/usb_agent.py are written. No port is needed for that."""

import ast
import base64
import functools
import hashlib
import math
import zlib

from escapement import shipped
from escapement.hardware.uf2.blocks import SECTOR
from escapement.hardware.usb.contents import FIRMWARE

DRAFT = f"{FIRMWARE}/draft"
PIECE = 8192
INLINE = 512


@functools.cache
def agent() -> str:
    """Without its comments."""
    return ast.unparse(ast.parse(shipped.USB_AGENT.read_text(encoding="utf-8")))


def call(function: str, *arguments: str | bytes | int) -> str:
    """A call as source code. Whatever is in a name stays a literal."""
    return f"{function}({','.join(map(ascii, arguments))})"


def put(path: str, content: bytes, offset: int) -> str:
    """Writes the piece of `content` that begins there."""
    packed = base64.b64encode(zlib.compress(content[offset : offset + PIECE], 9, wbits=13))
    return call("put", path, "ab" if offset else "wb", packed)


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def blocks(size: int) -> int:
    """What a file takes. A small one lives in its folder; a block of a large one has pointers."""
    return 0 if size <= INLINE else math.ceil(size / (SECTOR - 8))
