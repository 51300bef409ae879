"""Writing a file so that a failure leaves the old one whole."""

import shutil
from pathlib import Path

from escapement.findings import Fault


def write_whole(path: Path, content: bytes | Path) -> None:
    """A `content` that is a path is copied, without being held in memory."""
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
