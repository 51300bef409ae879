"""A deed: one thing that happened in a game."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    # A deed as a log keeps it: the arguments of Deed.
    Stored: TypeAlias = tuple[int, int, int, int, int, int]

# The kinds of deed. Saved games hold these numbers.
HINT, HELP, FOUND, SOLVED, EVENT, PENALTY, UNDO, WRONG_CODE, WRONG_MACHINE = range(9)
BONUS, READ, FINISH, SET, TRY, SPENT, LOSE, ENDING = range(9, 17)
TYPED, UNFIRE, UNSET, GIVE_UP, LIMIT, FREE_ERRORS, TEAM, NUMBER = range(17, 25)
ENTERED, UNCHARGED, MARK = range(25, 28)  # for the debrief alone
DEALT = 40  # the variant
RESTART = 50  # of a box with a PIN, while its clock ran

# Those that the box answers at once with a message of their own.
ANSWERED = (HINT, HELP, SOLVED, PENALTY, WRONG_CODE, WRONG_MACHINE, BONUS, SPENT)


class Deed:
    def __init__(
        self, kind: int, part: int, subject: int, played: int, time: int, detail: int
    ) -> None:
        """docs/formats.md says what `part`, `subject` and `detail` are for each kind."""
        self.kind = kind
        self.part = part  # which hint, answer or ending
        self.subject = subject  # which card, lock, event, hidden object or fact
        self.played = played  # milliseconds
        self.time = time  # seconds gained, or lost if negative
        self.detail = detail
