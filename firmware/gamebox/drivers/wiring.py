"""The reference wiring, and what /wiring.json holds. The tools take both from here."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

WIRING = "/wiring.json"
VERSION = 3
REFERENCE: "dict[str, Any]" = {
    "version": 2,  # only an inverted switch needs 3
    "model": "pico",
    "display": "ssd1306",
    "address": 0x3C,
    "flip": False,
    "sda": 0,
    "scl": 1,
    "reset": None,
    "rows": (2, 3, 4, 5),
    "columns": (6, 7, 8, 9),
    "buzzer": 16,
    "acknowledges": True,
    "outputs": (),
    "inputs": (),
}


def own_pins(wiring: "dict[str, Any]") -> "list[int | None]":
    """Those of the display, the keypad and the buzzer."""
    single = [wiring[name] for name in ("sda", "scl", "reset", "buzzer")]
    return single + list(wiring["rows"]) + list(wiring["columns"])


def spare_pins() -> list[int]:
    """Those that a prop may have. A box that has lost its wiring drives the others."""
    taken = own_pins(REFERENCE)
    return [pin for pin in range(29) if pin not in taken and not 23 <= pin <= 25]
