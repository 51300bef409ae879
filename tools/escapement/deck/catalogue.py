"""A page of icons with their names, to choose from."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

import typst

from escapement.deck.scene import draw_icon
from escapement.deck.typesetter import Typesetter
from escapement.source.face_model import Icon


def catalogue(names: Sequence[str], file_format: str) -> bytes:
    with tempfile.TemporaryDirectory(prefix="escapement-") as scratch:
        typesetter = Typesetter(Path(scratch), typst.Fonts(False), "en")
        job = {"icons": [(name, typesetter.keep(draw_icon(Icon(name)))) for name in names]}
        return typesetter.pages("catalogue.typ", job, format=file_format, ppi=130)[0]
