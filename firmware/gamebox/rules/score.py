"""Stars."""

from gamebox.rules.game import LOST, Game


def stars(game: Game) -> int:
    if game.state == LOST:
        return 0
    missed = sum(1 for mark in game.terms.hint_marks if game.hints >= mark)
    if game.timed:
        # The marks keep their share of a limit that the host has moved.
        total = game.total() * game.terms.limit
        missed += sum(1 for mark in game.terms.late_marks if total > mark * game.limit)
    return max(0, 5 - missed)


def is_late(game: Game) -> bool:
    return game.is_late()
