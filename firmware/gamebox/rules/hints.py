"""Hints, solutions and hidden objects."""

from gamebox.rules.adventure import NO_LOCK, Card, HiddenObject
from gamebox.rules.deeds import HELP, HINT
from gamebox.rules.game import Game

# The part that stands for a card's solution: after any hint, and its bit is a small integer.
SOLUTION = 29
NOT_OPEN = -1


def next_hint(game: Game, number: int, card: Card) -> int:
    """The first hint that is not seen, lapsed or held back, else SOLUTION, else -1."""
    seen = game.hints_seen.get(number, 0)
    for part in range(len(card.hints)):
        if not seen >> part & 1:
            hint = card.hint(part)
            if game.all_hold(hint.after) and not game.any_holds(hint.until):
                return part
    return SOLUTION if card.solution and not seen >> SOLUTION & 1 else -1


def comes_in(game: Game, card: Card, part: int) -> int:
    """Seconds until that hint may be taken, or NOT_OPEN. All that follow it wait with it."""
    at = card.hint(part).at if 0 <= part < SOLUTION and not _is_solved(game, card) else 0
    if not at:
        return 0
    after = game.adventure.lock(card.lock).after if card.lock != NO_LOCK else []
    if not game.all_hold(after):
        return NOT_OPEN
    return game.seconds_until(game.held_since(after) + 1000 * at)


def is_holding_back(game: Game, card: Card) -> bool:
    """Whether a hint may still come."""
    hints = [card.hint(part) for part in range(len(card.hints))]
    return any(not game.all_hold(hint.after) and not game.any_holds(hint.until) for hint in hints)


def hints_seen(game: Game, number: int) -> list[int]:
    seen = game.hints_seen.get(number, 0)
    return [part for part in range(SOLUTION + 1) if seen >> part & 1]


def is_free(game: Game, card: Card, part: int) -> bool:
    """Whether it is left out of the count of hints."""
    return _is_solved(game, card) or bool(part != SOLUTION and card.hint(part).free)


def time_for(game: Game, card: Card, part: int) -> int:
    """What taking it does to the clock: nothing, or a loss."""
    return 0 if part == SOLUTION or _is_solved(game, card) else card.hint(part).time


def take_hint(game: Game, number: int, card: Card, part: int) -> None:
    counts = 0 if is_free(game, card, part) else 1
    game.note(HINT, number, part, time_for(game, card, part), counts)
    game.commit()


def _is_solved(game: Game, card: Card) -> bool:
    return bool(card.lock != NO_LOCK and game.facts[card.lock])


def is_open(game: Game, index: int, hidden: HiddenObject) -> bool:
    """Within reach, and neither shown nor proved found."""
    if game.objects_shown[index] or game.any_holds(hidden.proved_by):
        return False
    return any(game.all_hold(facts) for facts in hidden.needs)


def next_object(game: Game, first: int = 0) -> int:
    """The hidden object to offer, or -1. The table lists them in the order of offering."""
    for index in range(first, game.terms.hidden_objects):
        if is_open(game, index, game.adventure.hidden(index)):
            return index
    return -1


def take_help(game: Game, index: int) -> None:
    if not game.objects_shown[index]:
        game.record(HELP, index)
