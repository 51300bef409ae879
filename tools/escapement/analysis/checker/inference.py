"""What follows from a deck's dependencies alone, with no search through orders of play."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from escapement.analysis.checker.facts import Goal, bits, union
from escapement.analysis.checker.game import Game
from escapement.analysis.checker.moves import Move


@dataclass(frozen=True, eq=False)
class Link:
    """One cause and its effect: a move, or a card's being revealed, or its crossing others out."""

    needs: tuple[int, ...]
    adds: tuple[int, ...]
    """Both hold the places of facts."""
    bars: int = 0
    move: Move | None = None
    reveals: str | None = None


class Inference:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.links = list(_links(game))
        self.causes: dict[int, list[Link]] = defaultdict(list)
        self._users: dict[int, list[Link]] = defaultdict(list)
        for link in self.links:
            for fact in link.adds:
                self.causes[fact].append(link)
            for fact in link.needs:
                self._users[fact].append(link)
        # Hope that no card is discarded while still in the deck, and give that up card by card.
        # The first such discard of any play is caught, since the hope held until then.
        self.safe = set(game.cards)
        while True:
            self._implied = self._find_implied()
            unsafe = {card for card in self.safe if self._can_go_unseen(card)}
            if not unsafe:
                break
            self.safe -= unsafe

    def implied(self, facts: int) -> int | None:
        """What is true in every play that makes these facts true; None if none can."""
        return self._implied_by(self._implied, bits(facts))

    def rules_out(self, goal: Goal) -> bool:
        implied = self.implied(goal.needs)
        return implied is None or bool(implied & goal.bars)

    def within_reach(self, state: int, barred: int = 0) -> int:
        """The facts that players could bring about from here, with only `barred` in their way."""
        barred |= self.game.unwanted  # each move is barred by having been made
        missing = {link: len(link.needs) for link in self.links}
        found = [
            *bits(state),
            *(fact for link in self.links if _is_free(link, barred) for fact in link.adds),
        ]
        seen = set()
        for fact in found:
            if fact not in seen:
                seen.add(fact)
                for link in self._users[fact]:
                    missing[link] -= 1
                    if not missing[link] and not link.bars & barred:
                        found += link.adds
        return union(1 << fact for fact in seen)

    def of_use(self) -> int:
        """The facts that lie on some way to the win."""
        wanted = list(bits(self.game.won))
        found = set(wanted)
        for fact in wanted:
            needs = {need for link in self.causes[fact] for need in link.needs}
            wanted += needs - found
            found |= needs
        return union(1 << fact for fact in found)

    def settle(self, update: Callable[[Link], Iterable[int]]) -> None:
        """Applies `update` to each link, and again whenever it says that a need has changed."""
        queue = deque(self.links)
        waiting = set(self.links)
        while queue:
            link = queue.popleft()
            waiting.remove(link)
            for fact in update(link):
                for user in self._users[fact]:
                    if user not in waiting:
                        waiting.add(user)
                        queue.append(user)

    def surely_drawn(self, move: Move) -> list[str]:
        """The cards that have been taken once a move is made, whatever came before it."""
        gone = self.game.gone
        return self.game.spread(
            move.reveals, lambda card: card in self.safe or move.when.bars & gone(card)
        )

    def _can_go_unseen(self, card: str) -> bool:
        implied = self.implied(self.game.gone(card))
        return implied is not None and not implied & self.game.taken(card)

    def _implied_by(self, known: dict[int, int], facts: Iterable[int]) -> int | None:
        result = self.game.start
        for fact in facts:
            if fact not in known:
                return None
            result |= known[fact]
        return result

    def _sure_effects(self, link: Link) -> int:
        game = self.game
        if link.move:
            adds, drawn = link.move.adds, self.surely_drawn(link.move)
        elif link.reveals and link.reveals not in self.safe:
            shown = game.spread(game.shows[link.reveals], self.safe.__contains__)
            adds, drawn = 0, [link.reveals, *shown]
        else:
            return 0  # already among the sure effects of its cause
        return adds | union(game.brings[card] for card in drawn)

    def _find_implied(self) -> dict[int, int]:
        known = dict.fromkeys(bits(self.game.start), self.game.start)
        effects = {link: self._sure_effects(link) for link in self.links}

        def update(link: Link) -> Iterable[int]:
            before = self._implied_by(known, link.needs)
            if before is None or link.bars & (before if link.move else self.game.start):
                return
            for fact in link.adds:
                common = known.get(fact, -1) & (before | effects[link] | 1 << fact)
                if common != known.get(fact):
                    known[fact] = common
                    yield fact

        self.settle(update)
        return known


def _is_free(link: Link, barred: int) -> bool:
    return not link.needs and not link.bars & barred


def _links(game: Game) -> Iterable[Link]:
    def revealing(cause: int, cards: Iterable[str]) -> Iterable[Link]:
        for card in cards:
            adds = tuple(bits(game.taken(card) | game.out(card)))
            yield Link(tuple(bits(cause)), adds, game.gone(card), reveals=card)

    for card in game.cards:
        taken = game.taken(card)
        if crossed_out := game.brings[card] & ~(taken | game.out(card)):
            yield Link(tuple(bits(taken)), tuple(bits(crossed_out)))
        yield from revealing(taken, game.shows[card])
    for move in game.moves:
        yield Link(tuple(bits(move.when.needs)), tuple(bits(move.adds)), move.when.bars, move)
        yield from revealing(move.done, move.reveals)
