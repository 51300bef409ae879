"""The icons that a card can name: the set of game-icons.net. NOTICE.txt has its credit."""

import difflib
import functools
import re
from pathlib import Path

NAMES = Path(__file__).with_name("names.txt")
SIDE = 512
"""Of the square in which every outline is drawn."""


@functools.cache
def names() -> frozenset[str]:
    return frozenset(NAMES.read_text("ascii").split())


def outline(name: str) -> str:
    """The `d` of its one SVG path."""
    from escapement.adventure.icons.outlines import path_of

    return path_of(name)


def spelled(text: str) -> str:
    """`Pine tree` is `pine-tree`."""
    return "-".join(re.findall(r"[^\W_]+", text.lower()))


def search(word: str) -> list[str]:
    """Whole words first, and short names before long ones.

    With no match: what matches any one of its words, or else the nearest spellings.
    """
    wanted = spelled(word)[:60]
    stem = wanted.removesuffix("s") if len(wanted) > 3 else wanted
    parts = stem.split("-")

    def rank(name: str) -> tuple[bool, int, str]:
        whole = f"-{stem}-" in f"-{name}-" or f"-{stem}s-" in f"-{name}-"
        return not whole, name.count("-"), name

    found = sorted((name for name in names() if all(part in name for part in parts)), key=rank)
    # `oilcan` is oil-can, and `oilcan green` is that with a colour.
    joined = {"".join(parts), "".join(parts[:-1])}
    if not found and (same := [name for name in names() if name.replace("-", "") in joined]):
        return sorted(same)
    # `fish` is a part of jellyfish, but `ice` only happens to be in dice.
    starts = [re.compile(rf"(^|-|[a-z]{{3}}){part}") for part in parts]
    meant = [name for name in found if all(start.search(name) for start in starts)]
    if not found and len(parts) > 1:
        long = {part for part in parts if len(part) > 2}
        found = sorted((name for name in names() if long & set(name.split("-"))), key=rank)
    return meant or found or difflib.get_close_matches(wanted, sorted(names()), n=5, cutoff=0.75)
