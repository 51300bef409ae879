"""An adventure as the tools see it, once its source has been read.

Cards are referred to by id: `35` (no leading zeros), `A` or `P1` (upper case), `$key` (lower
case). A reference to a `$` card by its chosen number is resolved to its id. A flag goes by its
name, in lower case, and may stand in any `after`, `unless` or `until`. Durations are seconds.

A trail's puzzles are cards too, each a lock with a machine, whose `prompt` is the question. The id
is the name as the source writes it, `name` is what players see, and `number` counts from 1.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, Self

from escapement.adventure.face_model import Face

Color = Literal["red", "blue"]


class Text(str):
    """An author's words, with `$key` already replaced, and the place where they were typed."""

    file: Path
    line: int

    def __new__(cls, words: str = "", file: Path = Path(), line: int = 0) -> Self:
        text = super().__new__(cls, words)
        text.file = file
        text.line = line
        return text


NO_TEXT = Text()


@dataclass(frozen=True)
class Art:
    """An image that exists inside the adventure's folder."""

    path: Path
    line: int = 0


@dataclass(frozen=True)
class Modifier:
    color: Color
    value: int


@dataclass(frozen=True)
class Sum:
    """One `from`. A term is a number, or the id of a `$` card: what it gives, else its number.

    A letter, or a count of terms other than two, is kept for the checker to report.
    """

    terms: tuple[int | str, ...]
    line: int = 0


@dataclass(frozen=True)
class Outcome:
    say: Text = NO_TEXT
    reveals: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()
    gives: Modifier | None = None
    time: int | None = None
    """Gained if positive, lost if negative; None where the source names no time."""
    wrong: bool = False
    win: bool = False
    tune: Text = NO_TEXT
    picture: Art | None = None
    line: int = 0
    lose: bool = False
    sets: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    """In a list of outcomes, the first whose `after` and `unless` fit is used."""


@dataclass(frozen=True)
class Answer:
    typed: Text
    """As the author wrote it, which is also how a script enters it (a panel's aside)."""
    entries: tuple[bytes, ...]
    """What the box compares, for the answer and then each `also`.

    code, number: the ASCII digits. grid: the cells that are on, from 1, ascending. dials: the
    index of each wheel's symbol. sequence: the index of each button. panel: the screen's index.
    word: its letters and digits in upper case, without accents, as UTF-8.
    """
    outcomes: tuple[Outcome, ...]
    """In the order of choosing. The last has no conditions."""
    line: int = 0
    parts: Any = None
    """What its kind of machine read from its own keys."""

    @property
    def leads_on(self) -> bool:
        return any(not (outcome.wrong or outcome.lose) for outcome in self.outcomes)

    @property
    def is_near_miss(self) -> bool:
        """Unless an outcome with conditions fits."""
        return self.outcomes[-1].wrong


@dataclass(frozen=True)
class Event:
    outcome: Outcome
    at: int | None = None
    left: int | None = None
    after: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    line: int = 0
    ends_trail: bool = False
    """No author wrote it: it is the win that comes of solving every puzzle."""


@dataclass(frozen=True)
class Hint:
    say: Text
    free: bool = False
    until: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    time: int = 0
    """Never positive."""
    at: int = 0
    """It is held back until its lock has been open for so long."""


@dataclass(frozen=True)
class Hidden:
    card: str
    """The card whose number is hidden."""
    say: Text = NO_TEXT
    at: int | None = None
    after: tuple[str, ...] = ()
    line: int = 0


@dataclass(frozen=True)
class Machine:
    type: str
    """The name of a kind in escapement.adventure.machines."""
    prompt: Text = NO_TEXT
    picture: Art | None = None
    tune: Text = NO_TEXT
    line: int = 0
    source_labels: tuple[str, ...] = ()
    """In a translation, the symbols or buttons as the source has them: scripts may use either."""
    parts: Any = None
    """What its kind read from its own keys. Only that kind looks inside."""
    choice: bool = False


@dataclass(frozen=True)
class Mark:
    """Where another card's number is printed on this card's art."""

    card: str
    x: float
    y: float
    """Of its centre, in per cent of the art's width and height, from the top left."""
    size: float | None = None
    """Height in millimetres."""
    angle: float = 0
    ink: str | None = None
    """A colour, as #rrggbb."""
    line: int = 0
    drawn: bool = False
    """The picture has the number already, so nothing is printed."""
    located: bool = True
    """A number that is drawn need not say where."""


@dataclass(frozen=True)
class Card:
    id: str
    number: int | None = None
    """What is typed on the box and added in sums: the id's own value, or the `number` key."""
    name: Text = NO_TEXT
    text: Text = NO_TEXT
    art: Art | None = None
    back: Text = NO_TEXT
    marks: tuple[Mark, ...] = ()
    words: Mapping[str, Text] = field(default_factory=dict)
    """Translatable texts that an SVG prints where it says {{name}}."""
    color: Color | None = None
    gives: Modifier | None = None
    sums: tuple[Sum, ...] = ()
    accepts: tuple[Sum, ...] = ()
    """Accidental sums to this card that the author has accepted."""
    shows: tuple[str, ...] = ()
    leads_to: tuple[str, ...] = ()
    hides: tuple[Hidden, ...] = ()
    discards: tuple[str, ...] = ()
    clues: tuple[str, ...] = ()
    penalty: bool = False
    hints: tuple[Hint, ...] = ()
    solution: Text = NO_TEXT
    answers: tuple[Answer, ...] | None = None
    """None for a card that is no lock; empty for a decoy."""
    machine: Machine | None = None
    after: tuple[str, ...] = ()
    not_yet: Text = NO_TEXT
    otherwise: Text = NO_TEXT
    line: int = 0
    lines: Mapping[str, int] = field(default_factory=dict)
    """The line of each source key that the card has."""
    face: Face = field(default_factory=Face)
    tries: int = 0
    spent: Outcome | None = None
    """With `tries`, what the last one also does. It is then never None."""
    allows: tuple[str, ...] = ()
    """The rules of the check whose errors the author accepts here."""
    is_puzzle: bool = False

    @property
    def label(self) -> str:
        """As printed on its back. A `$` card with no number yet keeps its id."""
        is_chosen = self.id[0] == "$" and self.number is not None and not self.is_puzzle
        return str(self.number) if is_chosen else self.id

    @property
    def is_lock(self) -> bool:
        return self.answers is not None

    @property
    def is_code(self) -> bool:
        return self.is_lock and self.machine is None


@dataclass(frozen=True)
class Penalties:
    button: int = 60
    code: int = 60
    machine: int = 60
    wait: int = 0
    """For so long after a charged wrong answer, that lock takes none."""


@dataclass(frozen=True)
class Dealt:
    """Which variant an adventure is."""

    number: int
    count: int
    faces_vary: bool
    """If so, each variant has a deck of its own."""
    values: Mapping[str, str]
    """By name, as the source's texts show them."""
    intro_varies: bool = False


@dataclass(frozen=True)
class Adventure:
    file: Path
    id: str
    title: Text
    cards: Mapping[str, Card]
    """By id, in file order."""
    limit: int = 3600
    language: str = "en"
    difficulty: int = 1
    intro: Text = NO_TEXT
    outros: tuple[Outcome, ...] = ()
    """In the order of choosing. The last has no conditions."""
    late_outros: tuple[Outcome, ...] = ()
    """The same as `outros`, unless the source has an `outro_late`."""
    penalties: Penalties = Penalties()
    late_marks: tuple[int, ...] = ()
    hint_marks: tuple[int, ...] = ()
    """Both kinds of mark have their defaults filled in."""
    events: tuple[Event, ...] = ()
    answers: tuple[Answer, ...] = ()
    start: tuple[str, ...] = ()
    lines: Mapping[str, int] = field(default_factory=dict)
    """The line of each top-level key."""
    translations: Mapping[str, "Adventure"] = field(default_factory=dict)
    """By language: the same cards, hints, answers and events, in the same order."""
    flags: tuple[str, ...] = ()
    inputs: Mapping[str, Text] = field(default_factory=dict)
    """The flags that a switch sets, each with its label in the box's menu."""
    is_trail: bool = False
    variant: Dealt | None = None
    """None unless its source has variants. Their values are in all its texts and answers."""
    other_decks: tuple["Adventure", ...] = ()
    """If faces vary, the first variant that was read has the others here."""

    @property
    def variant_number(self) -> int:
        return self.variant.number if self.variant else 0

    @property
    def deck_number(self) -> int:
        """The variant that its backs bear, or 0 if one deck serves all."""
        return self.variant.number if self.variant and self.variant.faces_vary else 0

    @property
    def printed_intro(self) -> Text:
        """One that varies is left to the box, if one deck serves all."""
        left_out = self.variant and self.variant.intro_varies and not self.variant.faces_vary
        return NO_TEXT if left_out else self.intro

    @property
    def box_only(self) -> bool:
        """Whether there is no deck to follow, as in any trail."""
        return not self.start

    def label(self, card: str) -> str:
        """A box-only table may name cards that it does not list."""
        return self.cards[card].label if card in self.cards else card

    def locks(self) -> Iterator[Card]:
        return (card for card in self.cards.values() if card.is_lock)

    def outcomes(self) -> Iterator[Outcome]:
        """All that can happen before the game is over."""
        for answers in (self.answers, *(card.answers or () for card in self.cards.values())):
            yield from (outcome for answer in answers for outcome in answer.outcomes)
        yield from (card.spent for card in self.cards.values() if card.spent)
        yield from (event.outcome for event in self.events)

    def in_deck_order(self) -> list[Card]:
        """Numbers, then letters: the order of the file would give the plot away."""

        def place(card: Card) -> tuple[bool, list[str]]:
            parts = re.split(r"(\d+)", card.label)
            return not card.label.isdigit(), [
                part.zfill(9) if part.isdigit() else part for part in parts
            ]

        return sorted(self.cards.values(), key=place)

    def decks(self) -> list["Adventure"]:
        return [self, *self.other_decks]

    def editions(self) -> list["Adventure"]:
        """This adventure in each of its languages, the source's first."""
        return [self, *self.translations.values()]
