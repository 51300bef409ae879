"""Biome and TypeScript: fetched by the checksums of package-lock.json, and run on our files."""

import hashlib
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from host_tests.rigs import programs
from host_tests.rigs.cache import CACHE, run

HERE = Path(__file__).parent
TOP = HERE.parents[1]
PACKAGES = TOP / "node_modules"
EXEMPT = (HERE / "exempt.txt").read_text().splitlines()[1:]

_WEB = "tools/escapement/web"
_NOT_OURS = ("build", "dist", f"{_WEB}/playing/micropython", f"{_WEB}/vendor")
_TSC = (
    "--allowJs --checkJs --strict --noEmit --target es2023 --module preserve --ignoreConfig "
    "--pretty false --skipLibCheck"
)


def provide() -> Path:
    """The folder of their commands. A changed lock file gets a new one."""
    if missing := [each for each, name in programs.NODE.items() if not shutil.which(name)]:
        programs.install(missing)
    digest = hashlib.sha256((HERE / "package-lock.json").read_bytes()).hexdigest()
    folder = CACHE / f"javascript-{digest[:8]}"
    if not folder.exists():
        CACHE.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            draft = shutil.copytree(HERE, Path(scratch, "draft"), ignore=_all_but_packages)
            run("npm", "ci", "--include=dev", "--ignore-scripts", cwd=draft)
            draft.rename(folder)
    # tsc finds the types of libraries through this link, and `make site` finds Pyodide.
    if PACKAGES.resolve() != (folder / "node_modules").resolve():
        PACKAGES.unlink(missing_ok=True)
        PACKAGES.symlink_to(folder / "node_modules")
    return PACKAGES / ".bin"


def _all_but_packages(_folder, names):
    return [name for name in names if not name.startswith("package")]


def checked_files(top):
    found = []
    for folder, below, names in os.walk(top):
        at = Path(folder).relative_to(top)
        below[:] = [each for each in below if each[0] != "." and str(at / each) not in _NOT_OURS]
        found += (str(at / name) for name in names if name.endswith((".js", ".mjs", ".cjs")))
    return sorted(set(found) - set(EXEMPT))


def complaints(top=TOP, fix=False):
    """What each checker that is not content has to say."""
    commands, files = provide(), checked_files(top)
    sources = [file for file in files if not file.startswith("host_tests/")]

    def said(command, *arguments):
        done = subprocess.run(
            [commands / command, *arguments], cwd=top, capture_output=True, text=True
        )
        return (done.stdout + done.stderr or "It failed.") if done.returncode else ""

    style = said("biome", "check", "--error-on-warnings", *["--write"] * fix, *files)
    # tsc also checks what a file imports. A syntax error (TS1...) there would hide all others.
    unchecked = "|".join(map(re.escape, [*EXEMPT, *(f"{each}/" for each in _NOT_OURS)]))
    excused = rf"(?m)^({unchecked})\S*: error TS(?!1\d\d\d:).*\n( .*\n)*"
    types = re.sub(excused, "", said("tsc", *_TSC.split(), *sources))
    return {name: text for name, text in (("Biome", style), ("tsc", types)) if text}
