"""What the box knows of a card: its hints, and the keys that make it a lock."""

from dataclasses import replace

from escapement.adventure.machines import kind_of
from escapement.adventure.model import Card, Hint, Outcome
from escapement.adventure.notation import limits, prose, shapes
from escapement.adventure.notation.durations import parse_time_change
from escapement.adventure.notation.keys import SAY, Either, Fields, Group, Key, Keys, ListOf
from escapement.adventure.notation.tree import Node, Scalar
from escapement.adventure.notation.values import Reading
from escapement.adventure.source.machines import MACHINE, read_machine
from escapement.adventure.source.outcomes import ANSWERS, SPENT, read_answers, read_spent
from escapement.findings import ALLOWABLE


def with_lock(reading: Reading, fields: Fields, card: Card) -> Card:
    """The card, with all that the keys of LOCK say."""
    card = replace(card, **fields.values("hints", "solution", "after", "not_yet", "otherwise"))
    card = replace(card, allows=fields.read("allows") or ())
    machine_node, answers_node = fields["machine"], fields["answers"]
    machine = fields.read("machine")
    on_the_box = machine is not None and kind_of(machine).takes_answers
    if answers_node is None:
        if on_the_box and fields.sound:
            message = "This machine has no `answers`. Add them, or `answers: {}` for a decoy."
            reading.error(fields.lines["machine"], message)
        for key in ("after", "not_yet", "otherwise", "tries", "spent"):
            # The box holds back the clue of a machine that is worked on its card.
            does_something = machine is not None and key in ("after", "not_yet")
            if key in fields and fields.sound and not on_the_box and not does_something:
                message = f"`{key}` does nothing on a card without `answers`. Remove it."
                reading.note("warning", fields.lines[key], message)
        return replace(card, machine=machine)
    if machine and not on_the_box:
        message = "A machine of type `card` is worked without the box. Use `gives`, not `answers`."
        if reading.is_trail:
            message = "A trail's puzzles are answered on the box. Choose another `type`."
        reading.error(fields.lines["answers"], message)
    answers = read_answers(reading, answers_node, machine, on_the_box or not machine_node)
    lock = _with_tries(reading, fields, replace(card, machine=machine, answers=answers))
    return kind_of(machine).finish(reading, lock)


def _with_tries(reading: Reading, fields: Fields, card: Card) -> Card:
    if "tries" not in fields:
        if "spent" in fields:
            reading.error(fields.lines["spent"], "`spent` needs `tries`. Add it, as in `tries: 3`.")
        return card
    tries = fields.read("tries") or 1
    spent = fields.read("spent") or Outcome(lose=True, line=fields.lines["tries"])
    return replace(card, tries=tries, spent=spent)


def _hints(reading: Reading, node: Node | None) -> tuple[Hint, ...]:
    if node and (doubt := prose.split_sentence(node)):
        reading.note(doubt[0], node, doubt[1])
    if isinstance(node, Scalar) and not node.text:
        reading.text(node, "hint")  # `hints: #12 is the key` is all comment
    hints = []
    for index, each in enumerate(_HINTS.nodes(reading, node), 1):
        fields = _A_HINT.read(reading, each)
        say = fields["say"]
        if isinstance(say, Scalar) and not say.text.strip():
            reading.error(say, "This hint is empty. Write it, in quotes if it starts with #.")
        text = fields.read("say", role=f"hint {index}")
        hints.append(Hint(text, **fields.values("until", "after", "time", "free", "at")))
    return tuple(hints)


def _cost(text: str) -> int:
    if (time := parse_time_change(text)) > 0:
        raise ValueError(f"A hint can cost time, and not gain it. Write `-{text.lstrip('+')}`.")
    return time


_HINT: Keys = {
    "say": SAY._replace(required="Look up."),
    "free": Key(shapes.Flag(), "True if it does not count as a hint."),
    "until": Key(shapes.Locks(), "Locks or flags that make it pointless, so that it is skipped."),
    "after": Key(shapes.Locks(), "Locks and flags until which it is held back."),
    "time": Key(shapes.Duration(_cost), "What it costs: -2:00. The box asks first.", default="0s"),
    "at": Key(shapes.Duration(), "Held back until its lock has been open so long.", default="0s"),
}
_A_HINT = Group("a hint", _HINT)
_HINTS = ListOf(Either(shapes.Words(), _A_HINT), limits.HINTS, "hints")
LOCK: Keys = {
    "hints": Key(_HINTS, "From the gentlest to the plainest.", reader=_hints),
    "solution": Key(shapes.Words("solution"), "Given after the hints."),
    "answers": Key(ANSWERS, "Makes it a lock: each answer with its outcome. {} is a decoy."),
    "machine": Key(MACHINE, "How its answer is entered, if not as a code.", reader=read_machine),
    "after": Key(shapes.Locks(), "Locks to solve, and flags to set, before this one can be tried."),
    "not_yet": Key(shapes.Words("when tried too early"), "What the box says until then."),
    "otherwise": Key(shapes.Words("after any other answer"), "Said to any other answer."),
    "tries": Key(shapes.Number(1, limits.TRIES), "How many wrong answers it takes until `spent`."),
    "spent": Key(SPENT, "What its last wrong try also does. Default: lose.", reader=read_spent),
    "allows": Key(ListOf(shapes.Choice(ALLOWABLE)), "Errors of the check that you accept here."),
}
