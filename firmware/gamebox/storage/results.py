"""The latest results, oldest first: a line of text for each. docs/formats.md has the fields."""

from gamebox.storage import files, volumes

NAME = "results"  # of the volumes, and of the one file that 1.1 kept
_VOLUME = 50  # games
_VOLUMES = 5  # so 200 are left when the oldest goes
_NOTICE = 10  # games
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
    "variant",  # or 0
    "restarts",
    "mark",  # with its number, it tells this game from those of other boxes
    "revision",  # of two results of one game, the higher counts
)
_MARK = 1 + NUMBERS.index("mark")


class Kept:
    def __init__(self, adventure: str, numbers: dict[str, int]) -> None:
        """The plain timer's id is `.timer`."""
        self.adventure = adventure
        self.numbers = {name: numbers.get(name, 0) for name in NUMBERS}

    def line(self) -> str:
        return " ".join([self.adventure] + [str(self.numbers[name]) for name in NUMBERS])


def parse(line: bytes) -> Kept:
    """Raises ValueError."""
    adventure, *values = line.decode().split(" ")
    kept = Kept(adventure, dict(zip(NUMBERS, map(int, values))))
    if not WON <= kept.numbers["ending"] <= GIVEN_UP:
        raise ValueError
    return kept


def shelf() -> list[str]:
    """The files that hold results, oldest first."""
    return [NAME] + [volumes.name_of(NAME, first) for first in volumes.firsts(NAME)]


def lines(name: str) -> list[bytes]:
    """The latest of each game in one file. Left unparsed, which spares time and heap."""
    held = files.read_or(NAME, b"").split(b"\n") if name == NAME else volumes.short_lines(name)
    places: dict[tuple[int, bytes], int] = {}
    found: list[bytes] = []
    for line in held:
        if _number_of(line):
            fields = line.split(b" ")
            # Two pages side by side may give one number to two games.
            game = _number_of(line), fields[_MARK] if len(fields) > _MARK else line
            at = places.setdefault(game, len(found))
            found[at : at + 1] = [line]
    return found


def next_number() -> int:
    firsts, last = volumes.firsts(NAME), 0
    if firsts:  # a line at a time: a game's end has no room for a whole volume
        for line in volumes.short_lines(shelf()[-1]):
            last = max(last, _number_of(line))
    last = last or max([0] + [_number_of(line) for line in lines(NAME)])
    return max(firsts + [last + 1])


def keep(result: Kept) -> bool:
    """It takes the place of an earlier result of the same game. False if the box is full."""
    game, line = result.numbers["game"], result.line()
    name = volumes.name_of(NAME, game - (game - 1) % _VOLUME)
    if not volumes.holds(name, "\n%s " % line) and not volumes.append(name, [[line]]):
        return False
    former = lines(NAME)
    if former and line.encode().startswith(former[-1] + b" "):  # it was still saved at the update
        files.write(NAME, b"\n".join(former[:-1]))
    held = shelf()
    if len(held) > 1 + _VOLUMES:
        for old in held[:-_VOLUMES]:
            files.remove(old)
    return True


def last_to_go_soon() -> int:
    """The number of a game, or 0."""
    firsts = volumes.firsts(NAME)
    if len(firsts) < _VOLUMES or next_number() < firsts[-1] + _VOLUME - _NOTICE:
        return 0
    return firsts[1] - 1


def _number_of(line: bytes) -> int:
    """0 if it has none."""
    fields = line.split(b" ", 2)
    return int(fields[1].decode()) if len(fields) > 1 and fields[1].isdigit() else 0
