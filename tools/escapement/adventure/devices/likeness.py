"""Finds a value that a rule hardly looks at, such as a timer that it only compares with its end."""

from array import array

from escapement.adventure.devices.program import Program
from gamebox.devices import interpreter as op


def hardly_read(program: Program, rule: int) -> tuple[int, set[int]] | None:
    """The cell of the widest such value, and the only numbers that the rule can tell it from."""
    code = list(zip(*program.works().columns, strict=True))
    numbers, lows, highs = array("i", program.cells), program.lows, program.highs
    changing = {to for operation, to, _, _ in code if operation >= op.ADD}
    changing.update(range(len(lows) + len(program.flags)))
    alone = [isinstance(each.start, int) for each in program.state for _ in each.starts]
    told: dict[int, set[int]] = {cell: set() for cell in program.touched[rule] if alone[cell]}
    at = program.entries[rule]
    end = min((entry for entry in program.entries if entry > at), default=len(code))
    while at < end:
        operation, to, left, right = code[at]
        at += 2 if operation == op.CALL else 1  # the search listens to no call
        if operation == op.PUT:
            told.pop(to, None)
        for cell, other in () if operation == op.CALL else ((left, right), (right, left)):
            if operation <= op.SKIP_IF_UNEQUAL and cell in told and other not in changing:
                told[cell].add(numbers[other])
            else:
                told.pop(cell, None)
    return max(told.items(), key=lambda each: highs[each[0]] - lows[each[0]], default=None)
