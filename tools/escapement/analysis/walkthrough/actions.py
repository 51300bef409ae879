"""A move as an instruction to a player."""

from collections.abc import Iterable
from functools import partial

from escapement.adventure.machines import kind_of
from escapement.adventure.model import Adventure
from escapement.analysis.checker import wording
from escapement.analysis.checker.moves import Move
from escapement.analysis.checker.wording import condition, event_time, one_line, series
from gamebox.ui.words import minutes_and_seconds

# The page is for players too, who never see the source's `$key` names.
card_name = partial(wording.card_name, keyed=False)
number_name = partial(wording.number_name, keyed=False)


def card_names(adventure: Adventure, cards: Iterable[str]) -> str:
    return series([card_name(adventure, card) for card in cards] or ["no card"])


def action(adventure: Adventure, move: Move) -> str:
    card = card_name(adventure, move.card) if move.card else ""
    if move.event is not None and adventure.events[move.event].ends_trail:
        return "Every puzzle is solved."
    if move.event is not None:
        return f"Wait for the event {event_time(adventure, adventure.events[move.event])}."
    if move.answer:
        return _entering(adventure, move)
    if move.kind == "spend" and adventure.is_trail:
        return f"At {card}, give wrong answers until its tries are used up."
    if move.kind == "spend":
        return f"Open {card} by its number, and give wrong answers until its tries are used up."
    if move.flag:
        label = one_line(adventure.inputs[move.flag] or move.flag)
        return f"Set “{label}”, with its switch or from the box's menu."
    if move.kind == "wait":
        return f"Let {minutes_and_seconds(move.seconds)} pass."
    if move.kind == "work":
        return f"Work out {move.numbers[0].color} +{move.numbers[0].value} on {card}."
    target = card_name(adventure, move.reveals[0])
    if move.kind == "sum":
        terms = series(number_name(adventure, number) for number in move.numbers)
        return f"Add {terms}: take {target}."
    return (
        f"Search {card}: take {target}."
        if move.kind == "find"
        else f"Work out {target} from {card}."
    )


def _entering(adventure: Adventure, move: Move) -> str:
    when = f", {said}" if (said := condition(adventure, move)) else ""
    if move.card is None:
        return f"Enter the code {move.entry}{when}."
    lock, name = adventure.cards[move.card], card_name(adventure, move.card)
    number = f", number {lock.number}," if str(lock.number) != lock.label and lock.number else ""
    if move.way:
        how = kind_of(lock.machine).instruction(lock, move.way)
        if lock.is_puzzle:
            return f"At {name}, {how}{when}."
        return f"Open the machine {name}{number} and {how}{when}."
    if move.opened:
        return f"Open {name}{number} as a machine, and enter the code {move.entry}{when}."
    return f"Enter the code {move.entry} for {name}{when}."
