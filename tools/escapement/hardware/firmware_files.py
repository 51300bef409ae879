"""What one version of the firmware is made of, by path within its folder, and what it needs."""

import functools
from pathlib import Path

from escapement import shipped

OLDEST_MICROPYTHON = (1, 25)
LAUNCHER_MARK = b"# Escapement launcher."
RESERVED_BLOCKS = 12
"""Left free for settings, scores and the saved game."""


def sources() -> dict[str, Path]:
    root = shipped.GAMEBOX.parent
    return {
        path.relative_to(root).as_posix(): path for path in sorted(shipped.GAMEBOX.rglob("*.py"))
    }


@functools.cache
def data_files() -> dict[str, bytes]:
    # The compiler is slow to load, and a page is given these files ready made.
    from escapement.adventure.box_words import read_words
    from escapement.table import fonts
    from escapement.table.catalog import compile_words

    files = {"data/font.bin": fonts.font_file()}
    for catalog in sorted(shipped.LOCALE.glob("*.po")):
        words = read_words(sorted(shipped.LOCALE.rglob(catalog.name)))
        files[f"data/{catalog.stem}.words"] = compile_words(words)
    return files
