"""The solution as a script for `escapement play --script`."""

from collections.abc import Iterator, Sequence

from escapement.adventure.model import Adventure
from escapement.analysis.checker.game import Game
from escapement.analysis.checker.moves import Move
from escapement.analysis.checker.rehearsal import Rehearsal, Step
from escapement.analysis.checker.wording import move_name, one_line
from escapement.analysis.walkthrough import actions
from escapement.findings import Fault
from gamebox.ui.words import minutes_and_seconds


def write_script(adventure: Adventure, game: Game, moves: Sequence[Move]) -> str:
    if any(card.id[0] == "$" and card.number is None for card in adventure.cards.values()):
        raise Fault("Some cards have no number yet. Run `escapement number` first.")
    rehearsal = Rehearsal(game).follow(moves)
    lines = [f"# The solution of {one_line(adventure.title)}."]
    if adventure.variant:
        lines.append(f"# Play it with --variant {adventure.variant.number}.")
    lines.append("start")
    lines += [line for step in rehearsal.steps for line in _lines(adventure, step)]
    if not rehearsal.won:
        lines.append("finish")
    return "\n".join(lines) + "\n"


def _lines(adventure: Adventure, step: Step) -> Iterator[str]:
    move = step.move
    yield from ["penalty"] * step.penalties
    if not (move.answer or move.flag or step.is_part):
        action = move_name(adventure, move)
        yield f"# {action[0].upper()}{action[1:]}."
    elif move.way and not move.entry:  # no keys are known, or none are needed
        yield f"# {one_line(actions.action(adventure, move))}"
    if step.waited:
        yield f"wait {minutes_and_seconds(step.waited)}"
    if move.flag:
        yield f"set {move.flag}"
    for entry in step.entries:
        if move.card and adventure.is_trail:
            yield from (f"puzzle {move.card}", f"answer {entry}".rstrip())
        elif move.card and move.opened:
            yield f"machine {adventure.cards[move.card].number} {entry}".rstrip()
        else:
            yield f"code {entry}"
