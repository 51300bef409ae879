"""Runs Typst on the templates, in a folder that holds copies of all that it may read."""

import hashlib
import json
import shutil
from pathlib import Path
from typing import Any

import typst

from escapement.paper.deck.words import FOLDER, base_language, words_in

TEMPLATES = Path(__file__).parent / "templates"
FONTS = Path(__file__).parent / "fonts"


class Typesetter:
    def __init__(self, folder: Path, fonts: typst.Fonts, language: str, **usual: Any) -> None:
        self.folder = folder
        self._fonts = fonts
        base = base_language(language)
        known = len(base) in (2, 3) and base.isalpha()
        self.usual = {
            "language": base if known else "en",
            "own-language": base if known and (FOLDER / f"{base}.toml").exists() else "en",
            "words": words_in(base),
            "thrifty": False,
            "variant": 0,
            "size": "standard",
            **usual,
        }
        shutil.copytree(TEMPLATES, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
        folder.chmod(0o700)  # copytree gave it the mode of the package's folder
        (folder / "art").mkdir()
        self._typst = self._compiler()

    def keep(self, svg: bytes) -> str:
        """Stores a drawing that cards may share, and gives the name that templates know it by."""
        name = f"art/{hashlib.sha256(svg).hexdigest()[:16]}.svg"
        (self.folder / name).write_bytes(svg)
        return name

    def pages(self, template: str, job: dict[str, Any], **options: Any) -> list[bytes]:
        """A PDF is one item, and a PNG one for each page. Raises TypstError."""
        inputs = {"job": json.dumps(self.usual | job)}
        printed = self._typst.compile(self.folder / template, sys_inputs=inputs, **options)
        assert printed is not None
        return [printed] if isinstance(printed, bytes) else printed

    def query(self, label: str) -> list[dict[str, Any]]:
        """What the document that was made last has noted under a label."""
        notes: list[dict[str, Any]] = json.loads(self._typst.query(f"<{label}>", field="value"))
        return notes

    def forget(self) -> None:
        """Frees the memory of all that has been made.

        A compiler keeps each file that it has read. Typst keeps each result until it has gone
        unused for some runs, and has no other way to drop them.
        """
        self._typst = self._compiler()
        for _ in range(12):
            self._typst.compile(b"", format="svg")
        self._typst = self._compiler()

    def _compiler(self) -> typst.Compiler:
        return typst.Compiler(root=self.folder, font_paths=self._fonts, ignore_system_fonts=True)
