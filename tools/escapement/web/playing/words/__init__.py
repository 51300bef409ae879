"""What the page says for itself, in each language."""

import functools
import tomllib
from pathlib import Path
from typing import Any

from escapement.paper.deck.words import base_language, words_in


@functools.cache
def all_words() -> dict[str, dict[str, Any]]:
    """The keys have the names that the printed player aid gives them."""
    return {
        file.stem: {
            "language": file.stem,
            "page": tomllib.loads(file.read_text("utf-8")),
            "keys": words_in(file.stem)["keys"],
        }
        for file in sorted(Path(__file__).parent.glob("*.toml"))
    }


def page_words(language: str) -> dict[str, Any]:
    """English stands in for a language that has no file."""
    return all_words().get(base_language(language), all_words()["en"])
