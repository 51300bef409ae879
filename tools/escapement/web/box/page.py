"""The files of My box. The site puts its own frame around `BODY`."""

import io
import json
import tomllib
import zipfile
from dataclasses import asdict
from pathlib import Path

from escapement.adventure.notation.limits import FLAG_NAME
from escapement.hardware.boards import props
from escapement.hardware.boards.pins import HEADER
from escapement.hardware.boards.settings import ADDRESSES, DISPLAYS
from escapement.hardware.boards.wiring import KEYPADS, Wiring, read_board
from escapement.hardware.usb import backup, contents
from escapement.web.libraries import VIEWS, Libraries
from gamebox.drivers.wiring import spare_pins
from gamebox.storage import settings
from gamebox.ui.words import LANGUAGES

_HERE = Path(__file__).parent
LIBRARIES = Libraries(VIEWS)
# A browser would otherwise learn of them one import after another.
_MODULES = [
    *(f"static/{file.name}" for file in sorted(_HERE.glob("static/*.js"))),
    *(f"../static/{name}.js" for name in ("dom", "handover", "repl", "view")),
    "../python/python.js",
]
HEAD = "\n".join(
    [
        LIBRARIES.import_map,
        '<link rel="stylesheet" href="static/box.css">',
        *(f'<link rel="modulepreload" href="{module}">' for module in _MODULES),
        '<script type="module" src="static/main.js"></script>',
    ]
)
SOURCES = (
    f"script-src 'self' {LIBRARIES.permit}; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data:; object-src 'none'"
)
"""What the page's security policy allows. The debrief brings its own styles."""


def page_files() -> dict[str, bytes]:
    files = {f"static/{file.name}": file.read_bytes() for file in (_HERE / "static").iterdir()}
    words = {file.stem: tomllib.loads(file.read_text("utf-8")) for file in _HERE.glob("words/*")}
    setup = json.dumps({"words": words, "choices": _choices()}, sort_keys=True)
    return files | LIBRARIES.files() | {"setup.json": setup.encode(), "firmware.zip": _firmware()}


def _choices() -> dict[str, object]:
    return {
        "displays": DISPLAYS,
        "keypads": list(KEYPADS),
        "addresses": ADDRESSES,
        "modes": props.MODES,
        "pulse": [props.SHORTEST_PULSE, props.LONGEST_PULSE],
        "flag": FLAG_NAME,
        "pins": [[int(pin[2:]), at] for at, pin in enumerate(HEADER, 1) if pin.startswith("GP")],
        "spare": spare_pins(),
        "reference": asdict(Wiring()),
        "chest": asdict(read_board("chest")),
        "reset": read_board("ssd1309").reset,
        "backup": backup.SUFFIX,
        "languages": LANGUAGES,
        "pin": [settings.SHORTEST_PIN, settings.LONGEST_PIN],
        "teams": settings.MOST_TEAMS,
    }


def _firmware() -> bytes:
    """A browser has no mpy-cross."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in contents.firmware().items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
