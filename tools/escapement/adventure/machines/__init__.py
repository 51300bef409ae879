"""The registry of the kinds of machine. Each is a module here that has a `KIND`."""

import functools
import importlib
import pkgutil
from collections.abc import Mapping

from escapement.adventure.machines.kind import CODE, Kind
from escapement.adventure.model import Machine
from escapement.findings import Fault


@functools.cache
def _all() -> dict[str, Kind]:
    names = sorted(found.name for found in pkgutil.iter_modules(__path__))
    modules = (importlib.import_module(f"{__name__}.{name}") for name in names)
    return {module.KIND.name: module.KIND for module in modules if hasattr(module, "KIND")}


def kinds() -> Mapping[str, Kind]:
    """Those that a source may name as a `type`."""
    return {name: kind for name, kind in _all().items() if name != CODE.type}


def kind_of(machine: Machine | None) -> Kind:
    name = (machine or CODE).type
    if name not in _all():
        raise Fault(f"`{name}` is no kind of machine. The kinds are {', '.join(kinds())}.")
    return _all()[name]


def parse_answer(machine: Machine | None, text: str) -> bytes:
    """As the box compares it. `machine` is None for a code. Raises ValueError with a remedy."""
    return kind_of(machine).parse(machine or CODE, text)
