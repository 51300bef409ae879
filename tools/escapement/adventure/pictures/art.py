"""A card's picture, with its numbers and words filled in and nothing left to fetch."""

import base64
import binascii
import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from escapement.adventure.face_model import Crop
from escapement.adventure.model import Adventure, Card
from escapement.adventure.pictures.bitmaps import WINDOW, BadArt, Bitmap
from escapement.adventure.pictures.photos import prepared
from escapement.adventure.pictures.stencil import Stencil, cut_stencil
from escapement.adventure.pictures.svg import SVG, drop_unseen, refuse_unprintable, seen_texts
from escapement.files import note_input, stamp_of

MAX_BYTES = 20_000_000
MAX_DEPTH = 100

_BLANK = re.compile(r"\{\{\s*([^{}]*?)\s*\}\}")
EMBEDDED = re.compile(r"data:image/(?:png|jpe?g|gif|webp|hei[cf]);base64,", re.IGNORECASE)
_INSIDE_SVG = (2000, 2000)  # an SVG may show just a part of a photo

ElementTree.register_namespace("", SVG[1:-1])
ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")


@dataclass(frozen=True)
class Picture:
    content: bytes
    format: str
    lettering: str = ""
    """All the text that an SVG prints."""
    numbered: frozenset[str] = frozenset()
    """The cards whose numbers it prints."""


def read_picture(adventure: Adventure, card: Card, path: Path) -> Picture:
    """A bitmap comes cropped. An SVG is cropped by the template."""
    if path.suffix.lower() != ".svg":
        bitmap = read_bitmap(path, card.face.crop)
        return Picture(bitmap.content, bitmap.format)
    svg = _printable(path, adventure.file.parent)
    numbered: set[str] = set()

    def fill(blank: re.Match[str]) -> str:
        text, other = _meaning(adventure, card, blank)
        numbered.update([other.id] if other else [])
        return text

    lettering = []
    for text in seen_texts(svg):
        if split := _BLANK.search("".join(_BLANK.sub("", piece) for piece in text.itertext())):
            raise BadArt(f"has a change of style inside {split[0]}. Type it again in one piece")
        for part in text.iter():
            part.text = part.text and _BLANK.sub(fill, part.text)
            if part is not text:
                part.tail = part.tail and _BLANK.sub(fill, part.tail)
        lettering.append(" ".join(text.itertext()))
    return Picture(ElementTree.tostring(svg), "svg", " ".join(lettering), frozenset(numbered))


def read_stencil(adventure: Adventure, card: Card, path: Path, wanted: set[str]) -> Stencil:
    """Of the `wanted` numbers in an SVG, whether they are filled in or were typed there."""
    svg = _printable(path, adventure.file.parent)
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


def _printable(path: Path, folder: Path) -> ElementTree.Element:
    svg = _parse(read_file(path))
    drop_unseen(svg)
    refuse_unprintable(svg)
    _embed_links(svg, path.parent, folder)
    return svg


def linked_files(path: Path, folder: Path) -> list[Path]:
    """Those that a picture needs beside itself. All are inside `folder`. Raises BadArt."""
    if path.suffix.lower() != ".svg":
        return []
    svg = _parse(read_file(path))
    drop_unseen(svg)
    links = [link for _, _, link in _links(svg) if not EMBEDDED.match(link)]
    return [_linked_file(link, path.parent, folder) for link in links]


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


def _parse(content: bytes) -> ElementTree.Element:
    try:
        svg = fromstring(content)
    except DefusedXmlException as error:
        raise BadArt("declares XML entities. Export it as plain SVG") from error
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise BadArt(f"is not well-formed SVG: {error}") from error
    if svg.tag != f"{SVG}svg":
        raise BadArt(f'does not begin with <svg xmlns="{SVG[1:-1]}">')
    level = [svg]
    for _ in range(MAX_DEPTH):
        level = [child for element in level for child in element]
    if level:
        raise BadArt(f"nests its elements more than {MAX_DEPTH} deep. Ungroup some")
    return svg


def _embed_links(svg: ElementTree.Element, beside: Path, folder: Path) -> None:
    """Copies linked bitmaps into the SVG, so that the renderer has no file to look for."""
    room = MAX_BYTES
    for element, attribute, link in _links(svg):
        bitmap = _embedded(link) if EMBEDDED.match(link) else _linked(link, beside, folder)
        room -= len(bitmap.content)
        if room < 0:
            raise BadArt(f"links to more than {MAX_BYTES // 1_000_000} MB of pictures")
        encoded = base64.b64encode(bitmap.content).decode()
        element.set(attribute, f"data:image/{bitmap.format};base64,{encoded}")
        if element.tag == f"{SVG}image" and not {"width", "height"} & set(element.keys()):
            element.set("width", str(bitmap.natural[0]))
            element.set("height", str(bitmap.natural[1]))


def _links(svg: ElementTree.Element) -> Iterator[tuple[ElementTree.Element, str, str]]:
    for element in svg.iter():
        for attribute, link in list(element.items()):
            drawn = attribute.rpartition("}")[2] == "href" and element.tag != f"{SVG}a"
            if drawn and not link.startswith("#"):
                yield element, attribute, link


def _embedded(link: str) -> Bitmap:
    try:
        return prepared(base64.b64decode(unquote(link.partition(",")[2])), most=_INSIDE_SVG)
    except (BadArt, binascii.Error, ValueError) as error:
        raise BadArt("holds a picture that is damaged or too large. Insert it again") from error


def _linked_file(link: str, beside: Path, folder: Path) -> Path:
    linked = (beside / unquote(link).replace("\0", "")).resolve()
    inside = ":" not in link and linked.is_relative_to(folder.resolve())
    if inside:
        note_input(linked)
    if not inside or not linked.is_file():
        raise BadArt(
            f"links to {link[:60]}, which is not a file in the adventure's folder. "
            "Embed the picture, or move it there"
        )
    return linked


def _linked(link: str, beside: Path, folder: Path) -> Bitmap:
    linked = _linked_file(link, beside, folder)
    try:
        return read_bitmap(linked, most=_INSIDE_SVG)
    except BadArt as error:
        raise BadArt(f"links to {link}, which is not a usable PNG or JPEG, HEIC or WebP") from error
