"""The emulator of the Pico 2's chip, from npm, by checksum. None of its scripts is run."""

import hashlib
import shutil
import tempfile
from pathlib import Path

from host_tests.rigs import programs
from host_tests.rigs.cache import CACHE, Unavailable, not_provided, run

# Its other dependencies serve only its commands.
_PACKAGES = {
    "rp2350js@2.0.1": "406baa4fb1b072c8b795f147b05b01ec42a0945c62ea5154164b5c57d8a1f368",
    "uf2@2.0.0": "cdd186ef5924651066b2f36f9f54abf9ffcd012056ea8365ad58f1d2c0246fe0",
}
_FOLDER = CACHE / f"rp2350js-{hashlib.sha256(repr(_PACKAGES).encode()).hexdigest()[:8]}"


def find() -> Path:
    """Its main module."""
    if not (_FOLDER.is_dir() and shutil.which("node")):
        raise not_provided("The emulator of the Pico 2")
    return _FOLDER / "node_modules" / "rp2350js" / "dist" / "esm" / "index.js"


def provide():
    if missing := [each for each, name in programs.NODE.items() if not shutil.which(name)]:
        programs.install(missing)
    if _FOLDER.is_dir():
        return
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        for package, checksum in _PACKAGES.items():
            run("npm", "pack", "--ignore-scripts", package, cwd=scratch)
            archive = Path(scratch, package.replace("@", "-") + ".tgz")
            if hashlib.sha256(archive.read_bytes()).hexdigest() != checksum:
                raise Unavailable(f"{package} does not have the checksum {checksum}")
            folder = Path(scratch, "draft", "node_modules", package.split("@")[0])
            folder.mkdir(parents=True)
            run("tar", "--extract", "--strip-components=1", "--file", archive, cwd=folder)
        Path(scratch, "draft").rename(_FOLDER)
