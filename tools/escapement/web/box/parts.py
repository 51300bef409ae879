"""A wiring as the page's form holds it: the fields of /wiring.json."""

from dataclasses import asdict, replace
from typing import Any

from escapement.findings import Fault
from escapement.hardware.boards.diagram import draw_wiring
from escapement.hardware.boards.models import MODELS
from escapement.hardware.boards.wires import wires
from escapement.hardware.boards.wiring import BoardOptions, Wiring, choose, read_stored
from escapement.hardware.usb.link import Trouble


def rewired(fields: dict[str, Any], change: dict[str, Any]) -> dict[str, Any]:
    """`change` has a `keypad`, or the `board` of a file."""
    wiring, _problems = read_stored(fields)
    board, _problems = read_stored(change.get("board", {}))
    boards = (
        ({name: getattr(board, name) for name in change["board"]},) if "board" in change else ()
    )
    try:
        changed = choose(wiring, MODELS["pico"], BoardOptions(boards, keypad=change.get("keypad")))
    except Fault as fault:
        raise Trouble("clash", str(fault)) from fault
    return asdict(replace(changed, model=wiring.model))


def drawn(fields: dict[str, Any]) -> dict[str, Any]:
    wiring, problems = read_stored(fields)
    if problems:
        return {"problems": [{"blamed": blamed, "why": why} for blamed, why in problems]}
    listed = [[each.part, each.terminal, each.pin, each.pin_name] for each in wires(wiring)]
    return {"problems": [], "picture": draw_wiring(wiring), "wires": listed}


def as_on(own: Wiring | None, pattern: Wiring) -> Wiring:
    """The pattern's wiring, but for what a self-test has found out about this one box."""
    if own and {*own.rows, *own.columns} == {*pattern.rows, *pattern.columns}:
        pattern = replace(pattern, rows=own.rows, columns=own.columns)
    return replace(pattern, address=own.address) if own else pattern
