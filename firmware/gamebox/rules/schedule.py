"""The passing of time: events, and hidden objects in automatic mode."""

from gamebox.rules.adventure import Trigger
from gamebox.rules.deeds import EVENT, FOUND, LOSE
from gamebox.rules.game import RUNNING, Game


def due_at(game: Game, index: int) -> "int | None":
    """The time played at which an event fires, as things stand. None if it is not on its way."""
    terms = game.terms
    if game.facts[terms.locks + index]:
        return None
    trigger = Trigger(terms.triggers[index])
    if game.any_holds(trigger.unless) or not game.all_hold(trigger.after):
        return None
    if not trigger.by_clock:
        return game.held_since(trigger.after) + trigger.seconds * 1000
    if trigger.lose and not game.timed:  # nobody loses to a clock that they cannot see
        return None
    return (game.limit - trigger.seconds + game.gained) * 1000


def fire(game: Game, index: int) -> None:
    trigger = Trigger(game.terms.triggers[index])
    is_silent = game.adventure.event(index).is_silent()
    game.note(EVENT, index, int(is_silent), trigger.time, trigger.win)
    game.note_flags(trigger.sets)
    if trigger.lose:
        game.note(LOSE, game.terms.locks + index)
    game.commit()


class Schedule:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._next: tuple[int, int, int] | None = None
        self._planned_at = -1
        self._automatic = False

    def advance(self, milliseconds: int, automatic: bool) -> None:
        """Each thing happens at its own moment, however long the step."""
        game = self.game
        end = game.played + milliseconds
        while game.state == RUNNING:
            if self._planned_at != game.deeds or self._automatic != automatic:
                self._planned_at, self._automatic = game.deeds, automatic
                self._next = self._plan()
            if self._next is None or self._next[0] > end:
                game.played = end
                return
            due, kind, index = self._next
            game.played = max(game.played, due)
            if kind == EVENT:
                fire(game, index)
            else:
                game.record(kind, index)

    def _plan(self) -> "tuple[int, int, int] | None":
        """The next thing due: when, in time played, its kind and its index."""
        game = self.game
        terms = game.terms
        coming = []
        for index in range(len(terms.triggers)):
            due = due_at(game, index)
            if due is not None:
                coming.append((due, EVENT, index))
        for index in range(terms.hidden_objects if self._automatic else 0):
            from gamebox.rules.hints import is_open

            hidden = game.adventure.hidden(index)
            if is_open(game, index, hidden):
                coming.append((hidden.due * 1000, FOUND, index))
        return min(coming) if coming else None
