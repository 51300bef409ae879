"""What the search and the author's `proof` together say about how a device is solved."""

from collections.abc import Iterable

from escapement.adventure.devices.design import Design, design_of
from escapement.adventure.devices.pace import at_pace, slowed
from escapement.adventure.devices.ranges import may_hold
from escapement.adventure.devices.search import Flags, Survey, play, settings, survey
from escapement.adventure.model import Card
from gamebox.devices.interpreter import RuleFault
from gamebox.devices.works import NO_ANSWER, NO_RULE


def survey_of(design: Design) -> Survey:
    assert design.program
    return survey(design.program, design.submit, design.first_only, design.most_states)


def by_hand(design: Design) -> Survey:
    """Its `ways` are those that fingers are quick enough for."""
    assert design.program
    if not design.per_second:
        return survey_of(design)
    return at_pace(design.program, design.submit, design.per_second, design.most_states)


def right_answers(card: Card) -> list[int]:
    answers = enumerate(card.answers or ())
    return [at for at, answer in answers if not all(each.wrong for each in answer.outcomes)]


def proved(design: Design, flags: Flags) -> tuple[int, str]:
    """The answer that the proof gives, if any, and as much of the proof as that takes."""
    program = design.program
    assert program
    keys = "".join(
        key for key in design.proof if program.entries[int(key.replace(".", "0"))] != NO_RULE
    )
    keys = slowed(keys, design.per_second, design.submit)
    try:
        answer, count = play(program, design.submit, flags, keys)
    except RuleFault:
        return NO_ANSWER, ""
    return answer, keys[:count]


def known_ways(design: Design) -> dict[Flags, dict[int, str]]:
    """For each setting of the flags that it reads, the best known keys to each answer."""
    assert design.program
    found = by_hand(design)
    ways = {flags: dict(found.ways.get(flags, {})) for flags in settings(design.program.flags)}
    for flags in ways if design.proof and not found.complete else ():
        answer, keys = proved(design, flags)
        if answer != NO_ANSWER:
            ways[flags].setdefault(answer, keys)
    return ways


def possible_answers(design: Design, flags: Flags) -> set[int]:
    """All that might be given: at any speed, from where it was left, or past the search's end."""
    assert design.program
    found = survey_of(design)
    if not found.complete:
        return may_hold(design.program, flags, len(design.rules.conditions))
    return {*found.ways.get(flags, ()), *found.carried.get(flags, ())}


def shortest_solution(card: Card, flags: Iterable[str] = ()) -> str | None:
    """Keys from the start, with `.` for a tick and `#` to submit. None if none are known."""
    design = design_of(card)
    if design is None or design.program is None:
        return None
    ways = known_ways(design)[frozenset(flags) & frozenset(design.program.flags)]
    solutions = [ways[answer] for answer in right_answers(card) if answer in ways]
    return min(solutions, key=len) + "#" * design.submit if solutions else None
