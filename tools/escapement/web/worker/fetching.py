"""Fetches a package when it is first imported, so that a page loads only what its work needs."""

import importlib
import io
import sys
import sysconfig
import zipfile

import page


class Fetcher:
    def __init__(self, bundles: dict[str, str]) -> None:
        """Each bundle's file, by the module that needs it."""
        self._bundles = bundles

    def find_spec(self, name: str, *_where: object) -> None:
        if file := self._bundles.get(name):
            with zipfile.ZipFile(io.BytesIO(page.fetchNow(file).to_bytes())) as bundle:
                bundle.extractall(sysconfig.get_path("purelib"))
            self._bundles = {key: each for key, each in self._bundles.items() if each != file}
            importlib.invalidate_caches()


def fetch_when_imported(bundles: dict[str, str]) -> None:
    sys.meta_path.insert(0, Fetcher(bundles))
