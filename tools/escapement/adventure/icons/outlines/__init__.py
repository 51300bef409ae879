"""The outlines, in a package of their own: a page fetches them only when it draws one."""

import functools
import zipfile
from pathlib import Path

ARCHIVE = Path(__file__).with_name("game-icons.zip")


@functools.cache
def _archive() -> zipfile.ZipFile:
    return zipfile.ZipFile(ARCHIVE)


def path_of(name: str) -> str:
    return _archive().read(name).decode()
