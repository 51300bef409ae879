"""Stars."""

from gamebox.rules.game import LOST, Game


def stars(game: Game) -> int:
    if game.state == LOST:
        return 0
    helped = game.hints
    if game.terms.puzzles and game.terms.machine_penalty and not game.free_errors:
        helped += game.machines.count  # or else guessing would beat asking
    missed = sum(1 for mark in game.terms.hint_marks if helped >= mark)
    if game.timed:
        # The marks keep their share of a limit that the host has moved.
        total = game.total() * game.terms.limit
        missed += sum(1 for mark in game.terms.late_marks if total > mark * game.limit)
    return max(0, 5 - missed)


def is_late(game: Game) -> bool:
    return game.is_late()
