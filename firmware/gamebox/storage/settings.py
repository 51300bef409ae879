"""The owner's settings. Whatever cannot be read takes its default."""

import json
from binascii import crc32

from gamebox.storage import files

VERSION = 2
LOUDEST = 4
BRIGHTEST = 4
SHORTEST_PIN, LONGEST_PIN = 4, 8
MOST_TEAMS = 999
_TEXTS = ("language", "pin")
# The largest value of each other setting.
_LARGEST = {
    "volume": LOUDEST,
    "music": 1,
    "notifications": 1,
    "timer": 1,
    "automatic": 1,
    "brightness": BRIGHTEST,
    "wrong_pins": 99,
    "team": MOST_TEAMS,
}


def pin_mark(digits: str) -> str:
    """What is stored of a PIN. It hides the digits from a glance, but not from a search."""
    return "%08x" % crc32(b"PIN " + digits.encode()) if digits else ""


class Settings:
    fixed_pin = ""  # the mark of a page that was exported with one

    def __init__(self) -> None:
        self.language = ""  # until the first start has asked
        self.volume = 3
        self.music = 1
        self.notifications = 1
        self.timer = 1
        self.automatic = 0
        self.brightness = 3
        self.pin = ""  # its mark
        self.wrong_pins = 0  # in a row
        self.team = 0  # of a box in a class set
        try:
            stored = dict(json.loads(files.read_or("settings", b"{}").decode()))
        except (ValueError, TypeError):
            return
        for name in _TEXTS:
            if isinstance(stored.get(name), str):
                setattr(self, name, stored[name])
        for name, largest in _LARGEST.items():
            value = stored.get(name)
            if isinstance(value, int) and 0 <= value <= largest:
                setattr(self, name, value)

    def pin_in_force(self) -> str:
        return self.fixed_pin or self.pin

    def save(self) -> bool:
        stored = {name: getattr(self, name) for name in tuple(_LARGEST) + _TEXTS}
        return files.write("settings", json.dumps(stored).encode(), VERSION)
