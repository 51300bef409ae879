"""What the computer must know of a kind of machine: how to read, compile, word and key it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

from escapement.adventure.machines.stock import BareStock, Stock
from escapement.adventure.model import Adventure, Answer, Card, Machine, Text
from escapement.adventure.notation.keys import Fields, Keys
from escapement.adventure.notation.tree import Node
from escapement.adventure.notation.values import Reading
from escapement.adventure.records import Value
from escapement.findings import Finding
from gamebox.machines.logic import Logic

CODE = Machine("code")
"""Stands in for the machine of a code card, which has none."""


@dataclass(frozen=True)
class Way:
    """How players get a lock to give one of its answers."""

    answer: int
    """Its index in the card's answers."""
    steps: str
    """What follows `machine 27` in a script."""
    after: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    """Flags that must be set for these steps to work, and flags that must not be."""
    past: tuple[int, ...] = ()
    """Answers that are given on the way."""
    unproved: bool = False
    """It may happen, but no steps are known that players could count on."""


class Kind:
    name: ClassVar[str]
    """Its `type` in a source."""
    keys: ClassVar[Keys] = {}
    """Its own keys, beside those that every machine has."""
    answer_keys: ClassVar[Keys] = {}
    """Its own keys in an answer."""
    logic: ClassVar[type[Logic]] = Logic
    takes_answers: ClassVar[bool] = True
    can_be_empty: ClassVar[bool] = True
    """False if it always stands at some answer, as wheels do."""
    verb: ClassVar[str] = "enter"

    @property
    def plays_as(self) -> str:
        """The screen that plays it on the box."""
        return self.name

    # Reading

    def read(self, reading: Reading, fields: Fields, machine: Machine) -> Machine | None:
        """Adds its own keys. None if it is too broken for its answers to be understood."""
        return machine

    def entry(self, machine: Machine, typed: str) -> bytes:
        """An answer as the box compares it. Raises ValueError with a remedy."""
        raise NotImplementedError

    def read_entry(
        self, reading: Reading, machine: Machine, node: Node
    ) -> tuple[bytes, Text] | None:
        """One spelling of an answer: its entry, and how it is written in this language."""
        source = reading.typed(node)
        if source is None:
            return None
        typed = self.translate_answer(reading, node, source) if source else source
        text = Text(reading.names.fill(typed, stand_ins=True), typed.file, typed.line)
        if typed is source and machine.source_labels:
            return self.follow_labels(reading, machine, text)
        entry = reading.parsed(text, lambda words: self.parse(machine, words))
        return None if entry is None else (entry, text)

    def translate_answer(self, reading: Reading, node: Node, source: Text) -> Text:
        role = "an answer; leave empty unless it changes"
        return reading.translated(source, role, False, answer_context(reading))

    def follow_labels(
        self, reading: Reading, machine: Machine, text: Text
    ) -> tuple[bytes, Text] | None:
        """For a kind that sets `source_labels`: the same answer, in the translated labels."""
        raise NotImplementedError

    def read_answer(
        self, reading: Reading, machine: Machine, fields: Fields, answer: Answer
    ) -> Answer:
        """Adds its `answer_keys`."""
        return answer

    def finish(self, reading: Reading, card: Card) -> Card:
        """Called once the card's answers are read."""
        return card

    def parse(self, machine: Machine, text: str) -> bytes:
        if not text.strip():
            raise ValueError("This answer is empty, and the box takes no empty entry. Fill it in.")
        return self.entry(machine, text.strip())

    # Compiling

    def parts(self, stock: Stock, card: Card) -> Value:
        """The record that its logic and its screen are made from."""
        return []

    def needs_version_3(self, card: Card) -> bool:
        """Whether the firmware of 1.1 could not play it."""
        return False

    def logic_for(self, card: Card) -> Any:
        """The logic that the box runs, without words or pictures."""
        parts: Any = self.parts(BareStock(), card)
        return self.logic(parts)

    # Checking and wording

    def reads(self, machine: Machine) -> tuple[str, ...]:
        """The flags that it depends on."""
        return ()

    def ways(self, card: Card) -> Iterable[Way]:
        """An answer that has none can never be given."""
        answers = enumerate(card.answers or ())
        return [Way(index, " ".join(answer.typed.split())) for index, answer in answers]

    def guesses(self, card: Card) -> Iterator[str]:
        """Steps that enter something that is none of its answers, each a different mistake."""
        taken = {entry for answer in card.answers or () for entry in answer.entries}
        machine = machine_of(card)
        return (typed for typed in self.entries(card) if self.entry(machine, typed) not in taken)

    def may_miss(self, card: Card) -> bool:
        """Whether something that is none of its answers might be entered."""
        return next(self.guesses(card), None) is not None

    def seconds(self, card: Card, steps: str) -> int:
        """How long these steps take, however quick the players are."""
        return 0

    def entries(self, card: Card) -> Iterator[str]:
        """Different things that can be entered, as an answer is written. There may be no end."""
        return iter(())

    def findings(self, adventure: Adventure, card: Card) -> Iterable[Finding]:
        return ()

    def instruction(self, card: Card, way: Way) -> str:
        """It completes "Open the machine and ..."."""
        return f"{self.verb} {way.steps}"

    def solution(self, card: Card, way: Way) -> str:
        """For the box's list of solutions, so with no words but the adventure's own."""
        return way.steps

    # Keying

    def script_keys(self, card: Card, steps: str) -> str:
        """What to press once it is open and reset. `.` is a tick. Raises ValueError."""
        if not steps and not self.can_be_empty:
            return ""
        entry = self.parse(machine_of(card), steps) if steps else b""
        keys = self.keys_for(self.logic_for(card), entry)
        # The box judges no machine that is untouched, so its first position takes an idle key.
        return (keys or ("" if self.can_be_empty else "1")) + "#"

    def keys_for(self, logic: Any, entry: bytes) -> str:
        """The keys that take its logic from the start to this entry."""
        raise NotImplementedError


def machine_of(card: Card) -> Machine:
    return card.machine or CODE


def answer_context(reading: Reading) -> str:
    return f"answer to {reading.card}" if reading.card else "answer"


def steps_round(start: int, end: int, count: int, back_and_forth: str) -> str:
    """The shorter way round a ring."""
    forth = (end - start) % count
    return back_and_forth[1] * forth if 2 * forth <= count else back_and_forth[0] * (count - forth)
