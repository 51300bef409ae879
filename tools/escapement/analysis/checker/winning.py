"""Finds a win that the box's clock allows.

The formula lets an event come early or late, as it must to cover every team. But no team can hold
back an event that is due, so a win is believed only once it has been rehearsed.
"""

from collections.abc import Iterator, Sequence

from escapement.analysis.checker import budget
from escapement.analysis.checker.facts import Goal, union
from escapement.analysis.checker.game import Game
from escapement.analysis.checker.moves import Move
from escapement.analysis.checker.plays import Plays
from escapement.analysis.checker.rehearsal import Rehearsal


def shortest_win(plays: Plays) -> Sequence[Move] | None:
    """Without mistakes if there is one. The clock may not allow it."""
    game = plays.game
    mistakes = union(move.done for move in game.moves if game.is_mistake(move))
    play = plays.shortest(Goal(game.won, mistakes)) or plays.shortest(Goal(game.won, game.unwanted))
    return play.moves if play else None


def win_in_time(game: Game, plan: Sequence[Move]) -> list[Move] | None:
    """The plan with the events that come meanwhile, if that wins; otherwise any play that does."""
    rehearsal: Rehearsal | None = Rehearsal(game).follow(plan)
    if rehearsal and not rehearsal.won:
        search = _Search(game, plan)
        found = search.run()
        rehearsal = found and search.trimmed(found)
    return rehearsal.moves if rehearsal else None


class _Search:
    """Tries one order after another, depth first, beginning with the plan's own moves."""

    def __init__(self, game: Game, plan: Sequence[Move]) -> None:
        self._game = game
        self._ways_on = list(filter(game.is_a_way_on, game.moves))
        others = sorted(self._ways_on, key=game.is_mistake)
        self._moves = [move for move in dict.fromkeys([*plan, *others]) if move.event is None]
        events = game.adventure.events
        self._timing = union(game.holding((*event.after, *event.unless)) for event in events)
        self._effort = 0

    def run(self) -> Rehearsal | None:
        seen = set()
        stack = [iter([Rehearsal(self._game)])]
        while stack:
            rehearsal = next(stack[-1], None)
            if rehearsal is None:
                stack.pop()
            elif rehearsal.won:
                return rehearsal
            elif not rehearsal.over and (moment := rehearsal.moment()) not in seen:
                seen.add(moment)
                stack.append(self._onward(rehearsal))
            if self._effort > budget.REHEARSING:
                raise budget.Undecided(
                    "no win that comes in time was found among the first orders tried"
                )
        return None

    def trimmed(self, win: Rehearsal) -> Rehearsal:
        for move in reversed(win.moves):
            self._effort += 50 * len(win.steps)
            if move.event is None and self._effort < 2 * budget.REHEARSING:
                shorter = Rehearsal(self._game).follow(m for m in win.moves if m is not move)
                win = shorter if shorter.won else win
        return win

    def _onward(self, rehearsal: Rehearsal) -> Iterator[Rehearsal]:
        state = rehearsal.state
        self._effort += len(self._moves)
        moves = [move for move in self._moves if move.when.met(state)]
        harmless = next((move for move in moves if self._is_harmless(move, rehearsal)), None)
        pauses = [Move("wait", Goal(), seconds=seconds) for seconds in rehearsal.pauses()]
        for move in [harmless] if harmless else [*moves, None, *pauses]:
            self._effort += 50 + len(self._game.adventure.events)
            following = rehearsal.fork()
            if move:
                following.make(move)
            else:
                following.wait()
            yield following

    def _is_harmless(self, move: Move, rehearsal: Rehearsal) -> bool:
        """Whether it leaves the clock alone and shuts out nothing, so that it need not wait."""
        game, state = self._game, rehearsal.state
        after = game.after(state, move)
        news = after & ~state
        moves_clock = move.outcome and (move.outcome.time or move.kind != "solve")
        unseen = (not after & game.taken(card) for card in game.facts.cards("gone", news))
        takes_time = news & game.penalty_cards or rehearsal.takes_time(move)
        if moves_clock or takes_time or news & self._timing or any(unseen):
            return False
        self._effort += len(self._ways_on)
        shut_out = (m for m in self._ways_on if m.when.bars & news and not m.when.bars & state)
        return all(m is move or game.after(after, m) == after | m.done for m in shut_out)
