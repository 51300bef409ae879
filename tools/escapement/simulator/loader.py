"""Imports the firmware afresh for each power-on, with stand-ins for MicroPython's modules."""

import builtins
import functools
import traceback
import zlib
from collections.abc import Mapping, Sequence
from types import CodeType, ModuleType, SimpleNamespace
from typing import IO, Any

from escapement.hardware import firmware_files
from escapement.simulator import framebuf
from escapement.simulator.flash import Flash
from escapement.simulator.portable.parts import Parts, machine_module


class _DeflateIO:
    def __init__(self, stream: IO[bytes], _format: int, window_bits: int) -> None:
        self._packed = stream.read()
        self._inflater = zlib.decompressobj(-window_bits)

    def read(self, size: int) -> bytes:
        if not size:  # which to zlib means no limit
            return b""
        try:
            inflated = self._inflater.decompress(self._packed, size)
        except zlib.error as error:
            raise OSError(22) from error
        self._packed = self._inflater.unconsumed_tail
        return inflated


def _print_exception(error: BaseException, file: IO[str]) -> None:
    traceback.print_exception(error, file=file, chain=False)


@functools.cache
def _compiled() -> dict[str, CodeType]:
    return {
        name.removesuffix(".py").removesuffix("/__init__").replace("/", "."): compile(
            path.read_bytes(), path, "exec", dont_inherit=True
        )
        for name, path in firmware_files.sources().items()
    }


class Loader:
    def __init__(self, parts: Parts, flash: Flash) -> None:
        self._builtins = {**vars(builtins), "__import__": self._import, "open": flash.open}
        system = SimpleNamespace(name="simulator", version=("simulated",))
        self.modules: dict[str, Any] = {
            "machine": machine_module(parts),
            "time": parts.time,
            "os": flash,
            "framebuf": framebuf,
            "gc": SimpleNamespace(collect=lambda: None),
            "deflate": SimpleNamespace(RAW=1, DeflateIO=_DeflateIO),
            "sys": SimpleNamespace(print_exception=_print_exception, implementation=system),
        }
        self.modules["sys"].modules = self.modules

    def load(self, name: str) -> Any:
        if name not in self.modules:
            package, _, last = name.rpartition(".")
            parent = self.load(package) if package else None
            module = self.modules[name] = ModuleType(name)
            vars(module)["__builtins__"] = self._builtins
            exec(_compiled()[name], vars(module))
            if parent:
                setattr(parent, last, module)
        return self.modules[name]

    def _import(
        self,
        name: str,
        module_globals: Mapping[str, object] | None = None,
        module_locals: Mapping[str, object] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> Any:
        if name not in self.modules and name not in _compiled():
            return __import__(name, module_globals, module_locals, fromlist or (), level)
        module = self.load(name)
        for wanted in fromlist or ():
            if f"{name}.{wanted}" in _compiled():
                self.load(f"{name}.{wanted}")
        return module if fromlist else self.load(name.partition(".")[0])
