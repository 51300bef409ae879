"""Sorts a deck's moves into stages. A stage holds all that the stages before it make possible."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from escapement.analysis.checker.facts import bits, union
from escapement.analysis.checker.game import Game
from escapement.analysis.checker.moves import Move


@dataclass(eq=False)
class Task:
    """Something for the players to do, or to wait for. The start is one, with no move."""

    move: Move | None
    stage: int
    cards: list[str]
    """Those that it brings to the table."""
    waits_for: list["Task"] = field(default_factory=list)
    wins: bool = False
    flags: list[str] = field(default_factory=list)
    """Those that it sets, by one of its answers or another."""


@dataclass(frozen=True)
class Chart:
    stages: list[list[Task]]
    """The first holds the start alone."""
    critical: list[Task]
    """A longest chain from the start to the win; empty if nothing wins."""
    blocked: list[Move]
    """Moves that never become possible."""

    def things_to_do(self, stage: int) -> int:
        return sum(bool(task.move and task.move.kind != "event") for task in self.stages[stage])


def make_chart(game: Game) -> Chart:
    """Leaves out mistakes, unless the win needs one. Discards are left to the checker."""
    chart = _chart(game, [move for move in game.moves if not game.is_mistake(move)])
    if (
        not chart.critical
        and (with_mistakes := _chart(game, list(filter(game.is_a_way_on, game.moves)))).critical
    ):
        return with_mistakes
    return chart


def _chart(game: Game, moves: Sequence[Move]) -> Chart:
    start = Task(None, 0, game.drawn(game.adventure.start, 0))
    stages, state = [[start]], game.start
    source = dict.fromkeys(bits(state), start)
    crossed_out = game.facts.all("out", game.cards)
    cancelled = game.facts.all("past", range(len(game.adventure.events)))
    upstream = {start: set[Task]()}
    while ready := [move for move in moves if move.when.needs & state == move.when.needs]:
        moves = [move for move in moves if move.when.needs & state != move.when.needs]
        stage, before = [], state
        for group in _alternatives(game, ready, before):
            cards = game.drawn((card for move in group for card in move.reveals), before)
            # A lock that cancels an event does not open the way to later events.
            adds = union(move.adds for move in group)
            adds &= ~crossed_out if group[0].kind == "event" else ~(crossed_out | cancelled)
            adds |= union(game.taken(card) | game.out(card) for card in cards)
            task = Task(group[0], len(stages), cards, wins=bool(adds & game.won))
            if group[0].kind != "set":
                task.flags = game.facts.cards("set", adds)[::-1]
            needed = dict.fromkeys(source[fact] for fact in bits(group[0].when.needs)) or [start]
            # An arrow that other arrows already imply would only clutter the picture.
            implied = set[Task]().union(*(upstream[other] for other in needed))
            task.waits_for = [other for other in needed if other not in implied]
            upstream[task] = implied | set(needed)
            if not all(move.adds & game.won for move in group):
                source.update(dict.fromkeys(bits(adds & ~state), task))
                state |= adds
            stage.append(task)
        stages += [stage] if stage else []
    critical = [task for stage in stages for task in stage if task.wins][:1]
    while critical and critical[-1].waits_for:
        critical.append(max(critical[-1].waits_for, key=lambda task: task.stage))
    # An outcome that waits for what only a mistake brings is no sign of a fault.
    made = {task.move.card for stage in stages for task in stage if task.move and task.move.answer}
    blocked = [move for move in moves if not (move.answer and move.card in made)]
    return Chart(stages, critical[::-1], blocked)


def _alternatives(game: Game, ready: Sequence[Move], state: int) -> Iterator[list[Move]]:
    """The answers of one lock are one thing to do, and so are two ways to the same card."""
    groups: dict[object, list[Move]] = {}
    for move in ready:
        if move.kind == "solve":
            groups.setdefault(move.card, []).append(move)
        elif move.kind not in ("sum", "find", "follow"):
            groups[move] = [move]
        elif not state & game.taken(move.reveals[0]):
            groups.setdefault(move.reveals, [move])
    for group in groups.values():
        yield sorted(group, key=lambda move: not move.adds & game.won)
