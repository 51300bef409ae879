"""The files that the site offers."""

import json
from collections.abc import Iterable
from itertools import product
from pathlib import Path

from escapement.adventure.editing.zipping import pack_source
from escapement.adventure.importing.writing import template_bytes
from escapement.hardware.boards.overlay import draw_overlay
from escapement.project import Project
from escapement.web.site.frame import LANGUAGES
from escapement.web.site.libraries import Files

PAPERS = ("a4", "letter")
KEYPADS = {"4x4": 4, "3x4": 3}


def download_files(playables: Iterable[Project], built: Path) -> Files:
    """`built` holds what `make uf2` and `make enclosure` could make on this machine."""
    made = [*built.glob("escapement-pico*.uf2"), *built.glob("enclosure/*.stl")]
    files = {file.name: file.read_bytes() for file in made}
    for keypad, columns in KEYPADS.items():
        for paper in PAPERS:
            files[f"overlay-{keypad}-{paper}.pdf"] = draw_overlay(columns, paper, None)
    for language in LANGUAGES:
        for kind, suffix in product(("trail", "deck"), (".xlsx", ".csv")):
            files[f"{kind}-{language}{suffix}"] = template_bytes(suffix, language, kind)
    listed = []
    for playable in playables:
        adventure = playable.adventure
        files[f"{adventure.id}.esc"] = playable.table
        files[f"{adventure.id}.zip"] = pack_source(*playable.variants)
        listed.append(
            {
                "id": adventure.id,
                "titles": {each.language: str(each.title) for each in adventure.editions()},
                "trail": adventure.is_trail,
                "minutes": adventure.limit // 60,
                "difficulty": adventure.difficulty,
            }
        )
    files["adventures.json"] = json.dumps(listed).encode()
    return {f"downloads/{name}": content for name, content in files.items()}
