"""Whether results will soon go that nobody has collected. It is small, since a new game asks."""

from gamebox.storage import files

# Each holds the number of a game: the last that was saved elsewhere, and the last that goes soon.
COLLECTED, EXPIRING = "collected", "expiring"


def is_near() -> bool:
    return _game(EXPIRING) > _game(COLLECTED)


def note(last: int) -> None:
    if not last:
        files.remove(EXPIRING)
    elif last != _game(EXPIRING):
        files.write(EXPIRING, str(last).encode())


def _game(name: str) -> int:
    number = files.read_or(name, b"")
    return int(number.decode()) if number.isdigit() else 0
