"""Cards, moves and plays in the author's terms."""

import re
from collections.abc import Iterable, Sequence

from escapement.adventure.model import Adventure, Event
from escapement.analysis.checker.game import Game
from escapement.analysis.checker.moves import Move
from escapement.analysis.checker.numbers import Number
from escapement.analysis.checker.plays import Play
from escapement.findings import Finding, Severity
from gamebox.ui.words import minutes_and_seconds

MOST_STEPS = 40


def finding(
    adventure: Adventure, severity: Severity, rule: str, line: int, message: str, *cards: str | None
) -> Finding:
    labels = tuple(dict.fromkeys(adventure.label(card) for card in cards if card))
    if adventure.is_trail:  # the rules are written for cards, and `card_name` quotes a puzzle
        message = re.sub("(Card)(?= “)|(?:card|lock)(?= “)", _as_a_puzzle, message)
    return Finding(severity, rule, adventure.file, max(line, 1), message, labels)


def _as_a_puzzle(noun: re.Match[str]) -> str:
    return "Puzzle" if noun[1] else "puzzle"


def one_line(text: str) -> str:
    return " ".join(text.split())


def series(items: Iterable[str], last: str = "and") -> str:
    *others, final = items
    return f"{', '.join(others)} {last} {final}" if others else final


def card_name(adventure: Adventure, card: str, keyed: bool = True) -> str:
    """`35 (Trowel)`. If `keyed`, `35 ($key, Trowel)` for a card that the source calls `$key`."""
    label = adventure.label(card)
    name = one_line(adventure.cards[card].name) if card in adventure.cards else ""
    if adventure.is_trail:
        return f"“{card if keyed else name}”"
    known_as = ", ".join(filter(None, [card if keyed and card != label else "", name]))
    return f"{label} ({known_as})" if known_as else label


def number_name(adventure: Adventure, number: Number, keyed: bool = True) -> str:
    if number.card is None:
        return f"{number.color} +{number.value}"
    if number.modifier:
        return f"{number.color} +{number.value} from {card_name(adventure, number.card, keyed)}"
    return f"{number.color} {card_name(adventure, number.card, keyed)}"


def happenings(adventure: Adventure, names: Sequence[str], last: str = "and") -> str:
    """What an `after` names, to follow "after": `solving 3 and 5 and setting lid`."""
    flags = [name for name in names if name in adventure.flags]
    locks = [adventure.label(name) for name in names if name not in flags]
    parts = ((verb, some) for verb, some in (("solving", locks), ("setting", flags)) if some)
    return f" {last} ".join(f"{verb} {series(some, last)}" for verb, some in parts)


def event_time(adventure: Adventure, event: Event) -> str:
    after = happenings(adventure, event.after)
    if event.left is not None:
        return f"with {minutes_and_seconds(event.left)} left" + (
            f", after {after}" if after else ""
        )
    at = minutes_and_seconds(event.at or 0)
    return f"{at} after {after}" if after else f"at {at}"


def condition(adventure: Adventure, move: Move) -> str:
    """What makes the box give this outcome of an answer, where that depends on anything."""
    after = list(dict.fromkeys((*move.after, *(move.way.after if move.way else ()))))
    unless = list(dict.fromkeys((*move.unless, *(move.way.unless if move.way else ()))))
    parts = [f"after {happenings(adventure, after)}"] if after else []
    parts += [f"without {happenings(adventure, unless, 'or')}"] if unless else []
    return " and ".join(parts)


def move_name(adventure: Adventure, move: Move) -> str:
    """In a few words, with cards by their labels alone."""
    card = adventure.label(move.card) if move.card else ""
    target = adventure.label(move.reveals[0]) if move.reveals else ""
    if move.event is not None and adventure.events[move.event].ends_trail:
        return "finish the trail"
    if move.event is not None:
        return f"wait for the event {event_time(adventure, adventure.events[move.event])}"
    if move.answer:
        return _answering(adventure, move, one_line(move.answer.typed))
    if move.kind == "spend":
        return f"use up the tries of {card}"
    if move.kind == "set":
        return f"set {move.flag}"
    if move.kind == "wait":
        return f"let {minutes_and_seconds(move.seconds)} pass"
    if move.kind == "sum":
        terms = (str(each.card if each.value is None else each.value) for each in move.numbers)
        return f"add {' + '.join(terms)} and take {target}" if move.numbers else f"take {target}"
    if move.kind == "work":
        early = " while the box still says “not yet” to it" if move.accident else ""
        return f"work out {move.numbers[0].color} +{move.numbers[0].value} on {card}{early}"
    return f"find {target} on {card}" if move.kind == "find" else f"follow {card} to {target}"


def _answering(adventure: Adventure, move: Move, typed: str) -> str:
    card = adventure.label(move.card) if move.card else ""
    if move.accident and not move.opened:
        meant = f" for {adventure.label(move.meant)}" if move.meant else ""
        taker = f"card {card} takes" if card else "the box takes for a code of no card"
        return f"type {move.entry}{meant}, which {taker}"
    when = f" {said}" if (said := condition(adventure, move)) else ""
    if move.way and move.way.unproved:
        when += " (which is unproved, but may be possible)"
    if move.kind == "solve":
        return f"solve {card} with {typed}{when}"
    return f"try {typed} on {card}{when}" if card else f"try the code {typed}{when}"


def play_text(game: Game, play: Play) -> str:
    if not play.moves:
        return "This is so from the start."
    steps = [move_name(game.adventure, move) for move in play.moves[-MOST_STEPS:]]
    if len(play.moves) > MOST_STEPS:
        steps.insert(0, f"({len(play.moves) - MOST_STEPS} earlier moves)")
    return f"{'Shortest play' if play.shortest else 'A play that shows it'}: {'; '.join(steps)}."
