"""What the page sends to a real box over Web Serial: the requests that `flash` would make.

A table goes to the draft, is read back, and only then takes its place by a rename. The page
decides nothing: it passes the requests on, and shows the word that the box answers.
"""

import io
from collections.abc import Iterable
from typing import Any

from escapement.adventure.model import Adventure
from escapement.hardware.firmware_files import RESERVED_BLOCKS
from escapement.hardware.usb.contents import ADVENTURES, FIRMWARE, POINTER, table_path
from escapement.hardware.usb.requests import DRAFT, PIECE, agent, blocks, call, digest, put
from gamebox.table.header import MAGIC, read_header
from gamebox.ui.wrap import BREAK, GLUE

# The firmware is found as main.py finds it, but it is not started.
_CHECK_FIRMWARE = """\
import sys
try:
    with open({pointer!a}) as pointer:
        home = {folder!a} + "/" + pointer.read()
    sys.path.insert(0, home)
    import packs
    packs.use(home)
    from gamebox.table.header import VERSION
    if VERSION < {version}:
        print("too_old")
except (ImportError, OSError):
    print("no_firmware")
"""

# Room is reckoned as in usb/plan.py: at the fullest moment, and at the end.
_PREPARE = """\
if exists({draft!a}):
    remove({draft!a})
if not exists({adventures!a}):
    os.mkdir({adventures!a})
held = stock()
if {path!a} in held and digest({path!a}) == {digest!a}:
    print("already_there")
elif free_blocks(held) < {blocks} + max(2, {reserved} - held.get({path!a}, 0) // 4096):
    print("no_room")
"""

# As in usb/namesakes.py, it is the same adventure if it has the same title, in any language.
_CHECK_TITLE = """\
from gamebox.table.header import read_header
try:
    with open({path!a}, "rb") as file:
        held = list(read_header(file).titles.values())
except Exception:
    held = []
plain = lambda title: title.replace({soft!a}, "").replace({glue!a}, " ").lower()
if held and not set(map(plain, held)) & set(map(plain, {titles!a})):
    print("namesake")
"""


def parcel(built: Iterable[tuple[Adventure, bytes]]) -> dict[str, Any]:
    adventures = [
        {
            "title": str(adventure.title),
            "titles": {each.language: str(each.title) for each in adventure.editions()},
            "requests": [f"begin()\n{code}" for code in _requests(adventure.id, table)],
        }
        for adventure, table in built
    ]
    return {"agent": agent(), "adventures": adventures}


def _requests(name: str, table: bytes) -> list[str]:
    path = table_path(name)
    titles = list(read_header(io.BytesIO(table)).titles.values())
    requests = [
        _CHECK_FIRMWARE.format(pointer=POINTER, folder=FIRMWARE, version=table[len(MAGIC)]),
        _PREPARE.format(
            draft=DRAFT,
            adventures=ADVENTURES,
            path=path,
            digest=digest(table),
            blocks=blocks(len(table)),
            reserved=RESERVED_BLOCKS,
        ),
        _CHECK_TITLE.format(path=path, titles=titles, soft=BREAK, glue=GLUE),
    ]
    requests += (put(DRAFT, table, offset) for offset in range(0, len(table), PIECE))
    return [*requests, f"{call('verify', DRAFT, digest(table))}\n{call('os.rename', DRAFT, path)}"]
