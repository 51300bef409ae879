"""The Unix port of MicroPython: the current release, with real littlefs."""

import os
from pathlib import Path

from host_tests.rigs.cache import CACHE, not_provided
from host_tests.rigs.programs import from_conda_forge

VERSION = "1.29"
_PREFIX = CACHE / f"micropython-{VERSION}"


def micropython() -> Path:
    """The program. ESCAPEMENT_MICROPYTHON may name a build of your own."""
    program = Path(os.environ.get("ESCAPEMENT_MICROPYTHON", _PREFIX / "bin" / "micropython"))
    if not program.is_file():
        raise not_provided(f"The Unix port of MicroPython ({program})")
    return program


def provide():
    from_conda_forge(f"micropython={VERSION}", _PREFIX)
