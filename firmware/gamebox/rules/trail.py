"""A trail: its puzzles are its locks, and the card of each has the number after its index."""

from gamebox.rules.game import Game


def open_puzzles(game: Game) -> list[int]:
    """Those that are unsolved and wait for nothing, in the order written."""
    facts, needs = game.facts, game.terms.needs
    shut = facts[: game.terms.puzzles]
    for at in range(0, len(needs), 4):
        if not facts[needs[at + 2] | needs[at + 3] << 8]:
            shut[needs[at] | needs[at + 1] << 8] = 1
    return [index for index, is_shut in enumerate(shut) if not is_shut]


def count_solved(game: Game) -> int:
    puzzles = game.terms.puzzles
    return puzzles - bytes(game.facts[:puzzles]).count(b"\0")
