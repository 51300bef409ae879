"""The libraries that a page's Python needs, as files by their paths."""

import hashlib
import re
import sys
import tomllib
import zipfile
from importlib import metadata
from pathlib import Path

from escapement.hardware.runtime.steps import run

Files = dict[str, bytes]

_WHEELS = Path(__file__).with_name("wheels.txt")
_FOR_PYODIDE = "--platform pyemscripten_2026_0_wasm32 --python-version 3.14 --only-binary :all:"
_COMPUTER_ONLY = {
    *("click", "rich", "starlette", "uvicorn", "websockets", "filelock"),  # the commands
    *("pillow", "pi-heif", "pillow-heif"),  # a canvas does their work
    *("littlefs-python", "mpy-cross"),  # the site holds what they make
}
_UNUSED = re.compile(r"\.\./|[^/]*\.data/|.*\.(pyc|pyi)$|.*/(tests?|docs|examples|sboms)/")
_OTHER_LOCALES = re.compile(r"babel/locale-data/(?!(root|en)\.dat)")


def libraries(project: Path, cache: Path) -> dict[str, Files]:
    """Those in plain Python are the installed ones, so the page finds what the command finds."""
    wheels = _wheels(cache)
    wanted = tomllib.loads((project / "pyproject.toml").read_text("utf-8"))["project"]
    found: dict[str, Files] = {}
    names = _names(wanted["dependencies"])
    while names:
        if (name := names.pop()) not in {*found, *_COMPUTER_ONLY}:
            installed = metadata.distribution(name)
            found[name] = wheels.get(name) or _files_of(installed)
            names += _names([each for each in installed.requires or () if ";" not in each])
    return dict(sorted(found.items()))


def _names(requirements: list[str]) -> list[str]:
    return [re.split(r"[^\w.-]", each)[0].lower().replace("_", "-") for each in requirements]


def _files_of(installed: metadata.Distribution) -> Files:
    paths = [path for path in installed.files or () if _is_used(path.as_posix())]
    if any(path.suffix in (".so", ".pyd") for path in paths):
        raise ValueError(f"{installed.name} has compiled code: give it a line in {_WHEELS}")
    return {path.as_posix(): path.read_binary() for path in paths}


def _is_used(path: str) -> bool:
    is_record = ".dist-info/" in path and not re.search("METADATA|LICEN|COPYING", path.upper())
    return not (is_record or _UNUSED.match(path) or _OTHER_LOCALES.match(path))


def _wheels(cache: Path) -> dict[str, Files]:
    folder = cache / f"wheels-{hashlib.sha256(_WHEELS.read_bytes()).hexdigest()[:8]}"
    if not folder.exists():
        draft = folder.with_suffix(".part")
        options = [*_FOR_PYODIDE.split(), "--no-deps", "--require-hashes", "--dest", draft]
        run(sys.executable, "-m", "pip", "download", *options, "--requirement", _WHEELS)
        draft.rename(folder)
    found = {}
    for wheel in folder.glob("*.whl"):
        with zipfile.ZipFile(wheel) as packed:
            (name,) = _names([wheel.name.split("-")[0]])
            found[name] = {each: packed.read(each) for each in filter(_is_used, packed.namelist())}
    return found
