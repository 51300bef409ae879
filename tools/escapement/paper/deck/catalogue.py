"""A page of icons with their names, to choose from."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

import typst

from escapement.adventure.face_model import Icon
from escapement.paper.deck.scene import draw_icon
from escapement.paper.deck.typesetter import Typesetter


def catalogue(names: Sequence[str], file_format: str) -> bytes:
    with tempfile.TemporaryDirectory(prefix="escapement-") as scratch:
        typesetter = Typesetter(Path(scratch), typst.Fonts(False), "en")
        job = {"icons": [(name, typesetter.keep(draw_icon(Icon(name)))) for name in names]}
        return typesetter.pages("catalogue.typ", job, format=file_format, ppi=130)[0]
