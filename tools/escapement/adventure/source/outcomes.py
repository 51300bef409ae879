"""Reads what the box does in return: outcomes, the answers that lead to them, and events."""

import re
from dataclasses import replace

from escapement.adventure.machines import kind_of, kinds
from escapement.adventure.machines.kind import CODE
from escapement.adventure.model import Answer, Event, Machine, Modifier, Outcome, Text
from escapement.adventure.notation import limits, shapes
from escapement.adventure.notation.durations import parse_time_change
from escapement.adventure.notation.keys import (
    PICTURE,
    SAY,
    TUNE,
    Either,
    Fields,
    Group,
    Key,
    Keys,
    ListOf,
    Named,
)
from escapement.adventure.notation.tree import Items, Node, Pairs, Scalar
from escapement.adventure.notation.values import Reading
from escapement.adventure.source.flags import FLAGS, read_sets


def read_modifier(reading: Reading, node: Node | None) -> Modifier | None:
    def parse(text: str) -> Modifier:
        filled = reading.names.fill(text)
        if unnumbered := reading.names.mentioned(filled):
            raise ValueError(f"Give {unnumbered[0]} a `number` yourself to use it as a modifier.")
        match = re.fullmatch(r"(red|blue)\s*\+?\s*([0-9]{1,9})", filled.lower())
        if not match or int(match[2]) > limits.CARD_NUMBER:
            raise ValueError(
                f"`{text}` is not a modifier. Write red or blue and a number up to "
                f"{limits.CARD_NUMBER}, as in `blue 6`."
            )
        return Modifier("red" if match[1] == "red" else "blue", int(match[2]))

    return reading.parsed(node, parse)


_OUTCOME: Keys = {
    "say": SAY,
    "reveals": Key(shapes.Cards(), "Cards to take."),
    "discards": Key(shapes.Cards(), "Cards to discard."),
    "gives": Key(shapes.Typed(), "A number gained: red 8.", reader=read_modifier),
    "tune": TUNE,
    "picture": PICTURE,
    "time": Key(shapes.Duration(parse_time_change), "Time gained (+2:00) or lost (-30s)."),
    "win": Key(shapes.Flag(), "True ends the game."),
    "sets": Key(FLAGS, "Flags to set. They are never cleared.", reader=read_sets),
}
_LOSE = Key(shapes.Flag(), "True ends the game with this message, no outro and no stars.")
_CHOSEN: Keys = {
    "after": Key(shapes.Locks(), "In a list of outcomes: the locks and flags that this one needs."),
    "unless": Key(shapes.Locks(), "In a list of outcomes: locks or flags that rule this one out."),
}
_OUTRO = Group("an outro", {**_OUTCOME, **_CHOSEN})
_SPENT = Group(
    "`spent`", {name: key for name, key in _OUTCOME.items() if name != "win"} | {"lose": _LOSE}
)
_ALSO = ListOf(shapes.Typed(), limits.ANSWERS, "spellings")
_ANSWER: Keys = {
    **_OUTCOME,
    **_CHOSEN,
    "lose": _LOSE,
    "wrong": Key(shapes.Flag(), "True for a near miss: it costs its time, or the usual penalty."),
    "also": Key(_ALSO, "Other answers that mean the same."),
}
_OF_ANY_KIND = {name: key for kind in kinds().values() for name, key in kind.answer_keys.items()}
_OF_CARDS = ("reveals", "discards", "gives")
BESIDE_AN_ANSWER: Keys = {
    name: key
    for name, key in {**_OUTCOME, "lose": _LOSE, **_OF_ANY_KIND}.items()
    if name not in _OF_CARDS
}
"""What a puzzle's `answer` does."""
_EVENT: Keys = {
    **_OUTCOME,
    "lose": _LOSE,
    "at": Key(shapes.Duration(), "Time played since the start, or since the `after` locks."),
    "left": Key(shapes.Duration(), "Time on the clock."),
    "after": Key(shapes.Locks(), "Locks and flags that must come first."),
    "unless": Key(shapes.Locks(), "Locks or flags, any of which cancels it."),
}


def _outcomes(group: Group) -> ListOf:
    return ListOf(Either(shapes.Words(), group), limits.OUTCOMES, "outcomes")


OUTROS = _outcomes(_OUTRO)
SPENT = Either(shapes.Words(), _SPENT)
EVENTS = ListOf(Group("an event", _EVENT), limits.EVENTS, "events")
ANSWERS = Named(
    Either(_outcomes(Group("an outcome", {**_ANSWER, **_OF_ANY_KIND})), shapes.Blank()),
    "1234: It opens.",
    limits.ANSWERS,
)


def _outcome(reading: Reading, fields: Fields, role: str, line: int) -> Outcome:
    for name in _OF_CARDS if reading.is_trail else ():
        if fields.nodes.pop(name, None):
            message = f"`{name}` is for a deck, and this is a trail. Tell the players with `say`."
            reading.error(fields.lines[name], message)
    say = fields.read("say", role=role)
    effects = fields.values(*(name for name in _OUTCOME if name != "say"), "wrong", "lose")
    outcome = Outcome(say, **effects, line=line)
    if outcome.win and outcome.lose:
        reading.error(fields.lines["lose"], "This has both `win` and `lose`. Keep one.")
    return outcome


def _listed(reading: Reading, node: Node, group: Group) -> list[tuple[Fields, int]]:
    """One outcome or a list, each with its line. Texts alone in brackets are a text cut up."""
    if isinstance(node, Items) and any(isinstance(each, Pairs) for each in node.items):
        nodes = _outcomes(group).nodes(reading, node)
    else:
        nodes = [node]
    return [(group.read(reading, each), each.line) for each in nodes]


def _with_conditions(reading: Reading, fields: Fields, outcome: Outcome, last: bool) -> Outcome:
    conditional = "after" in fields or "unless" in fields
    if last and conditional:
        reading.error(
            fields.lines.get("after") or fields.lines["unless"],
            "The last outcome is for when no other fits, so it has no `after` or `unless`. Make a "
            "list, each after a dash, and end it with one that has neither. To hold back the "
            f"whole lock, put `after` on its {reading.noun}.",
        )
    elif not last and not conditional and fields.sound:
        message = "This outcome always fits, so those below it are never used."
        reading.error(outcome.line, f"{message} Give it `after` or `unless`, or move it last.")
    return replace(outcome, **fields.values(*_CHOSEN))


def read_outros(reading: Reading, node: Node | None) -> tuple[Outcome, ...]:
    """In the order of choosing."""
    listed = _listed(reading, node, _OUTRO) if node else []
    outros = []
    for index, (fields, line) in enumerate(listed, 1):
        outro = _outcome(reading, fields, "outro", line)
        if outro.time or outro.win:
            message = "An outro comes after the score, so its `time` and `win` do nothing."
            reading.note("warning", line, f"{message} Put them on the last answer.")
        outros.append(_with_conditions(reading, fields, outro, index == len(listed)))
    return tuple(outros)


def read_spent(reading: Reading, node: Node | None) -> Outcome | None:
    if node is None:
        return None
    return _outcome(reading, _SPENT.read(reading, node), "after the last try", node.line)


def read_events(reading: Reading, node: Node | None) -> tuple[Event, ...]:
    return tuple(_event(reading, each) for each in EVENTS.nodes(reading, node))


def _event(reading: Reading, node: Node) -> Event:
    fields = EVENTS.item.read(reading, node)
    if "at" in fields and "left" in fields:
        reading.error(node, "This event has both `at` and `left`. Keep one.")
    elif "at" not in fields and "left" not in fields and fields.sound:
        message = "This event needs `at` (time played) or `left` (time on the clock)."
        reading.error(node, f"{message} For at once, write `at: 0s`.")
    outcome = _outcome(reading, fields, "event", node.line)
    return Event(outcome, **fields.values("at", "left", "after", "unless"), line=node.line)


def read_answers(
    reading: Reading, node: Node, machine: Machine | None, judge: bool = True
) -> tuple[Answer, ...]:
    """Those of the card being read, or else the near misses that belong to no card.

    `judge` is False when the machine is at fault, so that its answers cannot be understood.
    """
    if not isinstance(node, Pairs):
        message = f"Put each answer on an indented line, as in `{ANSWERS.example}`"
        reading.error(node, f"{message} A decoy has `answers: {{}}`.")
        return ()
    reading.whole_texts(node)
    kind, answers = kind_of(machine), []
    # With the machine at fault, no key that some kind has is held against an answer.
    own_keys = kind.answer_keys if judge else _OF_ANY_KIND
    group = Group("an outcome", {**_ANSWER, **own_keys})
    taken: dict[bytes, Text] = {}
    for key, value in node.pairs:
        listed = _listed(reading, value, group)
        outcomes = [
            _with_conditions(reading, each, _judged(reading, each, key, line), last)
            for index, (each, line) in enumerate(listed, 1)
            for last in [index == len(listed)]
        ]
        if len(outcomes) == 1:
            outcomes = [replace(outcomes[0], line=key.line)]
        fields = _of_the_answer(reading, [each for each, _ in listed], ["also", *own_keys])
        spellings = [key, *_ALSO.nodes(reading, fields["also"])]
        entries = (kind.read_entry(reading, machine or CODE, each) for each in spellings if judge)
        read = [found for found in entries if found]
        for entry, typed in read:
            if entry in taken:
                message = f"The answer `{typed}` is repeated: it is the same as `{taken[entry]}`"
                # In a translation, the fault lies with whichever of the two was changed.
                at = taken[entry] if typed.file == reading.file != taken[entry].file else typed
                reading.error(at, f"{message} on line {taken[entry].line}. Keep one of them.")
        taken.update(read)
        if read:
            answer = Answer(read[0][1], tuple(dict(read)), tuple(outcomes), key.line)
            answers.append(kind.read_answer(reading, machine or CODE, fields, answer))
    if (count := max(len(taken), len(node.pairs))) > limits.ANSWERS:
        reading.error(node, f"There are {count} answers here. The limit is {limits.ANSWERS}.")
    elif (count := sum(len(answer.outcomes) for answer in answers)) > limits.OUTCOMES:
        reading.error(node, f"There are {count} outcomes here. The limit is {limits.OUTCOMES}.")
    return tuple(answers)


def _judged(reading: Reading, fields: Fields, key: Scalar, line: int) -> Outcome:
    outcome = _outcome(reading, fields, f"after the answer {key.text}", line)
    if not reading.card:
        if "wrong" in fields and not outcome.wrong:
            reading.error(key, "A code that belongs to no card is a near miss. Move it to a card.")
        outcome = replace(outcome, wrong=True)
    if outcome.wrong and outcome.win:
        reading.error(key, "A near miss cannot win. Make it a card's right answer, or drop `win`.")
    return outcome


def _of_the_answer(reading: Reading, listed: list[Fields], names: list[str]) -> Fields:
    """The keys that are the whole answer's, on whichever of its outcomes they stand."""
    whole = Fields(reading, listed[0].keys, sound=all(fields.sound for fields in listed))
    for fields in listed:
        for name in (name for name in names if name in fields):
            if name in whole:
                message = f"`{name}` is for the whole answer, and is on line {whole.lines[name]}."
                reading.error(fields.lines[name], f"{message} Keep one.")
            whole.nodes[name], whole.lines[name] = fields.nodes[name], fields.lines[name]
    return whole
