"""The tables that a command line names: adventures to compile, or files that `build` made."""

import io
import re
import zlib
from collections.abc import Iterable
from pathlib import Path

from escapement.adventure.notation.names import ID_PATTERN
from escapement.findings import AdventureFault, Fault, Finding
from escapement.output import note_input
from escapement.table import build_table
from gamebox.table.header import MAGIC, SUFFIX, read_header
from gamebox.table.records import DAMAGED, BadTable

LARGEST_TABLE = 4 * 1024 * 1024


def gather(names: Iterable[str]) -> dict[str, bytes]:
    """By id. The fault holds the errors of all of them."""
    tables: dict[str, bytes] = {}
    origins: dict[str, str] = {}
    findings: list[Finding] = []
    for name in dict.fromkeys(names):
        try:
            adventure_id, table = _table(name)
        except AdventureFault as fault:
            findings += fault.findings
            continue
        if tables.setdefault(adventure_id, table) != table:
            raise Fault(
                f"{origins[adventure_id]} and {name} would both be `{adventure_id}` on the box. "
                "Rename the file or the folder of one of them."
            )
        origins[adventure_id] = name
    if findings:
        raise AdventureFault(findings)
    return tables


def _table(name: str) -> tuple[str, bytes]:
    path = Path(name)
    if path.is_file():
        note_input(path)
        with path.open("rb") as file:
            if file.read(len(MAGIC)) == MAGIC or path.suffix.lower() == SUFFIX:
                file.seek(0)
                return _built(path, file.read(LARGEST_TABLE))
    adventure, table = build_table(name)
    return adventure.id, table


def _built(path: Path, table: bytes) -> tuple[str, bytes]:
    if len(table) == LARGEST_TABLE:
        raise Fault(f"{path} is larger than the flash of any Pico.")
    try:
        header = read_header(io.BytesIO(table))
        whole = zlib.crc32(table[header.body :]) == header.checksum
        if not whole or not re.fullmatch(ID_PATTERN, str(header.id)):  # it becomes a file's name
            raise BadTable(DAMAGED)
    except BadTable as bad:
        raise Fault(f"The table {path} is {bad}. Build it again from its source.") from bad
    return header.id, table
