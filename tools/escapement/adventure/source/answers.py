"""An answer as typed, into the bytes that the box compares (see `Answer.entries`)."""

from escapement.adventure.machines import kind_of
from escapement.adventure.machines.kind import CODE
from escapement.adventure.model import Machine
from escapement.adventure.notation.spelling import fold, plain_word

__all__ = ["fold", "labels", "parse_answer", "plain_word"]


def parse_answer(machine: Machine | None, text: str) -> bytes:
    """`machine` is None for a code. Raises ValueError with a remedy."""
    return kind_of(machine).parse(machine or CODE, text)


def labels(machine: Machine) -> list[str]:
    """The names of a machine's symbols, buttons or screens, by index."""
    return [
        *(symbol.name for symbol in machine.symbols),
        *machine.buttons,
        *(screen.name for screen in machine.screens),
    ]
