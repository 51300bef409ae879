"""Every play of a deck, as one formula that can be asked questions.

A play is a set of moves, with an order between only those that affect each other. Branches
that run side by side therefore add to the formula's size; they do not multiply it.
"""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from escapement.analysis.checker.facts import Goal, bits, union
from escapement.analysis.checker.formula import FALSE, TRUE, Formula
from escapement.analysis.checker.inference import Inference
from escapement.analysis.checker.moves import Move


@dataclass(frozen=True)
class Play:
    moves: tuple[Move, ...]
    shortest: bool


class Plays:
    def __init__(self, inference: Inference) -> None:
        self.inference = inference
        self.game = game = inference.game
        self._formula = formula = Formula()
        self._moves = [move for move in game.moves if not inference.rules_out(move.when)]
        self._before = [inference.implied(move.when.needs) or 0 for move in self._moves]
        self._made = [formula.variable() for _ in self._moves]
        self._edges: dict[tuple[int, int], int] = {}
        self._sure: list[int] = []
        self._makers: dict[int, dict[int, int]] = defaultdict(dict)
        """Fact, then move, to the literal that says that the move brings it about."""
        self._ends: dict[int, int] = {}
        self._stuck = FALSE
        doubts = [self._describe_effects(move) for move in range(len(self._moves))]
        for move, cards in enumerate(doubts):
            self._describe_conditions(move)
            for card, lost in cards.items():
                earlier = self._earlier(game.gone(card).bit_length() - 1, move)
                formula.require(-self._made[move], -lost, earlier)
                formula.require(lost, -earlier)
        over = FALSE
        for each, made in zip(self._moves, self._made, strict=True):
            if each.adds & game.over:
                formula.require(-over, -made)
                over = formula.any((over, made))
        formula.forbid_cycles(self._edges)

    def can(self, goal: Goal) -> bool:
        return not self.inference.rules_out(goal) and self._formula.solve(self._assume(goal))

    def shortest(self, goal: Goal) -> Play | None:
        if not self.can(goal):
            return None
        needed = self.inference.implied(goal.needs) or 0
        optional = [
            made
            for move, made in zip(self._moves, self._made, strict=True)
            if not needed & move.done
        ]
        least = not any(map(self._formula.holds, optional))
        least = least or self._formula.minimise(self._assume(goal), optional)
        return Play(self._last_play(), least)

    def ever(self, facts: int) -> int:
        """Those of these facts that some play makes true."""
        found = self._play_on(self.game.start)
        for fact in bits(facts):
            if not found >> fact & 1 and self.can(Goal(1 << fact)):
                found |= self._play_on(self._last_state())
        return facts & found

    @cached_property
    def needless(self) -> int:
        """The moves that stuck players need not have made, as the facts that they have been.

        A slip that helps no win is one, or the loss that it brings would hide a dead end before it.
        """
        game, of_use = self.game, self.inference.of_use()
        winning = Goal(game.won, game.unwanted)
        is_in_doubt = any(move.adds & game.lost for move in self._moves) and self.can(winning)
        return game.unwanted | union(
            move.done
            for move in filter(game.is_a_slip, self._moves)
            if not move.adds & of_use or (is_in_doubt and not self.can(winning & Goal(move.done)))
        )

    def stuck(self) -> int | None:
        """The end of a play that is neither won nor lost, and has no way on left.

        Every move is made at most once, so any game that can no longer be won comes to that.
        """
        if self._stuck == FALSE:
            self._stuck = self._formula.variable()
            self.ignore_stuck(Goal(self.game.won))
            self.ignore_stuck(Goal(self.game.lost))
            for move in self._moves:
                if not move.done & self.needless:
                    self.ignore_stuck(move.when)
        return self._last_state() if self._formula.solve([self._stuck]) else None

    def ignore_stuck(self, goal: Goal) -> None:
        self._formula.require(-self._stuck, *(-literal for literal in self._assume(goal)))

    def _assume(self, goal: Goal) -> list[int]:
        return [*map(self._at_end, bits(goal.needs)), *(-self._at_end(f) for f in bits(goal.bars))]

    def _at_end(self, fact: int) -> int:
        if fact not in self._ends:
            given = self.game.start >> fact & 1
            self._ends[fact] = TRUE if given else self._formula.any(self._makers[fact].values())
        return self._ends[fact]

    def _describe_effects(self, index: int) -> dict[str, int]:
        """Returns, for each card that the move may find already discarded, a literal for that."""
        game, formula = self.game, self._formula
        move, made, before = self._moves[index], self._made[index], self._before[index]
        drawn = self.inference.surely_drawn(move)
        sure = move.adds
        for card in drawn:
            sure |= game.brings[card]
        self._sure.append(sure)
        effects: dict[int, list[int]] = defaultdict(list)
        lost: dict[str, int] = {}
        shown = [*move.reveals, *(other for card in drawn for other in game.shows[card])]
        # Layer by layer, so that cards which show each other cannot be their own cause. Each card
        # comes with the literals that call for it, and the cards that all those calls came through.
        called = {card: ([made], before | sure) for card in shown}
        for _ in game.spread(shown, lambda card: not (before | sure) & game.taken(card)):
            layer, called = called, {}
            for card, (callers, passed) in layer.items():
                if passed & game.taken(card) or before & game.gone(card):
                    continue
                if card not in lost:
                    lost[card] = formula.variable()
                taken = formula.all(formula.any(callers), -lost[card])
                for fact in bits(game.brings[card] & ~sure & ~before):
                    effects[fact].append(taken)
                for other in game.shows[card]:
                    calls, through = called.get(other, ([], -1))
                    called[other] = [*calls, taken], through & (passed | game.taken(card))
            if not called:
                break
        for fact in bits(sure & ~before):
            self._makers[fact][index] = made
        for fact, literals in effects.items():
            self._makers[fact][index] = formula.any(literals)
        return lost

    def _describe_conditions(self, index: int) -> None:
        formula, move, made = self._formula, self._moves[index], self._made[index]
        for fact in bits(move.when.needs & ~self.game.start):
            formula.require(-made, *(formula.all(*both) for both in self._supports(fact, index)))
        for fact in bits(move.when.bars):
            for other, makes in self._rivals(fact, index):
                exclusive = self._sure[index] & self._moves[other].when.bars
                formula.require(-made, -makes, FALSE if exclusive else self._edge(index, other))

    def _supports(self, fact: int, index: int) -> Iterable[tuple[int, int]]:
        for other, makes in self._rivals(fact, index):
            yield makes, self._edge(other, index)

    def _earlier(self, fact: int, index: int) -> int:
        """Exactly whether a fact is true just before a move."""
        for other, makes in self._rivals(fact, index):
            either = self._edge(other, index), self._edge(index, other)
            self._formula.require(-self._made[index], -makes, *either)
        return self._formula.any(self._formula.all(*both) for both in self._supports(fact, index))

    def _rivals(self, fact: int, index: int) -> Iterable[tuple[int, int]]:
        """The other moves that could bring a fact about before this one is made."""
        bars = self._moves[index].when.bars
        for other, makes in self._makers[fact].items():
            ends_game = self._moves[other].adds & self.game.over
            if other != index and not ends_game and not self._before[other] & bars:
                yield other, makes

    def _edge(self, first: int, second: int) -> int:
        """A literal that puts one move before another."""
        if self._moves[second].adds & self.game.over:
            return TRUE
        if self._moves[first].adds & self.game.over:
            return FALSE
        if (first, second) not in self._edges:
            self._edges[first, second] = self._formula.variable()
        return self._edges[first, second]

    def _play_on(self, state: int) -> int:
        """Goes on for as long as it can, since one long play answers many questions."""
        # Near misses come first, because a right answer tends to take their lock away.
        moves, before = sorted(self._moves, key=lambda move: move.kind != "miss"), None
        while state != before and not state & self.game.over:
            before = state
            for move in moves:
                if move.when.met(state) and not move.adds & self.game.over:
                    state = self.game.after(state, move)
        return state

    def _last_state(self) -> int:
        state = self.game.replay(self._last_play())
        assert state is not None  # the formula has no solution that is not a play
        return state

    def _last_play(self) -> tuple[Move, ...]:
        holds = self._formula.holds
        made = {index for index, literal in enumerate(self._made) if holds(literal)}
        edges = [
            edge
            for edge, literal in self._edges.items()
            if made.issuperset(edge) and holds(literal)
        ]
        play = [self._moves[index] for index in _in_order(made, edges)]
        return tuple(sorted(play, key=lambda move: move.adds & self.game.over))


def _in_order(nodes: set[int], edges: Sequence[tuple[int, int]]) -> Iterable[int]:
    """As near to the order of the file as the edges allow."""
    later = defaultdict(list)
    for first, second in edges:
        later[first].append(second)
    waits = Counter(second for _, second in edges)
    ready = sorted(node for node in nodes if not waits[node])
    while ready:
        node = heapq.heappop(ready)
        yield node
        for second in later[node]:
            waits[second] -= 1
            if not waits[second]:
                heapq.heappush(ready, second)
