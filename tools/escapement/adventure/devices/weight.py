"""How much of the box's memory a device takes while it is open."""

from escapement.adventure.devices import limits
from escapement.adventure.devices.design import Design
from escapement.adventure.devices.program import Program
from escapement.findings import Severity

_FRAME, _WORD = 48, 40  # bytes of MicroPython's own objects


def too_heavy(design: Design, program: Program, sprite_bytes: int) -> tuple[Severity, str] | None:
    """What to tell the author, if anything."""
    frames = sum(each.frames[0] * each.frames[1] for each in design.sprites)
    parts = {
        "rules": len(program.code),
        "numbers": len(program.cells),
        "sprites": sprite_bytes + _FRAME * frames,
        "words": _WORD * len(design.words),
    }
    whole = sum(parts.values())
    told = ", ".join(f"{name} {size:,}" for name, size in parts.items() if size)
    takes = f"This device takes {whole:,} bytes of the box's memory: {told}."
    remedy = "Make the largest part smaller."
    if whole > limits.MEMORY:
        return "error", f"{takes} The limit is {limits.MEMORY:,}. {remedy}"
    if whole > limits.MEMORY_OF_A_PICO_W:
        risk = f"Past {limits.MEMORY_OF_A_PICO_W:,}, a Pico W may be unable to open it."
        return "warning", f"{takes} {risk} {remedy}"
    return None
