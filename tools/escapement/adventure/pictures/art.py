"""A card's picture, with its numbers and words filled in and nothing left to fetch."""

import base64
import functools
import re
from dataclasses import dataclass
from os.path import realpath
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element, tostring

from escapement.adventure.face_model import Crop
from escapement.adventure.model import Adventure, Card
from escapement.adventure.pictures import dialects
from escapement.adventure.pictures.bitmaps import WINDOW, BadArt, Bitmap
from escapement.adventure.pictures.css.cascade import apply_styles
from escapement.adventure.pictures.css.values import families
from escapement.adventure.pictures.photos import prepared
from escapement.adventure.pictures.stencil import Stencil, cut_stencil
from escapement.adventure.pictures.svg import (
    SVG,
    drop_unseen,
    is_svg,
    links_to_files,
    parse,
    seen,
    seen_texts,
)
from escapement.files import note_input, spelled_on_disk, stamp_of

MAX_BYTES = 20_000_000
MOST_NESTED = 3
"""Drawings within drawings."""

_BLANK = re.compile(r"\{\{\s*([^{}]*?)\s*\}\}")
_INSIDE_SVG = (2000, 2000)  # an SVG may show just a part of a photo
_MOST_DRAWINGS = 2000


@dataclass(frozen=True)
class Picture:
    content: bytes
    format: str
    lettering: str = ""
    """All the text that an SVG prints."""
    numbered: frozenset[str] = frozenset()
    """The cards whose numbers it prints."""
    fonts: frozenset[str] = frozenset()
    """The families that its text is set in, and that it holds itself. The renderer cannot."""


def read_picture(adventure: Adventure, card: Card, path: Path) -> Picture:
    """A bitmap comes cropped. An SVG is cropped by the template."""
    if path.suffix.lower() != ".svg":
        bitmap = read_bitmap(path, card.face.crop)
        return Picture(bitmap.content, bitmap.format)
    gatherer = _Gatherer(adventure.file.parent)
    svg = gatherer.printable(read_file(path), path.parent)
    numbered: set[str] = set()

    def fill(blank: re.Match[str]) -> str:
        text, other = _meaning(adventure, card, blank)
        numbered.update([other.id] if other else [])
        return text

    texts = seen_texts(svg)
    for text in texts:
        if split := _BLANK.search("".join(_BLANK.sub("", piece) for piece in text.itertext())):
            raise BadArt(f"has a change of style inside {split[0]}. Type it again in one piece")
        for part in text.iter():
            part.text = part.text and _BLANK.sub(fill, part.text)
            if part is not text:
                part.tail = part.tail and _BLANK.sub(fill, part.tail)
    if texts:
        dialects.set_lettering(svg)
    lettering = " ".join(piece for text in texts for piece in text.itertext())
    return Picture(tostring(svg), "svg", lettering, frozenset(numbered), frozenset(gatherer.fonts))


def read_stencil(adventure: Adventure, card: Card, path: Path, wanted: set[str]) -> Stencil:
    """Of the `wanted` numbers in an SVG, whether they are filled in or were typed there."""
    svg = _Gatherer(adventure.file.parent).printable(read_file(path), path.parent)
    dialects.set_lettering(svg)
    blanks = (_BLANK.finditer("".join(text.itertext())) for text in seen_texts(svg))
    named = (_meaning(adventure, card, blank)[1] for each in blanks for blank in each)
    typed = wanted - {other.label for other in named if other}  # a clock's 12 is not card 12

    def read(piece: str) -> tuple[str, bool]:
        blank = _BLANK.fullmatch(piece)
        text, other = _meaning(adventure, card, blank) if blank else (piece, None)
        return text, text in (wanted if other else typed)

    return cut_stencil(svg, read)


def _meaning(adventure: Adventure, card: Card, blank: re.Match[str]) -> tuple[str, Card | None]:
    name = blank[1].casefold()
    for word, text in card.words.items():
        if word.casefold() == name:
            return text, None
    for other in adventure.cards.values():
        if (name.lstrip("0") or "0") in (other.id.casefold(), other.label.casefold()):
            return other.label, other
    raise BadArt(f"prints {blank[0]}, which is neither a card nor one of this card's `words`")


def linked_files(path: Path, folder: Path) -> list[Path]:
    """Those that a picture needs beside itself. All are inside `folder`. Raises BadArt."""
    files = [path]
    for file in files:  # it grows meanwhile
        if file.suffix.lower() == ".svg":
            svg = parse(read_file(file))
            apply_styles(svg)
            drop_unseen(svg)
            links = (link for _, _, link in links_to_files(svg) if link[:5].lower() != "data:")
            linked = {_linked_file(link, file.parent, folder) for link in links}
            files += sorted(linked.difference(files))
    return files[1:]


def held_in(link: str) -> bytes | None:
    """What a data: address holds, whatever kind it claims to be."""
    head, _, body = link.partition(",")
    if not head.lower().startswith("data:"):
        return None
    held = unquote_to_bytes(body)
    try:
        return base64.b64decode(held + b"==") if head.lower().endswith("base64") else held
    except ValueError as error:
        raise BadArt("holds a picture that is damaged. Insert it again") from error


def as_link(content: bytes, kind: str) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


def read_bitmap(path: Path, crop: Crop | None = None, most: tuple[int, int] = WINDOW) -> Bitmap:
    return _remembered(path.resolve(), stamp_of(path), crop, most)


@functools.lru_cache(maxsize=40)
def _remembered(path: Path, _stamp: object, crop: Crop | None, most: tuple[int, int]) -> Bitmap:
    """`play --watch` prints the deck again at every save, and a photo is slow to decode."""
    return prepared(read_file(path), crop, most)


def read_file(path: Path) -> bytes:
    if path.stat().st_size > MAX_BYTES:
        raise BadArt(f"is larger than {MAX_BYTES // 1_000_000} MB. Save it smaller")
    return path.read_bytes()


class _Gatherer:
    """Copies what a drawing links to into it, so that the renderer has no file to look for."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._room, self._drawings = folder, MAX_BYTES, 0
        self.fonts: set[str] = set()

    def printable(self, content: bytes, beside: Path, depth: int = 0) -> Element:
        self._drawings += 1
        if depth > MOST_NESTED or self._drawings > _MOST_DRAWINGS:
            raise BadArt("holds itself, or too many drawings within drawings")
        svg = parse(content)
        held = apply_styles(svg)
        drop_unseen(svg)
        dialects.choose_branches(svg)
        dialects.refuse_unprintable(svg)
        styles = (style for element, style in seen(svg) if element.text) if held else ()
        self.fonts |= held & {families(style.get("font-family", ""))[0] for style in styles}
        for element, attribute, link in list(links_to_files(svg)):
            if element.tag not in (f"{SVG}image", f"{SVG}feImage"):
                raise BadArt(f"takes a part of {link[:60]}. Copy that part into it")
            del element.attrib[attribute]
            self._embed(element, link, beside, depth)
        return svg

    def _embed(self, image: Element, link: str, beside: Path, depth: int) -> None:
        file, most = None, _INSIDE_SVG
        if (content := held_in(link)) is None:
            file = _linked_file(link, beside, self._folder)
            content, beside = read_file(file), file.parent
        try:
            if is_svg(content) and image.tag == f"{SVG}image":
                self._spend(len(content))
                inner = self.printable(content, beside, depth + 1)
                dialects.nest(inner, image, f"inner{self._drawings}-{depth}-")
                return
            bitmap = read_bitmap(file, most=most) if file else prepared(content, most=most)
        except BadArt as error:
            if depth:
                raise
            what = f"links to {link[:60]}, which" if file else "holds a picture that"
            raise BadArt(f"{what} {error}") from error
        self._spend(len(bitmap.content))
        image.set("href", as_link(bitmap.content, bitmap.format))
        if image.tag == f"{SVG}image" and not {"width", "height"} & set(image.keys()):
            image.set("width", str(bitmap.natural[0]))
            image.set("height", str(bitmap.natural[1]))

    def _spend(self, size: int) -> None:
        self._room -= size
        if self._room < 0:
            raise BadArt(f"links to more than {MAX_BYTES // 1_000_000} MB of pictures")


def _linked_file(link: str, beside: Path, folder: Path) -> Path:
    named, folder = unquote(link).replace("\0", "").replace("\\", "/"), folder.resolve()
    try:
        linked = Path(realpath(spelled_on_disk(Path(realpath(beside / named)), folder)))
        if ":" not in link and linked.is_relative_to(folder):
            note_input(linked)
            if linked.is_file():
                return linked
    except ValueError as reason:
        raise BadArt(f"links to {link[:60]}. {str(reason).rstrip('.')}") from reason
    except OSError as error:
        raise BadArt(f"links to {link[:60]}, which cannot be opened: {error.strerror}") from error
    raise BadArt(
        f"links to {link[:60]}, which is not a file in the adventure's folder. "
        "Embed the picture, or move it there"
    )
