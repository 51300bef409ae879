"""A card's text as plain data: runs of bold and italics, icons and tables.

Whatever does not pair up is printed as it was typed, so `2*3*4` and `[sic]` stay whole.
"""

import itertools
import re
from collections.abc import Callable, Iterator
from typing import Any

from uniseg.linebreak import line_break_units

from escapement.adventure.face_model import Icon
from escapement.adventure.source.faces import named_icon

Run = dict[str, Any]
Block = dict[str, Any]
Draw = Callable[[Icon], str]
"""Gives the name of the icon's file."""

_STARS = re.compile(r"\\\*|\*+")
_ICON = re.compile(r"(?<!\\)\[([a-zA-Z0-9 #-]{2,50})\]")
_ROW = re.compile(r"\s*\|.*\|\s*")
_RULE = re.compile(r"\s*\|(\s*:?-{3,}:?\s*\|)+\s*")


def plain(text: str) -> dict[str, Any]:
    """The longest unbreakable pieces come along: measuring a paragraph shows only its height."""
    text = _spaced(text.strip())
    return {"words": text, "longest": _unbreakable(text)}


def marked_up(text: str, draw: Draw) -> dict[str, Any]:
    blocks: list[Block] = []
    longest: list[Block] = []
    for paragraph in re.split(r"\n\s*\n", text.strip()):
        for is_table, group in itertools.groupby(paragraph.splitlines(), _is_row):
            lines = list(group)
            if is_table:
                rows = _rows(lines, draw)
                blocks.append({"rows": rows})
                longest.append({"rows": [[_longest(cell)[-1:] for cell in row] for row in rows]})
            else:
                runs = [run for line in lines for run in (*_runs(line, draw), {"text": "\n"})]
                blocks.append({"runs": runs[:-1]})
                longest += ({"runs": [run]} for run in _longest(runs))
    return {"words": text, "blocks": blocks, "longest": longest}


def as_read(text: str) -> str:
    """Without the signs that only style it. An icon goes by its name."""
    lines = (line for line in text.splitlines() if not _RULE.fullmatch(line))
    runs = (_runs(f"{line}\n", lambda icon: f"[{icon.name}]") for line in lines)
    return "".join("".join(run.get("text") or run.get("icon", "") for run in each) for each in runs)


def icons_in(text: str) -> dict[str, Icon | None]:
    """By what stands between the brackets. None is for a word that names no icon."""
    return {name: named_icon(name) for name in _ICON.findall(text)}


def _unbreakable(text: str) -> list[str]:
    """The three longest pieces. Finding breaks is slow, so only the longest words are searched."""
    pieces: list[str] = []
    for word in sorted(dict.fromkeys(re.findall(r"[^ \n]+", text)), key=len, reverse=True):
        if len(pieces) == 3 and len(word) <= len(pieces[0]):
            break
        is_whole = word.isascii() and word.rstrip(".,").isalnum()
        pieces = sorted([*pieces, *([word] if is_whole else line_break_units(word))], key=len)[-3:]
    return pieces


def _spaced(text: str) -> str:
    return re.sub(r"(?<=«) | (?=[»?!:;])", "\N{NO-BREAK SPACE}", text.expandtabs(1))


def _is_row(line: str) -> bool:
    return _ROW.fullmatch(line) is not None


def _rows(lines: list[str], draw: Draw) -> list[list[list[Run]]]:
    """A row of dashes makes the one above it a heading."""
    rows: list[list[list[Run]]] = []
    for line in lines:
        if rows and _RULE.fullmatch(line):
            rows[-1] = [[run | {"bold": True} for run in cell] for cell in rows[-1]]
        else:
            cells = line.strip()[1:-1].split("|")
            rows.append([list(_runs(cell.strip(), draw)) for cell in cells])
    columns = max(map(len, rows))
    return [row + [[]] * (columns - len(row)) for row in rows]


def _runs(line: str, draw: Draw) -> Iterator[Run]:
    style = {"bold": False, "italic": False}
    at = 0
    for start, end in _paired_stars(line):
        yield from _with_icons(line[at:start], style, draw)
        count, at = end - start, end
        style = {"bold": style["bold"] ^ (count > 1), "italic": style["italic"] ^ (count != 2)}
    yield from _with_icons(line[at:], style, draw)


def _paired_stars(line: str) -> list[tuple[int, int]]:
    paired: list[tuple[int, int]] = []
    opened: dict[str, tuple[int, int]] = {}
    for match in _STARS.finditer(line):
        stars, (start, end) = match[0], match.span()
        before, after = line[start - 1 : start] or " ", line[end : end + 1] or " "
        if stars not in ("*", "**", "***") or (before.isdigit() and after.isdigit()):
            continue
        if stars in opened and not before.isspace():
            paired += opened.pop(stars), match.span()
        elif not after.isspace():
            opened[stars] = match.span()
    return sorted(paired)


def _with_icons(text: str, style: dict[str, bool], draw: Draw) -> Iterator[Run]:
    def run(words: str) -> Run:
        return {"text": _spaced(re.sub(r"\\([*\[])", r"\1", words)), **style}

    at = 0
    for match in _ICON.finditer(text):
        if icon := named_icon(match[1]):
            yield run(text[at : match.start()])
            yield {"icon": draw(icon)}
            at = match.end()
    yield run(text[at:])


def _longest(runs: list[Run]) -> list[Run]:
    pieces = [
        run | {"text": piece}
        for run in runs
        for piece in (_unbreakable(run["text"]) if "text" in run else ["mm"])
    ]
    return sorted(pieces, key=lambda piece: len(piece["text"]))[-3:]
