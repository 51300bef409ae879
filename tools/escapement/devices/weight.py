"""How much of the box's memory a device takes while it is open."""

from escapement.devices import limits
from escapement.devices.design import Design
from escapement.devices.program import Program

_FRAME, _WORD = 48, 40  # bytes of MicroPython's own objects


def too_heavy(design: Design, program: Program, sprite_bytes: int) -> str:
    """What to tell the author, if anything."""
    frames = sum(each.frames[0] * each.frames[1] for each in design.sprites)
    parts = {
        "rules": len(program.code),
        "numbers": len(program.cells),
        "sprites": sprite_bytes + _FRAME * frames,
        "words": _WORD * len(design.words),
    }
    if sum(parts.values()) <= limits.MEMORY:
        return ""
    told = ", ".join(f"{name} {size:,}" for name, size in parts.items() if size)
    return (
        f"This device takes {sum(parts.values()):,} bytes of the box's memory: {told}. "
        f"The limit is {limits.MEMORY:,}. Make the largest part smaller."
    )
