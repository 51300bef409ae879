"""The files of the editor's page, which are the same on the site and under `play --watch`."""

import json
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from escapement.adventure.editing import starting
from escapement.adventure.notation.files import SOURCE_NAME
from escapement.web.libraries import VIEWS, Libraries
from escapement.web.playing.export.document import STATIC as PLAYING
from escapement.web.writing.declarations import declarations
from escapement.web.writing.outline import outline_of

_HERE = Path(__file__).parent
_CODEMIRROR = ("autocomplete", "commands", "lang-yaml", "language", "lint", "state", "view")
_PATHS = {
    **{f"@codemirror/{name}": f"codemirror-{name}/dist/index.js" for name in _CODEMIRROR},
    **{f"@lezer/{n}": f"lezer-{n}/dist/index.js" for n in ("common", "highlight", "lr", "yaml")},
    "@marijn/find-cluster-break": "marijn-find-cluster-break/src/index.js",
    "crelt": "crelt/index.js",
    "style-mod": "style-mod/src/style-mod.js",
    "w3c-keyname": "w3c-keyname/index.js",
    **VIEWS,
}
_LIBRARIES = Libraries(_PATHS)


def policy() -> str:
    """Nothing is sent elsewhere, and no script runs but ours. CodeMirror writes its own styles."""
    return (
        f"default-src 'self'; script-src 'self' {_LIBRARIES.permit}; img-src 'self' data:; "
        "style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'; form-action 'none'"
    )


def page_files(watched: Sequence[str] = ()) -> dict[str, bytes]:
    """With nothing `watched`, the page keeps its projects in the browser."""
    static = _HERE / "static"
    files = {f"static/{file.name}": file.read_bytes() for file in static.iterdir()}
    files |= _LIBRARIES.files()
    head = f"""<meta http-equiv="Content-Security-Policy" content="{policy()}">
  {_LIBRARIES.import_map}"""
    files["index.html"] = files.pop("static/index.html").replace(
        b"<!-- libraries -->", head.encode()
    )
    setup = {"watched": watched, **declarations(), **_words(), "starters": _starters()}
    return files | _box() | {"setup.json": json.dumps(setup, separators=(",", ":")).encode()}


def _box() -> dict[str, bytes]:
    """The playing page, for a frame. Its modules import from two folders up, as they do here."""
    files = {f"box/{file.name}": file.read_bytes() for file in PLAYING.iterdir()}
    own = b'<link rel="stylesheet" href="framed.css">\n  <script type="module" src="framed.js">'
    page = files["box/index.html"].replace(b'<script type="module" src="main.js">', own)
    return files | {"box/index.html": page}


def _words() -> dict[str, Any]:
    words: dict[str, dict[str, Any]] = {}
    for file in sorted(_HERE.glob("words/*/*.toml")):
        words.setdefault(file.parent.name, {}).update(tomllib.loads(file.read_text("utf-8")))
    return {"words": words}


def _starters() -> dict[str, Any]:
    """With their outlines, so that a form takes typing before Python has arrived."""
    texts = {file.stem: file.read_text("utf-8") for file in _HERE.glob("starters/*.yaml")}
    deck = Path(starting.__file__).with_name("starter") / SOURCE_NAME
    text = deck.read_text("utf-8")
    texts["deck-en"] = text[text.index("title:") :]  # its heading is about the commands
    return {name: {"text": text, "outline": outline_of(text)} for name, text in texts.items()}
