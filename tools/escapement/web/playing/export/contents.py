"""All that an exported page needs to run the box, taken from the installed package as it is now."""

import base64
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import escapement
from escapement.adventure import icons
from escapement.adventure.model import Adventure
from escapement.findings import Fault
from escapement.hardware import firmware_files
from escapement.hardware.boards.wiring import Wiring
from escapement.paper.deck.design import uses_icons
from escapement.simulator.box import fresh_files
from escapement.table import fonts
from escapement.web.playing.decks import deck_of
from escapement.web.playing.parcel import parcel
from escapement.web.playing.words import all_words

_PACKAGE = Path(escapement.__file__).parent
_RUNTIME = _PACKAGE / "web" / "playing" / "micropython"
_PORTABLE = ("web/playing", "simulator", "debrief")

Built = Sequence[tuple[Adventure, bytes]]


def runtime(name: str) -> bytes:
    """A file of MicroPython's WebAssembly build."""
    if not (_RUNTIME / name).is_file():
        raise Fault(
            "This copy of Escapement lacks MicroPython for the browser, which is fetched when "
            "the package is built. Install it again, with pip or pipx."
        )
    return (_RUNTIME / name).read_bytes()


def contents(built: Built, language: str | None, box_only: bool, wiring: Wiring) -> dict[str, Any]:
    tables = {adventure.id: table for adventure, table in built}
    held = fresh_files(tables, language, wiring)
    return {
        "ids": sorted(tables),
        "loader": runtime("micropython.mjs").decode(),
        "wasm": _in_base64(runtime("micropython.wasm")),
        "code": _code(),
        "files": {path: _in_base64(content) for path, content in held.items()},
        "room": {
            "words": all_words(),
            "language": language or "en",
            "decks": [deck_of(adventure, box_only) for adventure, _ in built],
        },
        "parcel": parcel(built),
    }


def licences(built: Built) -> str:
    """Of what the page carries from elsewhere."""
    notices = [Path(__file__).with_name("MICROPYTHON-LICENCE.txt")]
    notices.append(Path(fonts.__file__).with_name("LICENCES.md"))
    if any(uses_icons(adventure) for adventure, _ in built):
        notices.append(Path(icons.__file__).with_name("NOTICE.txt"))
    return "\n\n".join(notice.read_text("utf-8") for notice in notices)


def _code() -> dict[str, str]:
    """By path in the browser's file system."""
    sources = dict(firmware_files.sources())
    for package in _PORTABLE:
        for source in sorted((_PACKAGE / package / "portable").rglob("*.py")):
            sources[source.relative_to(_PACKAGE.parent).as_posix()] = source
    code = {f"/lib/{path}": source.read_text("utf-8") for path, source in sources.items()}
    # The packages above the portable ones import what MicroPython does not have.
    return code | {f"/lib/escapement/{package}/__init__.py": "" for package in _PORTABLE}


def _in_base64(content: bytes) -> str:
    return base64.b64encode(content).decode()
