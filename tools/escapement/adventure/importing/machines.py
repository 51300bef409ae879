"""The cell that names a card's machine, such as `dials: sun, moon, star`."""

import re

from escapement.adventure.importing.columns import Fields
from escapement.adventure.notation.spelling import plain_word

_NAMES = {
    "word": "word mot wort palabra parola",
    "number": "number nombre numéro zahl nummer número",
    "dials": "dial molette cadran rad räder rueda rotella rotelle",
    "grid": "grid grille gitter raster cuadrícula griglia",
    "sequence": "sequence suite folge secuencia sequenza",
}
_KINDS = {plain_word(name): kind for kind, names in _NAMES.items() for name in names.split()}
_EXAMPLES = "`number`, `dials: 0-9`, `dials: sun, moon, star`, `grid: 3x2` or `sequence: up, down`"


def machine(text: str) -> Fields:
    """Raises ValueError with a remedy. How many wheels there are follows from the answer."""
    name, setting = re.split(r"[\s:=(]+|$", text.removesuffix(")"), maxsplit=1)
    kind = _KINDS.get(plain_word(name)) or _KINDS.get(plain_word(name).removesuffix("S"))
    labels = [each.strip() for each in re.split(r"[,;\n]", setting) if each.strip()]
    if kind == "dials":
        return {"type": kind, "symbols": labels if labels[1:] else setting or "0-9"}
    if kind == "grid" and setting:
        return {"type": kind, "size": setting}
    if kind == "sequence" and setting:
        return {"type": kind, "buttons": labels if labels[1:] else setting.split()}
    if kind in ("word", "number") and not setting:
        return {"type": kind}
    raise ValueError(f"`{text[:40]}` is not a machine. Write {_EXAMPLES}.")


def answer(machine: Fields, text: str) -> str:
    """As the source writes it, with spaces between symbols, cells or presses."""
    steps = re.sub(r"[\s,;]+", " ", text).strip()
    if machine["type"] == "dials":
        symbols = machine["symbols"]
        labels = symbols if isinstance(symbols, list) else re.split(" *[-–] *", symbols)
        if all(len(label) == 1 for label in labels):
            steps = " ".join(steps.replace(" ", ""))
        long = sorted(map(re.escape, labels), key=len, reverse=True)
        machine.setdefault("wheels", len(re.findall(rf"(?i)(?:{'|'.join(long)}|\S+)(?!\S)", steps)))
    return steps
