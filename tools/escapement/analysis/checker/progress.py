"""What the box, which sees no cards, can tell about hidden objects from the locks solved."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce

from escapement.adventure.model import Adventure, Hidden
from escapement.analysis.checker.budget import Undecided
from escapement.analysis.checker.facts import bits, union
from escapement.analysis.checker.game import Game
from escapement.analysis.checker.inference import Inference, Link
from escapement.analysis.checker.moves import Move

MOST_ALTERNATIVES = 16

Ways = tuple[int, ...]
"""Alternatives, each a set of locks and events held as bits."""
ALWAYS: Ways = (0,)


@dataclass(frozen=True)
class HiddenObject:
    on: str
    hidden: Hidden
    needs: tuple[frozenset[str | int], ...]
    """It is within reach once all the locks, flags and events (indexes) of one set hold."""
    proved_by: frozenset[str]
    """Once any of these locks is solved, the card is no longer in the deck."""


def hidden_objects(adventure: Adventure) -> list[HiddenObject]:
    """In the order in which the box offers them."""
    if not adventure.box_only:
        try:
            return _from_deck(Inference(Game(adventure)))
        except Undecided:
            pass  # the check has said so; the author's own `after` and `at` still hold
    users: dict[str, set[str]] = defaultdict(set)
    for lock in adventure.locks():
        for card in (lock.id, *lock.clues):
            users[card].add(lock.id)
    found = [
        HiddenObject(on, hidden, (frozenset(hidden.after),), frozenset(users[hidden.card]))
        for on, hidden in _listed(adventure)
    ]
    return sorted(found, key=lambda each: (each.hidden.at is None, each.hidden.at or 0))


def _listed(adventure: Adventure) -> list[tuple[str, Hidden]]:
    return [(card.id, hidden) for card in adventure.cards.values() for hidden in card.hides]


def _from_deck(inference: Inference) -> list[HiddenObject]:
    game = inference.game
    locks = [lock.id for lock in game.adventure.locks()]
    names: list[str | int] = [*locks, *range(len(game.adventure.events)), *game.adventure.flags]
    masks = {name: 1 << place for place, name in enumerate(names)}
    steps, needs = _steps(inference), _Needs(inference, masks)
    proofs = {lock: inference.implied(game.solved(lock)) or 0 for lock in locks}
    found = []
    for on, hidden in _listed(game.adventure):
        if inference.implied(game.taken(on)) is not None:
            taken = game.taken(on).bit_length() - 1
            ways = needs.to_name(on, hidden)
            named = tuple(frozenset(names[place] for place in bits(way)) for way in ways)
            proved_by = frozenset(lock for lock in locks if proofs[lock] & game.out(hidden.card))
            found.append((steps[taken], HiddenObject(on, hidden, named, proved_by)))
    return [each for _, each in sorted(found, key=lambda entry: entry[0])]


def _steps(inference: Inference) -> dict[int, int]:
    """How far each fact is from the start, where each card that leads to another is a step."""
    game = inference.game
    steps = dict.fromkeys(bits(game.facts.all("taken", game.adventure.start)), 0)

    def update(link: Link) -> Iterable[int]:
        if all(fact in steps for fact in link.needs):
            distance = max((steps[fact] for fact in link.needs), default=0) + bool(link.reveals)
            for fact in link.adds:
                if distance < steps.get(fact, distance + 1):
                    steps[fact] = distance
                    yield fact

    inference.settle(update)
    return steps


class _Needs:
    """For each fact, the last locks, flags and events on each way to it."""

    def __init__(self, inference: Inference, masks: dict[str | int, int]) -> None:
        self._inference = inference
        self._masks = masks
        game = inference.game
        self._ways = dict.fromkeys(bits(game.start), ALWAYS)
        self._flags = {
            game.holding([flag]).bit_length() - 1: (masks[flag],) for flag in game.adventure.flags
        }
        self._left_some_out = False
        inference.settle(self._update)

    def to_name(self, on: str, hidden: Hidden) -> Ways:
        inference, game = self._inference, self._inference.game
        ways = self._ways[game.taken(on).bit_length() - 1]
        if self._left_some_out and inference.implied(game.gone(on)) is not None:
            # Once its card is discarded only the box can name it, so better early than never.
            sure = inference.implied(game.taken(on)) or 0
            ways = (self._mask(game.named(sure)),)
        return self._both(ways, (self._mask(hidden.after),))

    def _mask(self, names: Iterable[str]) -> int:
        return union(self._masks.get(name, 0) for name in names)

    def _update(self, link: Link) -> Iterable[int]:
        known = self._ways
        if not all(fact in known for fact in link.needs):
            return
        signs = self._signs(link.move) if link.move else 0
        before = {known[fact] for fact in link.needs} or {ALWAYS}
        ways = (signs,) if signs else reduce(self._both, before)
        for fact in link.adds:
            merged = self._flags.get(fact) or self._simplest([*known.get(fact, ()), *ways])
            if merged != known.get(fact):
                known[fact] = merged
                yield fact

    def _signs(self, move: Move) -> int:
        """What tells the box that this move has been made, if anything does."""
        if move.event is not None:
            return self._masks[move.event]
        if move.outcome is None:
            return self._mask([move.flag] if move.flag else [])
        traces = [move.card] if move.kind == "solve" and move.card else []
        traces += move.outcome.sets
        return self._mask([*traces, *move.after]) if traces else 0

    def _both(self, first: Ways, second: Ways) -> Ways:
        return self._simplest(one | other for one in first for other in second)

    def _simplest(self, ways: Iterable[int]) -> Ways:
        """Leaving a way out can delay an offer, but never makes one too early."""
        kept: list[int] = []
        for way in sorted(sorted(set(ways)), key=int.bit_count):
            if all(other & ~way for other in kept):
                if len(kept) == MOST_ALTERNATIVES:
                    self._left_some_out = True
                    break
                kept.append(way)
        return tuple(kept)
