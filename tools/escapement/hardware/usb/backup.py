"""All that a box stores, as one file, and the plan that puts it back. docs/formats.md has it."""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

import gamebox
from escapement.hardware.boards.models import Model
from escapement.hardware.boards.wiring import Wiring
from escapement.hardware.usb.contents import ADVENTURES, WIRING
from escapement.hardware.usb.link import Link, Trouble
from escapement.hardware.usb.plan import Plan
from escapement.hardware.usb.survey import Survey, fetch, hash_files
from gamebox.storage import files, saved_game
from gamebox.table.header import SUFFIX as TABLE

SUFFIX = ".backup"
VERSION = 1
LARGEST = 4 * 1024 * 1024
"""Packed or not. No Pico holds as much."""

_LABEL = "escapement-backup.json"
_MOST_FILES = 5000
# Only data: whoever made the file, restoring it puts no code on a box.
_NAME = r"(?!\.\.?$)[^/\x00-\x1f]{1,120}"
_STORED = re.compile(rf"{ADVENTURES}/{_NAME}\{TABLE}|{files.FOLDER}/{_NAME}")
_GAME = files.path_of(saved_game.NAME)


@dataclass(frozen=True)
class Backup:
    files: Mapping[str, bytes]
    """By their paths on a box."""

    @property
    def tables(self) -> dict[str, bytes]:
        return {_id_of(path): self.files[path] for path in self.files if _is_table(path)}

    def packed(self) -> bytes:
        label = json.dumps({"version": VERSION, "release": gamebox.VERSION}).encode()
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for path, content in [(_LABEL, label), *sorted(self.files.items())]:
                archive.writestr(zipfile.ZipInfo(path.lstrip("/")), content, zipfile.ZIP_DEFLATED)
        return packed.getvalue()


def stored_paths(box: Survey) -> list[str]:
    return sorted(filter(_STORED.fullmatch, box.sizes))


def take(link: Link, box: Survey, show: Callable[[int], None]) -> Backup:
    """Each file is compared with the box's own digest. `show` is told how many bytes are done."""
    paths, done = stored_paths(box), 0
    hash_files(link, box, paths)
    for path in paths:
        fetch(link, box, [path])
        if not box.holds(path, box.contents[path]):
            raise Trouble("garbled", f"{path} did not arrive as it was sent. Try another cable.")
        show(done := done + box.sizes[path])
    wiring = {} if box.wiring is None else {WIRING: box.wiring}
    return Backup({path: box.contents[path] for path in paths} | wiring)


def is_backup(content: bytes) -> bool:
    """Even one that is cut short: its label is the first thing in it."""
    return content.startswith(b"PK") and _LABEL.encode() in content[:100]


def unpack(name: str, content: bytes) -> Backup:
    damaged = Trouble("bad_backup", f"{name} is damaged, or is no backup of a box.", name=name)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            held = [each for each in archive.infolist() if not each.is_dir()]
            if len(held) > _MOST_FILES or sum(each.file_size for each in held) > LARGEST:
                raise damaged
            found = {f"/{e.filename}": archive.open(e).read(e.file_size + 1) for e in held}
        label = json.loads(found.pop(f"/{_LABEL}"))
        release = str(label["release"])
        too_new = label["version"] > VERSION or is_later(release)
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError) as error:
        raise damaged from error
    except (KeyError, TypeError, ValueError) as error:
        raise damaged from error
    if too_new:
        text = f"{name} was made by Escapement {release}. Update Escapement to restore it."
        raise Trouble("new_backup", text, name=name, release=release)
    if not all(path == WIRING or _STORED.fullmatch(path) for path in found):
        raise damaged
    return Backup(found)


def is_later(release: str) -> bool:
    """Than this one."""
    theirs, ours = ([*map(int, re.findall(r"\d+", each))] for each in (release, gamebox.VERSION))
    return theirs > ours


class Restoration:
    """The box then stores what the backup does and no more, with the firmware of this release."""

    def __init__(
        self,
        box: Survey,
        model: Model,
        firmware: Mapping[str, bytes],
        backup: Backup,
        keep_wiring: bool,
    ) -> None:
        """The survey needs the digests of the firmware, and of every stored file."""
        kept = {path for path, content in backup.files.items() if box.holds(path, content)}
        lost = [path for path in stored_paths(box) if path not in kept]
        self.lost_adventures = [_id_of(path) for path in lost if _is_table(path)]
        """Those that are removed, or replaced by another version."""
        self.loses_saves = not all(map(_is_table, lost))

        own, saved = _wiring_for(model, box.wiring), _wiring_for(model, backup.files.get(WIRING))
        wiring = (None if keep_wiring else saved) or own or Wiring(model.name).to_json()
        self.wiring = Wiring.from_json(wiring) or Wiring()

        paths = backup.files.keys() - kept - {WIRING}
        saves = {path: backup.files[path] for path in sorted(paths) if not _is_table(path)}
        removed = [path for path in lost if path not in backup.files]
        # A game is several files. Its head goes first and comes last, so a cut never mixes two.
        if (saves or self.loses_saves) and _GAME in backup.files:
            saves.pop(_GAME, None)
            saves[_GAME] = backup.files[_GAME]
            removed += [_GAME] * (_GAME in box.sizes)
        removed.sort(key=lambda path: path != _GAME)
        self.plan = Plan(box, firmware, wiring, backup.tables, saves, removed)


def _wiring_for(model: Model, stored: bytes | None) -> bytes | None:
    """None if it is unreadable."""
    wiring = Wiring() if stored is None else Wiring.from_json(stored)
    if wiring and (stored is None or wiring.model != model.name):
        return replace(wiring, model=model.name).to_json()
    return stored if wiring else None


def _is_table(path: str) -> bool:
    return path.startswith(f"{ADVENTURES}/")


def _id_of(path: str) -> str:
    return path.removeprefix(f"{ADVENTURES}/").removesuffix(TABLE)
