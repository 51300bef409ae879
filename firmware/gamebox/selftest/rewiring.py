"""Finds out how the parts are really plugged in, and tells the drivers and /wiring.json."""

import json

from gamebox.drivers.keypad import KEYS, Keypad
from gamebox.drivers.wiring import WIRING
from gamebox.storage import files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.drivers.board import Board

CONTROLLERS = ("ssd1306", "sh1106", "ssd1309")


def read_backwards(board: "Board", key: str) -> str:
    """What 1 or 2 reads as with the plug the wrong way round, which swaps rows and columns."""
    last_column = len(board.wiring["columns"]) - 1
    return KEYS[last_column - KEYS[0].index(key)][last_column]


def turn_keypad(board: "Board") -> None:
    wiring = board.wiring
    pins = list(reversed(list(wiring["rows"]) + list(wiring["columns"])))
    wiring["rows"], wiring["columns"] = pins[:4], pins[4:]
    board.keypad.stop()
    board.keypad = Keypad(wiring["rows"], wiring["columns"])


def change_display(board: "Board", setting: str, value: object) -> None:
    wiring = board.wiring
    wiring[setting] = value
    board.oled.drive(wiring["address"], wiring["display"], wiring["flip"])
    board.oled.show()


def find_display(board: "Board") -> bool:
    """Tries both addresses that a display can have. The wiring is left with one that answers."""
    board.oled.tend()
    for _other in range(2):
        if not board.oled.present:
            change_display(board, "address", board.wiring["address"] ^ 1)
    return board.oled.present


def remember(board: "Board") -> bool:
    """False if the flash would not take it."""
    try:
        files.replace_at(WIRING, json.dumps(board.wiring).encode())
    except OSError:
        return False
    return True
