"""What belongs on a box, and where."""

import functools
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

from escapement import shipped
from escapement.findings import Fault
from escapement.hardware import firmware_files
from escapement.hardware.boards.wiring import Wiring
from escapement.hardware.uf2 import rom
from escapement.hardware.usb.constants import mark_constants, public_constants, spell_out_imports

LAUNCHER = "/main.py"
WIRING = "/wiring.json"
ADVENTURES = "/adventures"
CRASHES = "/save/crashes"
FIRMWARE = "/firmware"
POINTER = f"{FIRMWARE}/current"
SLOTS = ("a", "b")

_PACK_VERSION = 1
_LONGEST_INDEX = 512


def table_path(adventure_id: str) -> str:
    return f"{ADVENTURES}/{adventure_id}.esc"


def launcher() -> bytes:
    return shipped.LAUNCHER.read_text(encoding="utf-8").encode()


@functools.cache
def firmware() -> Mapping[str, bytes]:
    """The files of one firmware folder, by their path in it."""
    packages: dict[str, dict[str, bytes]] = {}
    for name, source in firmware_files.sources().items():
        *package, module = name.removesuffix(".py").split("/")
        packages.setdefault(".".join(package), {})[module] = compile_module(name, source)
    files = {f"{package}.pack": pack(modules) for package, modules in packages.items()}
    files |= firmware_files.data_files()
    return {
        "packs.mpy": compile_module("packs.py", shipped.PACKS),
        "rom.mpy": compile_module("rom.py", shipped.ROM),
        rom.HEAD: rom.head(files),
        **files,
    }


def pack(modules: Mapping[str, bytes]) -> bytes:
    """One package's .mpy files, as firmware/packs.py reads them."""
    index, offset = str(_PACK_VERSION), 0
    for name, code in modules.items():
        index += f"/{name} {offset} {len(code)}"
        offset += len(code)
    if len(index) >= _LONGEST_INDEX:
        raise Fault(f"A package of the firmware has too many modules: {', '.join(modules)}.")
    return f"{index}\n".encode() + b"".join(modules.values())


def compile_module(name: str, source: Path) -> bytes:
    import mpy_cross  # a browser has none, and needs only the places above

    with tempfile.TemporaryDirectory() as scratch:
        marked, output = Path(scratch, "module.py"), Path(scratch, "module.mpy")
        text = mark_constants(source.read_text(encoding="utf-8"))
        marked.write_text(spell_out_imports(text, _constants()), encoding="utf-8")
        # Line numbers would take 4 KB of a Pico W's heap. A crash log still names each function.
        # The file goes by its module's name, which the heap holds anyway.
        module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        arguments = ("-O3", "-s", module, "-o", str(output), str(marked))
        compiler = mpy_cross.run(*arguments, stderr=subprocess.PIPE, text=True)
        _, complaint = compiler.communicate()
        if compiler.returncode:
            raise Fault(f"The firmware does not compile: {complaint}")
        return output.read_bytes()


@functools.cache
def _constants() -> dict[str, dict[str, object]]:
    return {
        name.removesuffix(".py").replace("/", "."): public_constants(source.read_text("utf-8"))
        for name, source in firmware_files.sources().items()
    }


def new_box(tables: Mapping[str, bytes], wiring: Wiring) -> dict[str, bytes]:
    """Every file of a box that has just been set up."""
    return {
        LAUNCHER: launcher(),
        WIRING: wiring.to_json(),
        POINTER: SLOTS[0].encode(),
        **{f"{FIRMWARE}/{SLOTS[0]}/{name}": content for name, content in firmware().items()},
        **{table_path(adventure_id): table for adventure_id, table in tables.items()},
    }
