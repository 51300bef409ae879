"""A deed: one thing that happened in a game."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    # A deed as a log keeps it: the arguments of Deed.
    Stored: TypeAlias = tuple[int, int, int, int, int, int]

# The kinds of deed. Saved games hold these numbers.
HINT, HELP, FOUND, SOLVED, EVENT, PENALTY, UNDO, WRONG_CODE, WRONG_MACHINE = range(9)
BONUS, READ, FINISH, SET, TRY, SPENT, LOSE, ENDING = range(9, 17)


class Deed:
    def __init__(
        self, kind: int, part: int, subject: int, played: int, time: int, detail: int
    ) -> None:
        """No kind needs two of `counts`, `wins` and `fingerprint`, so a log keeps one `detail`."""
        self.kind = kind
        self.part = part  # which hint, answer or ending
        self.subject = subject  # which card, lock, event, hidden object or fact
        self.played = played  # milliseconds
        self.time = time  # seconds gained, or lost if negative
        self.counts = detail if kind == HINT else 0
        self.wins = detail if kind in (SOLVED, EVENT) else 0
        self.fingerprint = detail if kind in (WRONG_CODE, WRONG_MACHINE, BONUS) else 0

    def stored(self) -> "Stored":
        detail = self.counts | self.wins | self.fingerprint
        return self.kind, self.part, self.subject, self.played, self.time, detail

    def __getitem__(self, index: int) -> int:
        """It can stand wherever its stored form does."""
        return self.stored()[index]
