"""Writing a file so that a failure leaves the old one whole, and never over a command's input."""

import shutil
from pathlib import Path

import click

from escapement.findings import Fault


def note_input(path: Path) -> None:
    """The command that is running depends on this file, so `write_whole` will not replace it."""
    _namesakes(path).add(path.resolve())


def _namesakes(path: Path) -> set[Path]:
    """The inputs that may be this file: some file systems ignore letter case."""
    context = click.get_current_context(silent=True)
    inputs: dict[str, set[Path]] = context.meta.setdefault(__name__, {}) if context else {}
    return inputs.setdefault(path.resolve().name.casefold(), set())


def write_whole(path: Path, content: bytes | Path) -> None:
    """A `content` that is a path is copied, without being held in memory."""
    if path.is_file() and any(each.exists() and each.samefile(path) for each in _namesakes(path)):
        raise Fault(f"{path} is an input of this command, and is left alone. Name another output.")
    replace_whole(path, content)


def replace_whole(path: Path, content: bytes | Path) -> None:
    """For a command whose very job is to change the file that it has read."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.part")
    try:
        if target.exists() and not target.is_file():
            _write(target, content)  # a pipe or a device must not be replaced by a file
            return
        try:
            _write(draft, content)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise Fault(f"Cannot write {path}: {error.strerror}.") from error


def _write(path: Path, content: bytes | Path) -> None:
    if isinstance(content, bytes):
        path.write_bytes(content)
        return
    with content.open("rb") as source, path.open("wb") as copy:
        shutil.copyfileobj(source, copy)
