"""What the check says about one device."""

from collections.abc import Iterator
from itertools import groupby

from escapement.adventure.devices import limits, search
from escapement.adventure.devices.design import Design
from escapement.adventure.devices.pace import KEYS_A_SECOND
from escapement.adventure.devices.search import FaultFound, Route
from escapement.adventure.devices.solving import (
    by_hand,
    known_ways,
    proved,
    right_answers,
    survey_of,
)
from escapement.adventure.model import Card
from escapement.findings import Severity
from gamebox.devices import interpreter
from gamebox.devices.works import DRAW, JUDGE

Verdict = tuple[Severity, str, int, str]
"""With its rule, its line and its message."""

_FAULTS = {
    interpreter.BAD_INDEX: ("takes an index out of range", "Test the index first, or use `%`."),
    interpreter.BY_ZERO: ("divides by zero", "Test the divisor first."),
    interpreter.TOO_LARGE: (
        f"makes a number past the box's limit of {limits.NUMBER:,}",
        "Divide, or take a remainder, sooner.",
    ),
    interpreter.BAD_SHIFT: ("shifts by a negative number", "Test that number first."),
    interpreter.UNSET: ("reads a local that has no value", "Give it one before the `if`."),
    interpreter.BAD_LENGTH: ("stores a list of the wrong length", "Make the lengths agree."),
    interpreter.DAMAGED: (f"takes more than {limits.STEPS:,} steps", "Loop less."),
}
_SLOW_DOWN = "Let a key do more, or a tick less."
_MOST_FAULTS = 5
_MOST_WRITTEN = 200


def verdicts(card: Card, design: Design) -> Iterator[Verdict]:
    found, right, answers = survey_of(design), right_answers(card), card.answers or ()
    line = card.machine.line if card.machine else card.line
    name = f"Machine {card.label}"
    for fault in sorted(found.faults.values(), key=search.length)[:_MOST_FAULTS]:
        yield "error", "rule-fault", fault.line or line, _fault(name, fault, design)
    given = {answer: keys for ways in known_ways(design).values() for answer, keys in ways.items()}
    hurried = {answer for ways in found.ways.values() for answer in ways}.difference(given)
    solutions = [given[answer] for answer in right if answer in given]
    solved, complete = bool(solutions), by_hand(design).complete
    if design.proof and right:
        yield from _about_the_proof(name, design, right, solved or complete)
    elif not complete and not design.proof:
        yield "error", "too-large", line, _too_large(name, found.states, solutions)
    if complete and right and not solved:
        message = f"No keys take machine {card.label} to a right answer"
        tried = f"in any of its {found.states:,} states" if found.states > 1 else "or anywhere"
        remedy = design.remedy
        if hurried.intersection(right):
            tried, remedy = f"unless players press more than {KEYS_A_SECOND} a second", _SLOW_DOWN
        yield "error", "unsolvable", line, f"{message}, {tried}. {remedy}"
    carried = {at: route for each in found.carried.values() for at, route in each.items()}
    for index, answer in enumerate(answers):
        if index in carried:
            yield (
                "warning",
                "carried-over",
                answer.line,
                f"{name} can give `{answer.typed}` because it is left as it is while a flag is "
                f"set: {_keys(carried[index])}. With those flags it cannot from its start, so "
                "players who come later, or who press Reset, cannot get it.",
            )
        elif complete and index not in given and (solved or index not in right):
            message = f"{name} can never give the answer `{answer.typed}`: no keys reach it"
            remedy = "before another answer is given. Change its `when`, or remove it."
            if index in hurried:
                remedy = f"at {KEYS_A_SECOND} keys a second. {_SLOW_DOWN}"
            yield "warning", "never-given", answer.line, f"{message} {remedy}"
    if (start := _answer_at_the_start(design)) in right:
        message = f"{name} is solved at its start: `{answers[start].typed}` already holds."
        yield "warning", "solved-at-start", line, f"{message} Change a `start`, or that `when`."


def _answer_at_the_start(design: Design) -> int:
    assert design.program
    try:
        return search.play(design.program, True, frozenset(), "")[0]
    except interpreter.RuleFault:
        return -1


def _about_the_proof(
    name: str, design: Design, right: list[int], settled: bool
) -> Iterator[Verdict]:
    assert design.program
    if not any(
        proved(design, flags)[0] in right for flags in search.settings(design.program.flags)
    ):
        message = (
            f"{name} is not solved by its `proof`: those keys end in no right answer, or meet a "
            "near miss or a fault first. Try them in `escapement play --watch`."
        )
        if design.per_second:
            message += f" They are pressed at no more than {KEYS_A_SECOND} a second."
        if settled:
            yield "warning", "proof", design.proof.line, message
        else:
            yield "error", "unsolvable", design.proof.line, message


def _too_large(name: str, states: int, solutions: list[str]) -> str:
    stopped = f"{name} is too large to search and has no `proof`: the check stopped at {states:,}"
    remedy = "Narrow its ranges, or add keys that solve it as `proof`"
    if solutions and 0 < len(solutions[0]) <= _MOST_WRITTEN:
        remedy += f", such as `{_written(solutions[0])}`"
    return f"{stopped} states. {remedy}."


def _fault(name: str, fault: FaultFound, design: Design) -> str:
    problem, remedy = _FAULTS[fault.reason]
    effect = "the picture stops there" if fault.rule == DRAW else "that key or tick does nothing"
    keys = _keys(fault.route, " #" * (fault.rule == JUDGE and design.submit))
    when = f"after {keys}" if "`" in keys else f"at its start{keys}"
    return f"{name} {problem} here, {when}. On the box, {effect}. {remedy}"


def _keys(route: Route, last: str = "") -> str:
    visits = []
    for visit in route:
        keys = (_written(visit.keys) + last * (visit is route[-1])).strip()
        flags = f" with {' and '.join(sorted(visit.flags))} set" if visit.flags else ""
        visits.append((f"`{keys}`" if keys else "no key" * (len(route) > 1)) + flags)
    return ", then ".join(filter(None, visits))


def _written(keys: str) -> str:
    if len(keys) <= _MOST_WRITTEN:
        return " ".join(keys)
    runs = [(key, len(list(run))) for key, run in groupby(keys)]
    told = [key if count == 1 else f"{key} ({count} times)" for key, count in runs]
    return " ".join(told[:_MOST_WRITTEN]) + f" ... ({len(keys)} in all)" * (
        len(runs) > _MOST_WRITTEN
    )
