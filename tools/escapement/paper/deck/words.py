"""What the cards and the player aid say for themselves, in each language."""

import functools
import tomllib
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent / "words"


@functools.cache
def words_in(language: str) -> dict[str, Any]:
    """English stands in for a language that has no file."""
    files = {file.stem: file for file in FOLDER.glob("*.toml")}
    return tomllib.loads(files.get(base_language(language), files["en"]).read_text("utf-8"))


def base_language(language: str) -> str:
    """`fr` for `fr_CA` and `fr-CA`."""
    return language.replace("_", "-").partition("-")[0].lower()
