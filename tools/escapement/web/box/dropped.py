"""A file that was dropped on the page, or chosen there."""

import io
import tempfile
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path, PurePosixPath
from typing import Any

from escapement.adventure.notation.files import YAML_SUFFIXES
from escapement.findings import Fault
from escapement.hardware.boards.wiring import Wiring, read_changes
from escapement.hardware.usb import backup
from escapement.hardware.usb.link import Trouble
from escapement.project import BuiltTable, Project, is_table
from escapement.web.box.offers import Offers, cover
from gamebox.table.header import read_header
from gamebox.table.records import TOO_NEW, BadTable


def opened(name: str, content: bytes, offers: Offers) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, PurePosixPath(name).name)
        file.write_bytes(content)
        suffix = file.suffix.lower()
        if backup.is_backup(content) or suffix == backup.SUFFIX:
            return {"backup": _covers(backup.unpack(name, content))}
        if is_table(file):
            return {"offer": offers.add(_built(file))}
        try:
            if suffix in (".zip", *YAML_SUFFIXES):
                return {"offer": offers.add(Project(file).table)}
            if suffix == ".toml":
                changes = read_changes(file)
                return {"board": {key: asdict(Wiring(**changes))[key] for key in changes}}
        except Fault as fault:
            reason = "bad_board" if suffix == ".toml" else "bad_source"
            detail = str(fault).replace(f"{scratch}/", "")
            raise Trouble(reason, detail, name=name, detail=detail) from fault
    raise Trouble("unknown_file", f"{name} is nothing that a box takes.", name=name)


def _built(file: Path) -> bytes:
    try:
        return BuiltTable(file).table
    except Fault as fault:
        reason = "new_table" if str(fault.__cause__) == TOO_NEW else "bad_table"
        raise Trouble(reason, str(fault), name=file.name) from fault


def _covers(saved: backup.Backup) -> list[dict[str, Any]]:
    covers = []
    for name, table in saved.tables.items():
        header = None
        with suppress(BadTable):
            header = read_header(io.BytesIO(table))
        covers.append(cover(name, "", len(table), header))
    return covers
