"""Puts the site together, around the export that is its `play/`."""

import hashlib
import io
import json
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from PIL import Image, ImageOps

from escapement.files import replace_whole
from escapement.findings import Fault
from escapement.project import Project
from escapement.web.box import page as box
from escapement.web.playing.export.document import STATIC
from escapement.web.site import front
from escapement.web.site.downloads import download_files
from escapement.web.site.frame import LANGUAGES
from escapement.web.site.libraries import Files
from escapement.web.site.manual import Manual
from escapement.web.site.python import python_files
from escapement.web.writing.page import page_files

_HERE = Path(__file__).parent
_WRITTEN = "written.txt"

_TOOLS: dict[str, Callable[[], Files]] = {"write": page_files, "box": box.page_files}
"""The pages that run our Python, by their folders."""

# The files that are stored for use with no network, once a page in that folder has been seen.
_KEPT = {
    "": r"[^/]*$|(fr/)?(build/|downloads/)?index\.html$|manual/pictures/wiring\.svg",
    "manual": r"manual/",
    "box": r"box/|static/|python/(?!typst|pypdf|openpyxl)|downloads/.*\.(esc|json)$",
    "write": r"write/|box/|static/|python/|downloads/.*\.(esc|zip|json)$",
}


def write_site(folder: Path, project: Path, built: Path, playables: Sequence[Project]) -> int:
    """Returns the size of what it wrote."""
    files = {file.name: file.read_bytes() for file in (_HERE / "static").iterdir()}
    files |= {f"static/{f.name}": f.read_bytes() for f in (_HERE.parent / "static").iterdir()}
    files["icon.svg"] = (STATIC / "icon.svg").read_bytes()
    files[front.PICTURE] = _picture(project / "docs" / "pictures" / "page.png")
    files |= Manual(project).files | download_files(playables, built)
    folders = {"python": python_files(project, project / ".cache" / "site")}
    for name, held in (folders | {name: tool() for name, tool in _TOOLS.items()}).items():
        files |= {f"{name}/{path}": content for path, content in held.items()}
    offered = {*files, *(f"play/print/{pdf.name}" for pdf in folder.glob("play/print/*"))}
    for language in LANGUAGES:
        files |= front.front_page(language) | front.build_page(language, offered)
        files |= front.box_page(language, offered)
        files |= front.downloads_page(language, offered, files["downloads/adventures.json"])
    files["offline.js"] = _service_worker(files)
    _replace_site(folder, files)
    return sum(map(len, files.values()))


def _picture(source: Path) -> bytes:
    packed = io.BytesIO()
    ImageOps.fit(Image.open(source).convert("RGB"), front.PICTURE_SIZE).save(packed, "WEBP")
    return packed.getvalue()


def _service_worker(files: Files) -> bytes:
    """Browsers install it again whenever its text changes, and so whenever the site does."""
    parts = {name: sorted(filter(re.compile(kept).match, files)) for name, kept in _KEPT.items()}
    version = hashlib.sha256()
    for name in sorted({name for part in parts.values() for name in part}):
        version.update(files[name])
    site = json.dumps({"version": version.hexdigest()[:16], "parts": parts})
    return (_HERE / "offline.js").read_text("utf-8").replace('JSON.parse("{}")', site).encode()


def _replace_site(folder: Path, files: Files) -> None:
    """What a host keeps in the folder, such as its CNAME, is left alone."""
    index, record = folder / "index.html", folder / _WRITTEN
    if index.exists() and b'name="generator" content="escapement' not in index.read_bytes():
        raise Fault(f"{folder} holds another site. Name another folder.")
    former = set(record.read_text("utf-8").splitlines()) if record.exists() else set()
    for name, content in (files | {_WRITTEN: "\n".join(sorted(files)).encode()}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        replace_whole(folder / name, content)
    for file in list(folder.rglob("*")):
        if (name := file.relative_to(folder).as_posix()) in former and name not in files:
            file.unlink()
