"""Release 1.0 gave every adventure.yml and Adventure.YAML the id `adventure`, and not its folder's.

A box that holds one under that id keeps it so, and with it the saved game and the scores.
"""

import io
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from escapement.adventure.notation.files import SOURCE_NAME, YAML_SUFFIXES, owns_its_folder
from escapement.hardware.usb import shelf
from escapement.hardware.usb.link import Link
from escapement.hardware.usb.survey import survey
from escapement.project import Playable
from escapement.table import compile_table
from gamebox.table.header import read_header

_FORMER_ID = "adventure"


def as_the_box_knows(link: Link, playables: Mapping[str, Playable]) -> Mapping[str, bytes]:
    """Their tables, by id. It is the same adventure if it has the same title."""
    tables = {name: each.table for name, each in playables.items()}
    for adventure in (each.adventure for each in playables.values()):
        renamed = _had_the_former_id(adventure.file) and "id" not in adventure.lines
        if not renamed or _FORMER_ID in tables:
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
