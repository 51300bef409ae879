"""Release 1.0 gave every adventure.yml and Adventure.YAML the id `adventure`, and not its folder's.

A box that holds one under that id keeps it so, and with it the saved game and the scores.
"""

import io
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from escapement.adventure.notation.files import SOURCE_NAME, YAML_SUFFIXES, locate, owns_its_folder
from escapement.adventure.source.reader import read_adventure
from escapement.hardware.usb import shelf
from escapement.hardware.usb.link import Link
from escapement.hardware.usb.survey import survey
from escapement.table import compile_table
from gamebox.table.header import read_header

_FORMER_ID = "adventure"


def as_the_box_knows(
    link: Link, names: Iterable[str], tables: Mapping[str, bytes]
) -> Mapping[str, bytes]:
    """`tables` are those of `names`. It is the same adventure if it has the same title."""
    for source in filter(_had_the_former_id, map(locate, names)):
        adventure, _ = read_adventure(source)
        if "id" in adventure.lines or _FORMER_ID in tables:
            continue
        held = {entry.id: entry.header for entry in shelf.entries(link, survey(link))}
        former, header = held.get(_FORMER_ID), read_header(io.BytesIO(tables[adventure.id]))
        same = former and {*former.titles.values()} & {*header.titles.values()}
        if same and adventure.id not in held:
            others = {name: table for name, table in tables.items() if name != adventure.id}
            return others | {_FORMER_ID: compile_table(replace(adventure, id=_FORMER_ID))[0]}
    return tables


def _had_the_former_id(source: Path) -> bool:
    is_yaml = source.suffix.lower() in YAML_SUFFIXES
    return is_yaml and source.name != SOURCE_NAME and owns_its_folder(source)
