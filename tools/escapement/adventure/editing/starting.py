"""Lays out a new adventure's folder."""

import json
import re
from pathlib import Path

from escapement.adventure.notation.files import SOURCE_NAME, source_in
from escapement.adventure.source.schema import json_schema
from escapement.files import write_whole
from escapement.findings import Fault

SCHEMA_NAME = "adventure.schema.json"
_STARTER = Path(__file__).with_name("starter")


def write_schema(folder: Path) -> Path:
    write_whole(folder / SCHEMA_NAME, f"{json.dumps(json_schema(), indent=1)}\n".encode())
    return folder / SCHEMA_NAME


def start_adventure(folder: Path, title: str, trail: bool = False) -> None:
    originals = {
        folder / SOURCE_NAME: _STARTER / ("trail.yaml" if trail else SOURCE_NAME),
        **{folder / file.relative_to(_STARTER): file for file in _STARTER.glob("art/*")},
    }
    files = {path: file.read_text(encoding="utf-8") for path, file in originals.items()}
    for path in (source_in(folder) or folder / SOURCE_NAME, *files, folder / SCHEMA_NAME):
        if path.exists() or path.is_symlink():
            raise Fault(f"{path} exists already, and is left alone. Name a new folder.")
    line = f"title: {json.dumps(title, ensure_ascii=False)}"
    source = folder / SOURCE_NAME
    files[source] = re.sub("(?m)^title: .*", lambda _: line, files[source])
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, text.encode())
    write_schema(folder)
