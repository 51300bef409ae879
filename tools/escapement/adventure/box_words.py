"""The translations of the box's own words."""

from collections.abc import Iterable
from pathlib import Path

from babel.messages.pofile import read_po


def read_words(paths: Iterable[Path]) -> dict[str, str]:
    words = {}
    for path in paths:
        with path.open("rb") as file:
            for message in read_po(file):
                if message.id and message.string and not message.fuzzy:
                    words[str(message.id)] = str(message.string)
    return words
