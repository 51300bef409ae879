"""The pictures that `--watch` must look at, wherever in the adventure's folder they lie."""

import html
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from escapement.adventure.notation.files import lies_inside, read_text
from escapement.adventure.notation.tree import Items, Node, Pairs, Scalar
from escapement.adventure.source.faces import ART_SUFFIXES
from escapement.adventure.source.reader import read_document
from escapement.findings import Fault
from escapement.paper.deck.art import MAX_BYTES

_LINK = re.compile(r"""href\s*=\s*["']([^"'#:]{1,255})["']""")


def pictures_named(source: Path) -> set[Path]:
    """From the YAML and not the model: a picture that is missing or damaged matters most."""
    folder, pictures = source.parent, set()
    with suppress(Fault, OSError):
        pictures = _inside(folder, folder, _texts(read_document(source).root))
    for drawing in [each for each in pictures if each.suffix.lower() == ".svg"]:
        with suppress(Fault, OSError):
            links = map(unquote, map(html.unescape, _LINK.findall(read_text(drawing, MAX_BYTES))))
            pictures |= _inside(folder, drawing.parent, links)
    return pictures


def _texts(node: Node | None) -> Iterator[str]:
    match node:
        case Scalar():
            yield node.text
        case Items():
            yield from (text for item in node.items for text in _texts(item))
        case Pairs():
            yield from (text for _, value in node.pairs for text in _texts(value))


def _inside(folder: Path, beside: Path, names: Iterator[str]) -> set[Path]:
    pictures = (name.strip() for name in names if name.strip().lower().endswith(ART_SUFFIXES))
    paths = {beside / name.replace("\\", "/") for name in pictures if name.isprintable()}
    return {path for path in paths if lies_inside(path, folder)}
