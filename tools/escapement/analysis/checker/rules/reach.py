"""Rules `unwinnable`, `unreachable` and `late-clue`: what no play gets to, and why."""

from collections.abc import Iterator, Sequence

from escapement.adventure.model import Card
from escapement.analysis.checker.deck import can_be_opened
from escapement.analysis.checker.facts import Goal, bits, union
from escapement.analysis.checker.game import Game
from escapement.analysis.checker.inference import Inference
from escapement.analysis.checker.moves import Move
from escapement.analysis.checker.numbers import Number, outcomes
from escapement.analysis.checker.plays import Plays
from escapement.analysis.checker.rehearsal import Rehearsal
from escapement.analysis.checker.winning import shortest_win, win_in_time
from escapement.analysis.checker.wording import (
    card_name,
    event_time,
    finding,
    move_name,
    number_name,
    series,
)
from escapement.findings import Finding
from gamebox.ui.words import minutes_and_seconds


def out_of_reach(plays: Plays) -> Iterator[Finding]:
    game, adventure = plays.game, plays.game.adventure
    wanted = game.facts.all("taken", game.cards) | union(move.when.needs for move in game.moves)
    possible = plays.ever(wanted | game.won)
    yield from unwinnable(plays, possible)
    endings = (*adventure.outros, *adventure.late_outros)
    epilogue = game.drawn((card for ending in endings for card in ending.reveals), 0)
    for card in game.cards.values():
        if not possible & game.taken(card.id) and card.id not in epilogue:
            why = _why_not_taken(plays, card.id, possible)
            message = f"No play reveals card {card_name(adventure, card.id)}: {why}"
            yield finding(adventure, "error", "unreachable", card.line, message, card.id)


def unwinnable(plays: Plays, possible: int) -> Iterator[Finding]:
    """`possible` holds those of the moves' needs that some play meets."""
    game = plays.game
    if not possible & game.won or (game.unwanted and not plays.can(Goal(game.won, game.unwanted))):
        yield _no_win(plays, possible)
    elif any(move.kind in ("event", "spend") for move in game.moves):
        plan = shortest_win(plays)
        if plan is not None and win_in_time(game, plan) is None:
            yield _too_late(game, plan)


def _no_win(plays: Plays, possible: int) -> Finding:
    game, adventure = plays.game, plays.game.adventure
    wins = [move for move in game.moves if move.adds & game.won and not move.accident]
    unheard = [(lock, each) for lock, each in outcomes(adventure) if each.win and not each.wrong]
    cards = [move.card for move in wins]
    if lucky := plays.shortest(Goal(game.won)):
        accident = next(move for move in lucky.moves if move.accident)
        line, why = accident.line, f"players would have to {move_name(adventure, accident)}."
    elif wins:
        line, why = wins[0].line, _why_not_made(plays, wins[0], possible)
    elif unheard:
        lock, outcome = unheard[0]
        line, cards, why = outcome.line, [lock.id if lock else None], _why_not_said(game, lock)
    else:
        line = adventure.lines.get("start", 1)
        why = "nothing has `win: true`. Add it to the right answer of the last lock."
    return finding(adventure, "error", "unwinnable", line, f"No play wins: {why}", *cards)


def _too_late(game: Game, plan: Sequence[Move]) -> Finding:
    adventure = game.adventure
    rehearsal = Rehearsal(game).follow(plan)
    made = rehearsal.moves
    missed = next((move for move in plan if move not in made), plan[-1])
    unplanned = [move for move in made if move.kind in ("event", "spend") and move not in plan]
    if not unplanned:
        message = "No play wins: the events never come in an order that allows it."
        return finding(adventure, "error", "unwinnable", missed.line, message, missed.card)
    culprit = unplanned[-1]
    if culprit.event is None:
        cause = f"the tries of card {card_name(adventure, culprit.card or '')} run out"
    else:
        cause = f"the event {event_time(adventure, adventure.events[culprit.event])} comes"
    message = (
        f"No play wins: {cause} before players can {move_name(adventure, missed)}, "
        "and no other order of play does better."
    )
    if seconds := game.seconds(missed):
        message += f" That machine's ticks take {minutes_and_seconds(seconds)}."
    if cards := game.facts.cards("taken", rehearsal.state & game.penalty_cards):
        names = series(card_name(adventure, card) for card in cards)
        message += f" On the way, players take a penalty for card {names}."
    return finding(adventure, "error", "unwinnable", culprit.line, message, missed.card)


def _why_not_said(game: Game, lock: Card | None) -> str:
    """Of an outcome that is no move at all."""
    if lock and not can_be_opened(lock):
        name = card_name(game.adventure, lock.id)
        return f"card {name} has no number, so players cannot open it. Give it a `number`."
    where = f" of card {card_name(game.adventure, lock.id)}" if lock else ""
    return f"the box can never give the outcome{where} that leads to it."


def _why_not_taken(plays: Plays, card: str, possible: int) -> str:
    game = plays.game
    moves = [move for move in game.moves if card in move.reveals]
    showing = [other for other, shown in game.shows.items() if card in shown and other != card]
    if game.start & game.gone(card):
        return "it is crossed out from the start."
    if any(possible & game.taken(other) for other in showing):
        return "it is always discarded before it is shown."
    if moves:
        return _why_not_made(plays, moves[0], possible)
    for lock, outcome in outcomes(game.adventure):
        if card in outcome.reveals:
            return _why_not_said(game, lock)
    if showing:
        labels = series(map(game.adventure.label, showing))
        return f"it is shown only on {labels}, which no play reveals."
    return (
        "nothing leads to it. Give it a `from`, or name it in a `shows`, `hides`, `leads_to` "
        "or `reveals`."
    )


def _why_not_made(plays: Plays, move: Move, possible: int) -> str:
    game, adventure = plays.game, plays.game.adventure
    action = move_name(adventure, move)
    if missing := move.when.needs & ~possible:
        lacks = series(dict.fromkeys(_lack(game, fact) for fact in bits(missing)))
        return f"to {action}, players need {lacks}, which they never get."
    if plays.can(move.when & Goal(bars=game.over)):
        return f"it is always discarded before players can {action}."
    if plays.can(move.when):
        ending = "over" if plays.can(move.when & Goal(game.lost)) else "won"
        return f"the game is always {ending} before players can {action}."
    implied = plays.inference.implied(move.when.needs) or 0
    if lost := game.facts.cards("gone", implied & move.when.bars):
        names = series(card_name(adventure, card) for card in lost)
        return f"by the time players could {action}, they have had to discard {names}."
    if flags := game.facts.cards("set", implied & move.when.bars):
        return f"by the time players could {action}, the flag `{flags[0]}` is always set."
    return f"players never have all that it takes to {action} at the same time."


def _lack(game: Game, fact: int) -> str:
    kind, subject = game.facts.names[fact]
    if isinstance(subject, Number):
        return number_name(game.adventure, subject)
    if kind == "past":
        return "an earlier event"
    if kind == "set":
        return f"the flag `{subject}`"
    if kind == "given":
        return "an answer on the way to it"
    name = card_name(game.adventure, str(subject))
    return f"lock {name} solved" if kind == "solved" else f"card {name}"


def late_clues(inference: Inference) -> Iterator[Finding]:
    game, adventure = inference.game, inference.game.adventure
    reached = inference.within_reach(game.start)
    for card in game.cards.values():
        missing = [clue for clue in card.clues if not reached & game.taken(clue)]
        if not missing or not reached & game.taken(card.id):
            continue
        guessed = union(move.adds for move in game.moves if move.card == card.id)
        beyond = inference.within_reach(reached | guessed)
        for clue in missing:
            if beyond & game.taken(clue):
                message = (
                    f"Card {card_name(adventure, clue)} is a clue to "
                    f"{card_name(adventure, card.id)}, but comes only after that is solved. "
                    "Reveal it sooner, or take it out of `clues`."
                )
                line = card.lines.get("clues", card.line)
                yield finding(adventure, "warning", "late-clue", line, message, card.id, clue)
