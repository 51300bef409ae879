"""Running the programs of a build."""

import subprocess
from typing import Any

from escapement.findings import Fault


class Unavailable(Fault):
    """This machine lacks something. The text says why, and what to do."""


def run(*command: object, **options: Any) -> str:
    """Runs one step, and returns what it printed."""
    words = [str(word) for word in command]
    try:
        done = subprocess.run(words, capture_output=True, text=True, **options)
    except FileNotFoundError:
        raise Unavailable(f"{words[0]} is not installed") from None
    if done.returncode:
        raise Unavailable(f"`{' '.join(words)}` failed:\n{(done.stdout + done.stderr)[-2000:]}")
    return str(done.stdout)
