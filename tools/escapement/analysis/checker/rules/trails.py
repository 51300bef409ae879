"""What `unreachable` and `plain-answer` mean in a trail."""

from collections.abc import Iterator

from escapement.adventure.model import Adventure
from escapement.analysis.checker.facts import Goal
from escapement.analysis.checker.plays import Plays
from escapement.analysis.checker.wording import card_name, finding, happenings, one_line
from escapement.findings import Finding


def unmarked_near_misses(trail: Adventure) -> Iterator[Finding]:
    """Beside `answer`, one of `answers` that only says something is rarely meant to be right."""
    for puzzle in trail.cards.values():
        for answer in (puzzle.answers or ())[1:] if "answer" in puzzle.lines else ():
            if not any(
                each.wrong or each.lose or each.win or each.sets for each in answer.outcomes
            ):
                message = (
                    f"{one_line(answer.typed)} solves puzzle {card_name(trail, puzzle.id)} too. If "
                    "it is a near miss, mark it `wrong: true`. If it is right, list it in `answer`."
                )
                yield finding(trail, "warning", "plain-answer", answer.line, message, puzzle.id)


def never_open(plays: Plays) -> Iterator[Finding]:
    """Of a row of such puzzles, only the first is named."""
    game, trail = plays.game, plays.game.adventure
    solved = plays.ever(game.holding(trail.cards))
    shut = {
        name
        for name, puzzle in trail.cards.items()
        if not solved & game.solved(name)
        and not plays.can(Goal(game.holding(puzzle.after), game.over))
    }
    for puzzle in trail.cards.values():
        if puzzle.id in shut and puzzle.after and shut.isdisjoint(puzzle.after):
            is_over = plays.can(Goal(game.holding(puzzle.after)))
            message = (
                f"No play opens puzzle {card_name(trail, puzzle.id)}: it comes after "
                f"{happenings(trail, puzzle.after)}, "
                f"{'and by then the game is over' if is_over else 'which no play does'}."
            )
            line = puzzle.lines.get("after", puzzle.line)
            yield finding(trail, "error", "unreachable", line, message, puzzle.id)
