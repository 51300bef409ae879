"""Finds the moves that win an adventure."""

from collections.abc import Sequence
from itertools import pairwise

from escapement.adventure.model import Adventure
from escapement.analysis.checker.budget import Undecided
from escapement.analysis.checker.facts import union
from escapement.analysis.checker.game import Game
from escapement.analysis.checker.inference import Inference
from escapement.analysis.checker.moves import Move
from escapement.analysis.checker.plays import Plays
from escapement.analysis.checker.rehearsal import Rehearsal
from escapement.analysis.checker.winning import shortest_win, win_in_time
from escapement.findings import Fault


def solve(adventure: Adventure) -> tuple[Game, list[Move]]:
    """A shortest win, without errors if there is one. For a box-only table, its locks in order."""
    try:
        game = Game(adventure)
        ends_by_hand = adventure.box_only and not any(each.win for each in adventure.outcomes())
        win = [] if ends_by_hand else _win(game)
        return game, _with_every_lock(game, win) if adventure.box_only else win
    except Undecided as reason:
        raise Fault(f"This deck is too tangled to solve: {reason}.") from reason


def _win(game: Game) -> list[Move]:
    plan = shortest_win(Plays(Inference(game)))
    win = None if plan is None else win_in_time(game, plan)
    if win is None:
        raise Fault("No play wins this adventure. `escapement check` says why.")
    return win


def _with_every_lock(game: Game, win: list[Move]) -> list[Move]:
    """The table does not say which locks the deck needs, so all are solved, the winner last."""
    in_the_way = union(move.when.bars for move in win) | game.over
    wanted = union(move.when.needs for move in game.moves if move.kind == "solve")
    others = [
        move
        for move in game.moves
        if not game.is_mistake(move) and not move.adds & in_the_way
        if move.kind == "solve" or move.adds & wanted
    ]
    rehearsal = Rehearsal(game).follow([*_in_turn(game, others, win[:-1]), *win[-1:]])
    if rehearsal.won or not (win or rehearsal.over):
        return rehearsal.moves
    return win


def _in_turn(game: Game, others: Sequence[Move], needed: Sequence[Move]) -> list[Move]:
    """Each time, the first in the file that the box would accept. The needed keep their order."""
    waiting = sorted([*others, *needed[:1]], key=lambda move: move.done)
    following = dict(pairwise(needed))
    state, play = game.start, []
    while move := next((each for each in waiting if each.when.met(state)), None):
        waiting.remove(move)
        state = game.after(state, move)
        play.append(move)
        if move in following:
            waiting = sorted([*waiting, following[move]], key=lambda move: move.done)
    return play
