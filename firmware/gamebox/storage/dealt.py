"""The variants played lately: a line of `id 7 3 12` for each adventure, oldest first."""

from gamebox.storage import files

NAME = "dealt"
_ADVENTURES = 10
_VARIANTS = 50


def lately(adventure: str) -> list[int]:
    for name, *numbers in _lines():
        if name == adventure.encode():
            return [int(each.decode()) for each in numbers if each.isdigit()]
    return []


def note(adventure: str, variant: int) -> None:
    numbers = [each for each in lately(adventure) if each != variant][1 - _VARIANTS :] + [variant]
    line = " ".join([adventure] + [str(each) for each in numbers]).encode()
    others = [b" ".join(each) for each in _lines() if each[0] != adventure.encode()]
    files.write(NAME, b"\n".join(others[1 - _ADVENTURES :] + [line]))


def _lines() -> list[list[bytes]]:
    return [line.split(b" ") for line in files.read_or(NAME, b"").split(b"\n") if line]
