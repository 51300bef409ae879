"""An export as a folder for any web host."""

import hashlib
import json
import re
from collections.abc import Sequence
from pathlib import Path

from escapement.files import write_whole
from escapement.findings import Fault
from escapement.paper.deck.press import open_press
from escapement.paper.deck.words import words_in
from escapement.web.playing.export.document import STATIC, contents_of, document
from escapement.web.playing.export.page import Export
from escapement.web.playing.portable.room import edition_name

_PICTURE = re.compile(r"[0-9a-f]{20}\.webp")
_PAGE = "index.html"
_BESIDE = ("icon.svg", "manifest.json", "offline.js")


def write_site(export: Export, folder: Path, papers: Sequence[str] = ()) -> int:
    """The pictures are files of their own, so the box need not wait for them. Gives its size."""
    pdfs, links = _printed(export, papers)
    former = _former_files(folder)
    _refuse_strangers(folder, {*pdfs, *_BESIDE} - former)
    site = export.contents | {"site": True, "pdfs": links}
    page = document(export.title, site, {}, '\n  <link rel="manifest" href="manifest.json">')
    files = {f"cards/{name}": picture for name, picture in export.gallery.files.items()}
    files |= {"icon.svg": (STATIC / "icon.svg").read_bytes(), "manifest.json": _manifest(export)}
    # The page says which files are ours. So what it names comes after it, and goes before it.
    written = {_PAGE: page} | pdfs | files | {"offline.js": _service_worker(page, [*files])}
    pictures = {f"cards/{p.name}" for p in folder.glob("cards/*") if _PICTURE.fullmatch(p.name)}
    for name in (former | pictures) - written.keys():
        (folder / name).unlink(missing_ok=True)
    for name, content in written.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(folder / name, content)
    return sum(map(len, written.values()))


def refuse_another_site(folder: Path) -> None:
    """Before the slow work. `write_site` looks again, at the PDFs too."""
    if folder.exists() and not folder.is_dir():
        raise Fault(f"{folder} is a file. Name a folder, or end the name in .html or .zip.")
    _refuse_strangers(folder, {_PAGE, *_BESIDE} - _former_files(folder))


def _former_files(folder: Path) -> set[str]:
    """What the export that was made here before wrote, its pictures aside."""
    page = folder / _PAGE
    former = contents_of(page.read_bytes()) if page.is_file() else None
    if former is None:
        return set()
    if not former.get("site"):
        return {_PAGE}
    linked = {link["address"] for link in former["pdfs"]}
    pdfs = {f"print/{pdf.name}" for pdf in folder.glob("print/*.pdf")}
    return {_PAGE, *_BESIDE} | (pdfs & linked)


def _refuse_strangers(folder: Path, names: set[str]) -> None:
    for name in sorted(names):
        if (folder / name).exists():
            raise Fault(
                f"{folder / name} is not part of an export, and is left alone. "
                "Name another folder, or move that file."
            )


def _printed(export: Export, papers: Sequence[str]) -> tuple[dict[str, bytes], list[object]]:
    pdfs = {}
    links: list[object] = []
    for edition in [each for deck in export.decks for each in deck.editions() if papers]:
        with open_press(edition, system_fonts=True) as press:
            press.for_the_host = False
            title = str(edition.title)
            if edition.deck_number:
                title += f" · {words_in(edition.language)['card']['variant']} {edition.deck_number}"
            for paper in papers:
                which = edition_name(edition.language, edition.deck_number)
                name = f"print/{edition.id}-{which}-{paper}.pdf"
                pdfs[name] = press.sheets(paper, "duplex", False)
                links.append({"title": title, "paper": paper.title(), "address": name})
    return pdfs, links


def _manifest(export: Export) -> bytes:
    """With it, a phone can put the page on its home screen, without the browser's bars."""
    icon = {"src": "icon.svg", "sizes": "any", "type": "image/svg+xml"}
    manifest = {"name": export.title, "start_url": ".", "display": "standalone", "icons": [icon]}
    return json.dumps(manifest).encode()


def _service_worker(page: bytes, others: list[str]) -> bytes:
    """Browsers install it again whenever its text changes, and so whenever the site does."""
    version = hashlib.sha256(page).hexdigest()[:16]
    names = sorted(["./", *others])
    constants = f"const VERSION = {json.dumps(version)};\nconst FILES = {json.dumps(names)};\n"
    return constants.encode() + (STATIC / "offline.js").read_bytes()
