"""The box's files, in memory. As in littlefs, a write counts when its file is closed."""

import io
from collections.abc import Callable
from typing import IO, Any

NO_SUCH_FILE, EXISTS, FULL = 2, 17, 28


class _Writing(io.BytesIO):
    def __init__(self, content: bytes, commit: Callable[[bytes], None]) -> None:
        super().__init__(content)
        self._commit = commit

    def close(self) -> None:
        if not self.closed:
            content = self.getvalue()
            super().close()
            self._commit(content)


class Flash:
    """Stands in for `open` and for the `os` module."""

    def __init__(self, files: dict[str, bytes]) -> None:
        self.files = files
        self.full = False
        self.free_blocks = 200
        self._folders = {path.rpartition("/")[0] for path in files}

    def open(self, path: str, mode: str = "r") -> IO[Any]:
        if "w" in mode:
            self._store(path, b"")
        content = self._content(path)
        file = io.BytesIO(content)
        if "w" in mode or "+" in mode:
            file = _Writing(content, lambda written: self._store(path, written))
        return file if "b" in mode else io.TextIOWrapper(file, encoding="utf-8", newline="")

    def listdir(self, folder: str) -> list[str]:
        inside = [
            path.removeprefix(folder + "/") for path in self.files if path.startswith(folder + "/")
        ]
        if not inside and folder not in self._folders:
            raise OSError(NO_SUCH_FILE)
        return sorted({path.partition("/")[0] for path in inside})

    def stat(self, path: str) -> tuple[int, ...]:
        return (0x8000, 0, 0, 0, 0, 0, len(self._content(path)), 0, 0, 0)

    def statvfs(self, _path: str) -> tuple[int, ...]:
        free = 0 if self.full else self.free_blocks
        return (4096, 4096, 352, free, free, 0, 0, 0, 0, 255)

    def mkdir(self, folder: str) -> None:
        if folder in self._folders:
            raise OSError(EXISTS)
        self._folders.add(folder)

    def remove(self, path: str) -> None:
        self._content(path)
        del self.files[path]

    def rename(self, old: str, new: str) -> None:
        self.files[new] = self._content(old)
        del self.files[old]

    def _content(self, path: str) -> bytes:
        if path not in self.files:
            raise OSError(NO_SUCH_FILE)
        return self.files[path]

    def _store(self, path: str, content: bytes) -> None:
        if self.full:
            raise OSError(FULL)
        if path.rpartition("/")[0] not in {"", *self._folders}:
            raise OSError(NO_SUCH_FILE)
        self.files[path] = content
