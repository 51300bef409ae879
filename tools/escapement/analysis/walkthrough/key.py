"""The answer key of several variants: a column for each, and then one whole solution."""

from collections.abc import Iterable, Sequence

from escapement.adventure.machines import kind_of
from escapement.adventure.model import Adventure, Card
from escapement.analysis.walkthrough.actions import card_name
from escapement.analysis.walkthrough.page import plain, write_page
from escapement.analysis.walkthrough.solution import solve

_COLUMNS = 6  # that fit across a sheet


def write_key(variants: Sequence[Adventure]) -> str:
    """Of one, it is only its solution."""
    first = variants[0]
    game, moves = solve(first)
    if len(variants) == 1:
        return write_page(first, game, moves)
    in_turn = [move.card for move in moves if move.card and move.answer]
    locks = dict.fromkeys([*in_turn, *(lock.id for lock in first.locks())])
    lines = [f"# {plain(first.title)}: the answer key", ""]
    for start in range(0, len(variants), _COLUMNS):
        some = variants[start : start + _COLUMNS]
        lines.append(_row(["", *(f"Variant {each.variant_number}" for each in some)]))
        lines.append(_row(["---"] * (len(some) + 1)))
        for lock in locks:
            if any(answers := [_answers(each.cards[lock]) for each in some]):
                lines.append(_row(map(plain, [card_name(first, lock), *answers])))
        lines.append("")
    return "\n".join([*lines, write_page(first, game, moves)])


def _answers(lock: Card) -> str:
    """Each that leads on, in the first way that is known to give it."""
    kind, found = kind_of(lock.machine), dict[int, str]()
    for way in kind.ways(lock):
        if lock.answers and lock.answers[way.answer].leads_on and not found.get(way.answer):
            found[way.answer] = kind.instruction(lock, way).removeprefix(f"{kind.verb} ")
    return " or ".join(dict.fromkeys(filter(None, found.values())))


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"
