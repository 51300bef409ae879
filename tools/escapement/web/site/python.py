"""The site's `python/`: Pyodide, and our package and its libraries in bundles, compiled ahead."""

import hashlib
import io
import json
import re
import tempfile
import tomllib
import zipfile
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from escapement.files import replace_whole
from escapement.hardware.runtime.steps import Unavailable, run
from escapement.web.site.libraries import Files, libraries

_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_COMPILER = Path(__file__).with_name("compile.mjs")
_WORKER = Path(__file__).parents[1] / "worker" / "static"
_OURS = ("escapement/", "gamebox/")
_LEFT_OUT = re.compile(
    r"escapement/(commands|web/(site|vendor|writing/static)|shipped/adventures)/"
    r"|escapement/shipped/boards/(runtime|enclosure)/|.*__pycache__"
)
_LATER = {
    "icons": ["adventure.icons.outlines"],
    "export": ["web.playing"],
    "writing": ["web.writing"],
    "paper": ["paper"],
    "compiler": [
        *("analysis", "table", "adventure.source", "adventure.machines", "adventure.devices"),
        *("adventure.variants", "adventure.pictures", "adventure.editing", "adventure.importing"),
    ],
}
"""Bundles of our packages that are large, and that some pages never import."""


def python_files(project: Path, cache: Path) -> Files:
    """All but the Worker's own files are named after their contents, and never change."""
    pyodide = project / "node_modules" / "pyodide"
    if not pyodide.is_dir():
        raise Unavailable("Pyodide is not here. `make site` fetches it")
    cache.mkdir(parents=True, exist_ok=True)
    folder = "pyodide-" + json.loads((pyodide / "package.json").read_bytes())["version"]
    files = {f"{folder}/{name}": (pyodide / name).read_bytes() for name in _RUNTIME}
    files |= {file.name: file.read_bytes() for file in _WORKER.iterdir()}

    bundles: dict[str, Files] = {}

    def add(name: str, held: Files) -> str:
        file = f"{name}-{_digest({folder: _COMPILER.read_bytes(), **held})}.zip"
        bundles[file] = held
        return file

    later: dict[str, str] = {}
    ours = _our_package(project)
    for name, parts in _LATER.items():
        packages = [f"escapement.{part}" for part in parts]
        folders = tuple(package.replace(".", "/") + "/" for package in packages)
        inside = [path for path in ours if path.startswith(folders)]
        later |= dict.fromkeys(packages, add(name, {path: ours.pop(path) for path in inside}))
    for name, held in libraries(project, cache).items():
        modules = (path for path in held if path.endswith((".py", ".so")))
        later |= dict.fromkeys(sorted({re.split("[./]", m)[0] for m in modules}), add(name, held))
    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as packed:
        stdlib = add("stdlib", {name: packed.read(name) for name in packed.namelist()})
    contents = {"pyodide": folder, "stdlib": stdlib, "core": add("core", ours), "later": later}
    _make(
        {file: held for file, held in bundles.items() if not (cache / file).exists()},
        pyodide,
        cache,
    )
    files |= {file: (cache / file).read_bytes() for file in bundles}
    return files | {"contents.json": json.dumps(contents).encode()}


def _our_package(project: Path) -> Files:
    """Laid out as in the wheel."""
    settings = tomllib.loads((project / "pyproject.toml").read_text("utf-8"))
    wheel = settings["tool"]["hatch"]["build"]["targets"]["wheel"]
    places = {each: PurePosixPath(each).name for each in wheel["packages"]} | wheel["force-include"]
    files = {}
    for source, place in places.items():
        for file in [project / source, *(project / source).rglob("*")]:
            path = (place / file.relative_to(project / source)).as_posix()
            if file.is_file() and not _LEFT_OUT.match(path):
                files[path] = file.read_bytes()
    name, version = settings["project"]["name"], settings["project"]["version"]
    about = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
    return files | {f"{name}-{version}.dist-info/METADATA": about.encode()}


def _make(bundles: Mapping[str, Files], pyodide: Path, cache: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for name, held in bundles.items():
            for source in (path for path in held if path.endswith(".py")):
                Path(scratch, name, source).parent.mkdir(parents=True, exist_ok=True)
                Path(scratch, name, source).write_bytes(held[source])
        if bundles:
            run("node", _COMPILER, pyodide.resolve(), scratch)
        for name, held in bundles.items():
            replace_whole(cache / name, _zipped(_with_bytecode(held, Path(scratch, name))))


def _with_bytecode(held: Files, compiled: Path) -> Files:
    """Ours keep their sources too, since an export and a box are given some of them."""
    files = {path: held[path] for path in held if path.startswith(_OURS) or path[-3:] != ".py"}
    for source in (PurePosixPath(path) for path in held if path.endswith(".py")):
        cached = source.parent / "__pycache__" / f"{source.stem}.cpython-314.pyc"
        place = str(cached) if str(source) in files else f"{source}c"
        files[place] = (compiled / f"{source}c").read_bytes()
    return files


def _zipped(files: Files) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _digest(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for path, content in sorted(files.items()):
        digest.update(f"{path} {len(content)} ".encode() + content)
    return digest.hexdigest()[:12]
