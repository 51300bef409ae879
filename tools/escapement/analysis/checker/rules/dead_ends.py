"""Rules `dead-end` and `wrong-turn`: plays after which the game can no longer be won."""

from collections.abc import Iterator

from escapement.analysis.checker import budget
from escapement.analysis.checker.facts import Goal, bits, union
from escapement.analysis.checker.game import Game
from escapement.analysis.checker.moves import Move
from escapement.analysis.checker.plays import Play, Plays
from escapement.analysis.checker.traps import Trap, trap_at, written_losses
from escapement.analysis.checker.wording import card_name, finding, move_name, play_text, series
from escapement.findings import Finding


def dead_ends(plays: Plays) -> Iterator[Finding]:
    game, inference = plays.game, plays.inference
    if not inference.within_reach(game.start) & game.won:
        return  # unwinnable, and no discard is to blame
    seen = set()
    for _ in range(budget.TRAPS_SHOWN):
        state = plays.stuck()
        if state is None:
            return
        trap = trap_at(inference, state, plays.needless)
        lost = Goal(trap.bars, trap.missing | game.lost)
        losses = written_losses(inference, trap)
        if coming := next((loss for loss in losses if loss.met(state)), None):
            plays.ignore_stuck(lost & coming)
            continue
        lost &= _short_of(losses, state)
        ready = union(1 << fact for link in trap.barred for fact in link.needs)
        plays.ignore_stuck(lost & Goal(ready & state))
        play = plays.shortest(lost)
        assert play is not None  # the stuck play is one
        found = _describe(game, trap, _discard_last(game, play, lost))
        if (found.rule, found.line, found.cards) not in seen:
            seen.add((found.rule, found.line, found.cards))
            yield found
    if plays.stuck() is not None:
        raise budget.Undecided(f"it can be lost in more than {budget.TRAPS_SHOWN} ways")


def _short_of(losses: list[Goal], state: int) -> Goal:
    """One reason for each of these losses why it does not come in this state."""
    goal = Goal()
    for loss in losses:
        lacking, barring = loss.needs & ~state, loss.bars & state
        goal &= Goal(bars=1 << next(bits(lacking))) if lacking else Goal(1 << next(bits(barring)))
    return goal


def _discard_last(game: Game, play: Play, lost: Goal) -> Play:
    """Where a discard and a choice lose the game together, lets the discard be the last straw."""
    discards = game.facts.all("gone", game.facts.cards("gone", lost.needs))
    if discards and discards != lost.needs:
        for move in reversed(play.moves):
            others = [other for other in play.moves if other is not move]
            before, after = game.replay(others), game.replay([*others, move])
            if before is not None and after is not None and lost.met(after) and discards & ~before:
                return Play((*others, move), play.shortest)
    return play


def _describe(game: Game, trap: Trap, play: Play) -> Finding:
    before, move = 0, None
    for move in (None, *play.moves):
        state = game.after(before, move) if move else game.start
        if state & trap.bars == trap.bars:
            break
        before = state
    if discarded := game.facts.cards("gone", trap.bars & ~before):
        return _discard(game, trap, play, discarded, move, before)
    assert move is not None  # nothing but a discard can bar the way at the start
    adventure = game.adventure
    other = next(
        link.move for link in trap.barred if link.move and link.bars & move.adds & trap.bars
    )
    if (trap.bars | trap.missing) & game.flags or _has_several_outcomes(other):
        return _flagged(game, trap, play, move, other)
    remedy = (
        "Give the lock what the event gives, or take it out of the event's `unless`."
        if other.kind == "event"
        else "Mark this answer `wrong: true`, or let it lead on too."
    )
    message = (
        f"Once players {move_name(adventure, move)}, they cannot {move_name(adventure, other)}, "
        f"and the game can no longer be won. {play_text(game, play)} {remedy}"
    )
    return finding(adventure, "error", "wrong-turn", move.line, message, move.card or other.card)


def _has_several_outcomes(move: Move) -> bool:
    return move.answer is not None and len(move.answer.outcomes) > 1


def _flagged(game: Game, trap: Trap, play: Play, move: Move, other: Move) -> Finding:
    adventure = game.adventure
    barring = game.facts.cards("set", move.adds & other.when.bars & trap.bars)
    if barring:
        cause = f"the flag `{barring[0]}` is set, so they cannot {move_name(adventure, other)}"
        remedy = f"Give them a way on, or add an event with `after: {barring[0]}` and `lose: true`."
    else:
        wanted = game.facts.cards("set", other.adds & trap.missing)
        cause = f"they cannot {move_name(adventure, other)}"
        cause += f" to set the flag `{wanted[0]}`" if wanted else ""
        remedy = "Give them a way on, or mark this outcome `wrong: true` or `lose: true`."
    message = (
        f"Once players {move_name(adventure, move)}, {cause}. The game can then no longer be won, "
        f"and it is not lost either. {play_text(game, play)} {remedy}"
    )
    return finding(adventure, "error", "dead-end", move.line, message, move.card, other.card)


def _discard(
    game: Game, trap: Trap, play: Play, cards: list[str], move: Move | None, before: int
) -> Finding:
    adventure = game.adventure
    gone = game.gone(cards[0])
    drawn = game.drawn(move.reveals if move else adventure.start, before)
    culprit = next((card for card in drawn if game.brings[card] & gone), None)
    if culprit:
        cards = [card for card in cards if game.brings[culprit] & game.gone(card)]
        who = f"Card {card_name(adventure, culprit)}"
        line = game.cards[culprit].lines.get("discards", game.cards[culprit].line)
    else:
        assert move is not None
        cards = [card for card in cards if move.adds & game.gone(card)]
        culprit, line = move.card, move.line
        who = f"The answer {move.answer.typed}" if move.answer else "This event"
        who = "The last try" if move.kind == "spend" else who
        who += f" of card {card_name(adventure, culprit)}" if culprit else ""
    link = next(link for link in trap.barred if link.bars & gone)
    waiting = link.move
    if waiting is None or cards[0] in waiting.reveals:
        need = "before players have taken it"
    else:
        need = f"while players still need it to {move_name(adventure, waiting)}"
    remedy = "Move the discard to a later card."
    if move and move.answer and move.accident and not move.opened:
        remedy = "The box cannot tell which card a code is meant for. Change one of the two codes."
    elif waiting and waiting.kind == "find":
        remedy = "The box names a hidden card only once its `after` holds. Move the discard later."
    message = (
        f"{who} discards {series(card_name(adventure, card) for card in cards)} {need}, and the "
        f"game can no longer be won. {play_text(game, play)} {remedy}"
    )
    return finding(
        adventure,
        "error",
        "dead-end",
        line,
        message,
        *cards,
        culprit,
        waiting.card if waiting else None,
    )
