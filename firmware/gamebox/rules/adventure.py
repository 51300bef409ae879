"""An adventure as the rules see it: small records, looked up one at a time.

A fact is a lock solved, an event fired or a flag set, numbered in that order. Times are seconds.
A picture or a tune is the number of its blob, or 0.
"""

from gamebox.rules.fields import fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gamebox.rules.fields import Record, Words

# The kinds of record.
TERMS, STORY, CODES, CARD, LOCK, EVENT, HIDDEN, BLOB, NAME = range(9)
SPARE, VARIANT = 30, 31  # which only a table sees. They come after all the others
# The subjects of STORY.
INTRO, OUTRO, OUTRO_LATE, DECK, OTHER_OUTROS, OTHER_OUTROS_LATE, FLAGS = range(7)

# An outcome's `wrong`, unless it is a right answer.
NEAR_MISS, FREE_MISS = 1, 2

NO_LOCK = -1
LARGEST_CARD = 9999


class Terms:
    """What holds for the whole adventure."""

    def __init__(self, record: "Record") -> None:
        field = fields(record)
        self.limit: int = field(3600)
        self.button_penalty: int = field(0)
        self.code_penalty: int = field(0)
        self.machine_penalty: int = field(0)
        self.late_marks: list[int] = field([])
        self.hint_marks: list[int] = field([])
        self.code_lengths: list[int] = field([])
        self.card_digits: int = field(4)
        self.has_win: int = field(0)
        self.locks: int = field(0)
        self.hidden_objects: int = field(0)
        self.code_buckets: int = field(1)
        self.triggers: list[Record] = field([])  # a Trigger for each event
        self.flags: int = field(0)
        self.inputs: list[int] = field([])  # the flags that a switch sets, as facts
        self.wait: int = field(0)
        self.puzzles: int = field(0)  # none in a deck
        self.needs: bytes = field(b"")  # pairs of a puzzle and a fact that it waits for

    def first_flag(self) -> int:
        return self.locks + len(self.triggers)


class Trigger:
    """When an event fires, and what it does to the game. Its words are a record of their own."""

    def __init__(self, record: "Record") -> None:
        field = fields(record)
        self.by_clock: int = field(0)  # whether `seconds` is time left, and not time played
        self.seconds: int = field(0)
        self.after: list[int] = field([])
        self.unless: list[int] = field([])
        self.time: int = field(0)
        self.win: int = field(0)
        self.lose: int = field(0)
        self.sets: list[int] = field([])


class Outcome:
    def __init__(self, record: "Record") -> None:
        field = fields(record)
        self.say: Words = field("")
        self.reveals: str = field("")
        self.discards: str = field("")
        self.gives: list[int] = field([])  # nothing, or: is it blue, and its value
        self.time: int = field(0)
        self.wrong: int = field(0)
        self.win: int = field(0)
        self.tune: int = field(0)
        self.picture: int = field(0)
        self.lose: int = field(0)
        self.sets: list[int] = field([])
        self.after: list[int] = field([])
        self.unless: list[int] = field([])

    def fits(self, facts: bytearray) -> bool:
        return all(facts[each] for each in self.after) and not any(
            facts[each] for each in self.unless
        )

    def is_silent(self) -> bool:
        told = self.say or self.reveals or self.discards or self.gives or self.time or self.lose
        return not (told or self.tune or self.picture)


class Hint:
    def __init__(self, record: "Record") -> None:
        field = fields(record)
        self.say: Words = field("")
        self.free: int = field(0)
        self.until: list[int] = field([])
        self.after: list[int] = field([])
        self.time: int = field(0)
        self.at: int = field(0)


class Card:
    def __init__(self, record: "Record") -> None:
        field = fields(record)
        self.lock: int = field(NO_LOCK)
        self.hints: list[Record] = field([])
        self.solution: Words = field("")
        self.answer: Words = field("")  # of its machine, where the author wrote no solution

    def hint(self, part: int) -> Hint:
        return Hint(self.hints[part])


class Answer:
    """One with several outcomes is listed once for each, in the order of choosing."""

    def __init__(self, record: "Record") -> None:
        field = fields(record)
        self.entries: list[bytes] = field([])
        self.outcome: Record = field([])


class Lock:
    """A code card or a machine."""

    def __init__(self, index: int, record: "Record") -> None:
        field = fields(record)
        self.label: str = field("")
        self.kind: str = field("code")  # or the name of its logic and its screen
        self.after: list[int] = field([])
        self.not_yet: Words = field("")
        self.otherwise: Words = field("")
        self.prompt: Words = field("")
        self.picture: int = field(0)
        self.tune: int = field(0)
        self.parts: Record = field([])  # a record that its kind declares
        self.answers: list[Record] = field([])
        self.tries: int = field(0)  # with tries, the last answer is what happens once all are spent
        self.is_choice: int = field(0)  # a decision, which is not called right
        self.index = index

    def answer(self, entry: bytes, facts: bytearray) -> int:
        """Which of its answers this entry is, or -1."""
        for index, record in enumerate(self.answers):
            # Its entries come first. To make an Answer of each would take most of the time.
            if record and entry in record[0] and self.outcome(index).fits(facts):
                return index
        return -1

    def outcome(self, answer: int) -> Outcome:
        return Outcome(Answer(self.answers[answer]).outcome)


class HiddenObject:
    def __init__(self, record: "Record") -> None:
        field = fields(record)
        self.on: str = field("")
        self.card: str = field("")
        self.say: Words = field("")
        self.due: int = field(0)
        self.needs: list[list[int]] = field([])  # within reach once any one set of facts holds
        self.proved_by: list[int] = field([])


class Flag:
    def __init__(self, record: "Record") -> None:
        field = fields(record)
        self.name: str = field("")
        self.label: Words = field("")  # of an input, for the menu


class Name:
    """What the author calls a lock."""

    def __init__(self, record: "Record") -> None:
        field = fields(record)
        self.name: str = field("")  # of the puzzle or the card, as players see it
        self.key: str = field("")  # in the source: Garden shed, 35, A or $safe
        self.number: int = field(0)  # the subject of its hints


class Adventure:
    """With only its terms, this is the plain timer. A table adds the other records."""

    def __init__(self, terms: Terms) -> None:
        self.terms = terms

    def find(self, kind: int, subject: int) -> "Any":
        return None

    def text(self, words: "Words") -> str:
        text: str = words if isinstance(words, str) else self.find(BLOB, words)
        return text

    def card(self, number: int) -> Card:
        record = self.find(CARD, number) if number <= LARGEST_CARD else None
        return Card(record or [])

    def lock(self, index: int) -> Lock:
        return Lock(index, self.find(LOCK, index))

    def name(self, lock: int) -> Name:
        """Empty in a table that was built before 1.2."""
        return Name(self.find(NAME, lock) or [])

    def locks_with_code(self, code: bytes) -> list[int]:
        """In file order."""
        bucket = self.find(CODES, int(code.decode()) % self.terms.code_buckets)
        return [lock for known, lock in bucket or () if known == code]

    def event(self, index: int) -> Outcome:
        return Outcome(self.find(EVENT, index))

    def hidden(self, index: int) -> HiddenObject:
        return HiddenObject(self.find(HIDDEN, index))

    def outros(self, late: bool) -> list[Outcome]:
        """In the order of choosing. The last fits any game."""
        last = self.find(STORY, OUTRO_LATE if late else OUTRO)
        others = self.find(STORY, OTHER_OUTROS_LATE if late else OTHER_OUTROS) or []
        return [Outcome(record) for record in others + [last]] if last else []

    def flags(self) -> list[Flag]:
        """The first is the fact `terms.first_flag()`."""
        return [Flag(record) for record in self.find(STORY, FLAGS) or ()]


def plain_terms(limit: int, penalty: int) -> Terms:
    terms = Terms([])
    terms.limit, terms.button_penalty = limit, penalty
    terms.late_marks = [limit, limit * 5 // 4, limit * 3 // 2]
    return terms
