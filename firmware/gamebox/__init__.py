"""The firmware of the box.

Only the escape game uses `rules` and `screens`. The survival companion has its own, in `survival`.
"""

import sys

VERSION = "1.2.0"


def load(*modules: str) -> None:
    """Imports these in turn. Left to import one another, each would take 600 bytes of the stack."""
    for module in modules:
        __import__("gamebox." + module)


def unload(module: str) -> None:
    """Gives back the memory of a module or a package. The next import reads it again."""
    if module in sys.modules:
        for name in list(sys.modules):
            if name == module or name.startswith(module + "."):
                del sys.modules[name]
        package, last = module.rsplit(".", 1)
        delattr(sys.modules[package], last)
