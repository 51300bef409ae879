"""Stars."""

from gamebox.rules.game import LOST, Game


def stars(game: Game) -> int:
    if game.state == LOST:
        return 0
    missed = sum(1 for mark in game.terms.hint_marks if game.hints >= mark)
    if game.timed:
        missed += sum(1 for mark in game.terms.late_marks if game.total() > mark)
    return max(0, 5 - missed)


def is_late(game: Game) -> bool:
    return game.is_late()
