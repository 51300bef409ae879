"""Writes an export: one file, or a folder for any web host."""

import hashlib
import json
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import Progress

from escapement.files import write_whole
from escapement.findings import Fault, Finding
from escapement.hardware.boards.wiring import Wiring
from escapement.paper.deck.press import open_press
from escapement.web.playing.export.contents import Built, contents, licences
from escapement.web.playing.export.document import GENERATOR, STATIC, document
from escapement.web.playing.export.gallery import Gallery

_PICTURE = re.compile(r"[0-9a-f]{20}\.webp")


class Export:
    def __init__(
        self,
        built: Built,
        language: str | None,
        box_only: bool,
        draft: bool,
        wiring: Wiring | None,
        report: Callable[[list[Finding]], None],
    ) -> None:
        self._title = str(built[0][0].title) if len(built) == 1 else "Escapement"
        self._decks = [adventure for adventure, _ in built if not adventure.box_only]
        languages = {each.language for adventure, _ in built for each in adventure.editions()}
        if not language and len(languages) == 1:
            language = languages.pop().lower()  # there is nothing to ask
        self._contents = contents(built, language, box_only, wiring or Wiring())
        self._contents["licences"] = licences(built)
        self._gallery = Gallery()
        drawn = [] if box_only else self._decks
        console = Console(stderr=True)
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task("Drawing the cards", total=sum(len(each.cards) for each in drawn))
            for adventure in drawn:
                report(self._gallery.add(adventure, draft, lambda: bar.advance(task)))
        self._contents["layers"] = self._gallery.layers

    def write_file(self, path: Path) -> int:
        """Returns its size."""
        page = document(self._title, self._contents, self._gallery.files)
        write_whole(path, page)
        return len(page)

    def write_site(self, folder: Path, papers: Sequence[str] = ()) -> int:
        """The pictures are files of their own, so the box need not wait for them."""
        pdfs, links = self._print(papers)
        site = self._contents | {"site": True, "pdfs": links}
        files = {f"cards/{name}": picture for name, picture in self._gallery.files.items()}
        files["icon.svg"] = (STATIC / "icon.svg").read_bytes()
        files["manifest.json"] = json.dumps(self._manifest()).encode()
        files["index.html"] = document(
            self._title, site, {}, '\n  <link rel="manifest" href="manifest.json">'
        )
        written = pdfs | files | {"offline.js": _service_worker(files)}
        for name, content in written.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            write_whole(folder / name, content)
        for old in folder.glob("cards/*"):
            if _PICTURE.fullmatch(old.name) and old.name not in self._gallery.files:
                old.unlink()
        return sum(map(len, written.values()))

    def _print(self, papers: Sequence[str]) -> tuple[dict[str, bytes], list[dict[str, str]]]:
        pdfs, links = {}, []
        for edition in [each for deck in self._decks for each in deck.editions() if papers]:
            with open_press(edition, system_fonts=True) as press:
                for paper in papers:
                    name = f"print/{edition.id}-{edition.language}-{paper}.pdf"
                    pdfs[name] = press.sheets(paper, "duplex", False)
                    links.append({"title": edition.title, "paper": paper.title(), "address": name})
        return pdfs, links

    def _manifest(self) -> dict[str, Any]:
        """With it, a phone can put the page on its home screen, without the browser's bars."""
        icon = {"src": "icon.svg", "sizes": "any", "type": "image/svg+xml"}
        return {"name": self._title, "start_url": ".", "display": "standalone", "icons": [icon]}


def refuse_another_site(folder: Path) -> None:
    index = folder / "index.html"
    if folder.exists() and not folder.is_dir():
        raise Fault(f"{folder} is a file. Name a folder, or end the name in .html or .zip.")
    if index.exists() and GENERATOR.encode() not in index.read_bytes():
        raise Fault(f"{folder} has an index.html that is no export. Name another folder.")


def _service_worker(files: dict[str, bytes]) -> bytes:
    """Browsers install it again whenever its text changes, and so whenever the site does."""
    version = hashlib.sha256(files["index.html"]).hexdigest()[:16]
    names = sorted("./" if name == "index.html" else name for name in files)
    constants = f"const VERSION = {json.dumps(version)};\nconst FILES = {json.dumps(names)};\n"
    return constants.encode() + (STATIC / "offline.js").read_bytes()
