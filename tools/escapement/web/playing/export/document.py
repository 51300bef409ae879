"""Folds the page of `escapement play`, with its styles and its modules, into one HTML file."""

import base64
import gzip
import hashlib
import html
import json
import re
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

STATIC = Path(__file__).parents[1] / "static"
_GENERATOR = '<meta name="generator" content="escapement export">'

_ENTRY = "exported.js"
_IMPORT = re.compile(r'^(import (?:.* from )?)"([\w./]*/([\w.]+))";$', re.MULTILINE)
_CONTENTS = re.compile(rb'<script type="text/plain" id="contents">([\w+/=]*)</script>')
_STYLE = re.compile(r'<link rel="stylesheet" href="([\w.]+)">')
_SCRIPTS = (
    '<script type="importmap">{imports}</script>\n'
    f"""  <script type="module" src="data:text/javascript,import'{_ENTRY}'"></script>"""
)
# Nothing can be fetched from elsewhere, and no script runs but those that are written here.
_POLICY = (
    "default-src 'none'; script-src data: blob: 'wasm-unsafe-eval' 'sha256-{imports}'; "
    "style-src 'unsafe-inline'; img-src 'self' data:; connect-src data: blob:; "
    "worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"
)


def document(
    title: str, contents: Mapping[str, Any], pictures: Mapping[str, bytes], head: str = ""
) -> bytes:
    """`contents` is compressed, so that someone who opens the file as text reads no answer."""
    imports = json.dumps({"imports": _modules()})
    policy = _POLICY.format(imports=_in_base64(hashlib.sha256(imports.encode()).digest()))
    packed = gzip.compress(json.dumps(contents, sort_keys=True).encode(), mtime=0)
    blocks = [_block(*each) for each in [("contents", packed), *sorted(pictures.items())]]
    replacements = {
        '<meta charset="utf-8">': f'<meta charset="utf-8">\n  {_GENERATOR}\n'
        f'  <meta http-equiv="Content-Security-Policy" content="{policy}">{head}',
        '"icon.svg"': f'"{_address("image/svg+xml", (STATIC / "icon.svg").read_bytes())}"',
        '<script type="module" src="main.js"></script>': _SCRIPTS.format(imports=imports),
        "</body>": "\n".join([*blocks, "</body>"]),
        "<title>Escapement": f"<title>{html.escape(title)}",
    }
    page = _STYLE.sub(lambda link: f"<style>{_read(link[1])}</style>", _read("index.html"))
    for old, new in replacements.items():
        page = page.replace(old, new, 1)
    return page.encode()


def contents_of(page: bytes) -> dict[str, Any] | None:
    """None if it is no export."""
    if not (_GENERATOR.encode() in page and (block := _CONTENTS.search(page))):
        return None
    try:
        return dict(json.loads(gzip.decompress(base64.b64decode(block[1]))))
    except (ValueError, OSError, EOFError, zlib.error):
        return None


def _modules() -> dict[str, str]:
    """A module in a data: address has no folder, so each is imported by its bare name."""
    sources: dict[str, bytes] = {}
    wanted = [STATIC / _ENTRY]
    while wanted:
        if (path := wanted.pop()).name not in sources:
            source = path.read_text("utf-8")
            sources[path.name] = _IMPORT.sub(r'\1"\3";', source).encode()
            wanted += [path.parent / imported for _, imported, _ in _IMPORT.findall(source)]
    return {name: _address("text/javascript", source) for name, source in sources.items()}


def _block(name: str, content: bytes) -> str:
    return f'<script type="text/plain" id="{name}">{_in_base64(content)}</script>'


def _address(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{_in_base64(content)}"


def _in_base64(content: bytes) -> str:
    return base64.b64encode(content).decode()


def _read(name: str) -> str:
    return (STATIC / name).read_text("utf-8")
