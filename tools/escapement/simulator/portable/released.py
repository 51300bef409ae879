"""Version 1.0 gave the player an answer's bytes, where a kind now gives it keys.

That still works for the kinds of 1.0, on MicroPython too, which has no registry of kinds.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def keys_for(kind: str, machine: "Any", entry: bytes) -> str:
    """The keys that set a machine that has just been reset to this entry."""
    logic = machine.logic
    if kind == "Grid" and not logic.keyed:
        return "".join(_to_cell(logic.size, *pair) for pair in zip(b"\1" + entry, entry))
    if kind == "Dials":
        return "6".join("8" * symbol for symbol in entry)
    if kind == "Word":
        return "".join(_taps(logic.letters, letter) for letter in entry.decode())
    if kind in ("Grid", "Sequence"):
        return "".join(str(each + (kind == "Sequence")) for each in entry)
    return entry.decode()


def keys_as_released(machine: "Any", entry: bytes) -> str:
    kind = type(machine).__name__
    sends = kind != "Panel" and (entry or kind != "Dials")
    return keys_for(kind, machine, entry) + ("#" if sends else "")


def _to_cell(size: "Any", start: int, end: int) -> str:
    down = (end - 1) // size.columns - (start - 1) // size.columns
    keys: str = "8" * (down % size.rows) + "6" * ((end - start) % size.columns)
    return keys + "5"


def _taps(keypad: list[str], letter: str) -> str:
    for key, letters in enumerate(keypad):
        if letter in letters + str(key):
            return str(key) * ((letters + str(key)).index(letter) + 1) + "1" * bool(letters)
    return ""
