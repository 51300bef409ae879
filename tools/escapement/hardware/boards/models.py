"""The Pico models, and how to tell them apart."""

import tomllib
from dataclasses import dataclass

from escapement import shipped

OWN_NAME = "Escapement on "
"""How our own MicroPython begins the name of its machine."""


@dataclass(frozen=True)
class Model:
    name: str
    title: str
    machine: str
    download: str
    """The board's name at micropython.org/download."""
    chip: str
    family: int
    """The UF2 family of its Arm build."""
    filesystem: int
    """The address where MicroPython's filesystem starts."""
    blocks: int
    """The filesystem's size, in blocks of 4096 bytes."""


_FACTS = tomllib.loads((shipped.BOARDS / "picos" / "models.toml").read_text(encoding="utf-8"))
MODELS = {name: Model(name, **facts) for name, facts in _FACTS.items()}


def recognise(text: str | bytes) -> Model | None:
    """The model named in `os.uname().machine`, or in the bytes of a MicroPython build."""
    haystack = text.encode() if isinstance(text, str) else text
    for model in MODELS.values():
        if f"{model.machine} with {model.chip}".encode() in haystack:
            return model
    return None
