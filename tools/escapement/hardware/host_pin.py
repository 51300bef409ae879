"""The host's PIN, as a computer gives it to a box."""

import json
import re

from escapement.findings import Fault
from gamebox.storage import files, settings
from gamebox.storage.settings import LONGEST_PIN, SHORTEST_PIN, pin_mark


def read_pin(text: str) -> str:
    """Its digits, of which the first may be 0."""
    if not re.fullmatch(f"[0-9]{{{SHORTEST_PIN},{LONGEST_PIN}}}", text.strip()):
        raise Fault(f"A PIN has {SHORTEST_PIN} to {LONGEST_PIN} digits, and nothing else.")
    return text.strip()


def has_pin(content: bytes) -> bool:
    """`content` is that of a box's settings."""
    return bool(values_of(content).get("pin"))


def with_pin(content: bytes, digits: str) -> bytes:
    """The whole file of those settings, with that PIN, or with none if there are no digits."""
    values = values_of(content) | {"pin": pin_mark(digits and read_pin(digits)), "wrong_pins": 0}
    return files.sealed(json.dumps(values).encode(), settings.VERSION)


def values_of(content: bytes) -> dict[str, object]:
    """As on the box, what cannot be read counts as no settings."""
    try:
        return dict(json.loads(content))
    except (ValueError, TypeError):
        return {}
