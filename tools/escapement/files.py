"""Which files a job reads, and writing one so that neither an input nor the old file is lost."""

import shutil
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from escapement.findings import Fault

Stamp = tuple[int, int] | None
Inputs = dict[Path, Stamp]
"""Each file, with its stamp when it was first needed."""

_noting: ContextVar[tuple[Inputs, ...]] = ContextVar("noting", default=())


def stamp_of(path: Path) -> Stamp:
    """It changes when the file does. A file that is not there has none."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size


@contextmanager
def noting_inputs(inputs: Inputs) -> Iterator[None]:
    token = _noting.set((*_noting.get(), inputs))
    try:
        yield
    finally:
        _noting.reset(token)


def note_input(path: Path) -> None:
    """The job at hand depends on this file, so `write_whole` will not replace it."""
    for inputs in _noting.get():
        if path not in inputs:
            inputs[path] = stamp_of(path)


def is_input(path: Path) -> bool:
    """Under any name: there are links, and some file systems ignore letter case."""
    stamp, name = stamp_of(path), path.name.casefold()
    noted = (each for inputs in _noting.get() for each in inputs.items())
    alike = (each for each, then in noted if then == stamp or each.name.casefold() == name)
    return path.is_file() and any(each.exists() and each.samefile(path) for each in alike)


def spelled_on_disk(path: Path, folder: Path) -> Path:
    """The file that `path` means in any letter case or Unicode form, if there is one in `folder`.

    The same letter case comes first. Raises ValueError if two files could be meant.
    """
    if not path.is_relative_to(folder) or (str(path).isascii() and path.exists()):
        return path
    found = folder
    for part in path.relative_to(folder).parts:
        wanted = unicodedata.normalize("NFC", part)
        is_ours = found.is_dir() and found.resolve().is_relative_to(folder.resolve())
        listed = found.iterdir() if is_ours else ()
        names = {each: unicodedata.normalize("NFC", each.name) for each in listed}
        alike = [each for each, name in names.items() if name.casefold() == wanted.casefold()]
        meant = [each for each in alike if names[each] == wanted] or alike
        if len(meant) > 1:
            first, second = sorted(each.name for each in meant)[:2]
            raise ValueError(f"`{part}` could be {first} or {second}. Rename or remove one.")
        found = meant[0] if meant else found / part
    return found


def write_whole(path: Path, content: bytes | Path) -> None:
    """A `content` that is a path is copied, without being held in memory."""
    if is_input(path):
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
