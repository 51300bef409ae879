"""Why a game can no longer be won, and whether the author has written its loss."""

from dataclasses import dataclass

from escapement.analysis.checker.facts import Goal, bits
from escapement.analysis.checker.inference import Inference, Link

# A flag or a lock that is spent is the cause, rather than the discards that went with it.
_BLAME = {"set": 0, "solved": 1}


@dataclass(frozen=True)
class Trap:
    """Why a game is lost: each way to the win runs through a link that is barred for good."""

    bars: int
    missing: int
    """Facts that are false and, given those bars, must stay so. The win is one."""
    barred: tuple[Link, ...]


def trap_at(inference: Inference, state: int, needless: int) -> Trap:
    """No way to the win runs through the `needless` moves."""
    trap = _trace(inference, state, state, needless)
    bars = trap.bars
    if bars.bit_count() == 1:
        return trap
    for fact in bits(bars):
        if not inference.within_reach(state, needless | bars & ~(1 << fact)) & inference.game.won:
            bars &= ~(1 << fact)
    return _trace(inference, inference.within_reach(state, needless | bars), bars, needless)


def _trace(inference: Inference, reached: int, barring: int, needless: int) -> Trap:
    """Walks back from the win, through what is missing, to the links that are barred."""
    game = inference.game
    missing, bars, barred = game.won, 0, []
    wanted = list(bits(game.won))
    for fact in wanted:
        for link in inference.causes[fact]:
            if link.bars & needless:
                continue
            lacking = [need for need in link.needs if not reached >> need & 1]
            if not lacking:
                true = bits(link.bars & barring)
                bars |= 1 << min(true, key=lambda bar: _BLAME.get(game.facts.names[bar][0], 2))
                barred.append(link)
            elif not any(missing >> need & 1 for need in lacking):
                missing |= 1 << lacking[0]
                wanted.append(lacking[0])
    return Trap(bars, missing, tuple(barred))


def written_losses(inference: Inference, trap: Trap) -> list[Goal]:
    """The moments at which players who are in this trap are on their way to a loss that it causes.

    A loss that threatens whatever they did, such as sudden death, makes no dead end better.
    """
    game = inference.game
    by_discard = game.facts.cards("gone", trap.bars)
    losses = []
    for move in game.moves:
        if not move.adds & game.lost or move.accident:
            continue
        if move.event is not None:
            event = game.adventure.events[move.event]
            losses += _along_with(inference, trap, game.fitting(event.after, event.unless))
        elif move.answer and game.is_meant(move):
            is_a_bad_ending = len(move.answer.outcomes) > 1 and not by_discard
            losses += [move.when] if is_a_bad_ending else _along_with(inference, trap, move.when)
    return losses


def _along_with(inference: Inference, trap: Trap, loss: Goal) -> list[Goal]:
    """Those of these moments that follow from the trap, or that one move brings along with it."""
    game = inference.game
    bars = trap.bars & ~game.start
    if (inference.implied(loss.needs) or 0) & bars:
        return [loss]
    return [
        loss & Goal(move.done)
        for move in game.moves
        if move.adds & loss.needs or (move.event is not None and move.when.needs & loss.needs)
        if game.after(0, move) & bars
    ]
