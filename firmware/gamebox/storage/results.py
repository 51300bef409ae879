"""The latest results, oldest first: a line of text for each. docs/formats.md has the fields."""

from gamebox.storage import files

NAME = "results"
KEPT = 50
WON, LOST, GIVEN_UP = range(3)
# The numbers that follow the adventure's id. One that is added goes last, and reads as 0.
NUMBERS = (
    "game",  # counted from 1, over the box's life
    "team",  # or 0
    "ending",
    "stars",
    "seconds",
    "limit",  # in seconds, or 0 with no timer
    "paused",
    "hints",
    "penalties",
    "wrong_codes",
    "machine_errors",
    "adjusted",  # 1 if the host changed the time or made errors free
    "free_errors",
)


class Kept:
    def __init__(self, adventure: str, numbers: dict[str, int]) -> None:
        """The plain timer's id is `.timer`."""
        self.adventure = adventure
        self.numbers = {name: numbers.get(name, 0) for name in NUMBERS}

    def line(self) -> bytes:
        return " ".join([self.adventure] + [str(self.numbers[name]) for name in NUMBERS]).encode()


def parse(line: bytes) -> Kept:
    """Raises ValueError."""
    adventure, *values = line.decode().split(" ")
    kept = Kept(adventure, dict(zip(NUMBERS, map(int, values))))
    if not WON <= kept.numbers["ending"] <= GIVEN_UP:
        raise ValueError
    return kept


def lines() -> list[bytes]:
    """Left unparsed, since fifty results would take much time and heap."""
    return [line for line in files.read_or(NAME, b"").split(b"\n") if _number_of(line)]


def next_number() -> int:
    return max([0] + [_number_of(line) for line in lines()]) + 1


def keep(result: Kept) -> bool:
    """It takes the place of an earlier result of the same game. False if the box is full."""
    held, line = lines(), result.line()
    if line in held:
        return True
    others = [each for each in held if _number_of(each) != result.numbers["game"]]
    return files.write(NAME, b"\n".join(others[1 - KEPT :] + [line]))


def _number_of(line: bytes) -> int:
    try:
        return int(line.split(b" ", 2)[1].decode())
    except (ValueError, IndexError):
        return 0
