"""After a game that was not won: the solutions that the players never had."""

from gamebox.rules.adventure import CARD, NO_LOCK, Answer
from gamebox.rules.hints import SOLUTION
from gamebox.screens.telling import Tale, hidden_in_words, outcome_in_words, paragraphs
from gamebox.ui.menu import Chooser
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.rules.adventure import Card, Lock
    from gamebox.rules.game import Game
    from gamebox.screens.play import Play


def offer_solutions(play: "Play") -> None:
    game, adventure = play.game, play.adventure
    numbers = play.table.subjects(CARD) if play.table else []
    cards = [number for number in numbers if _remains(game, number, adventure.card(number))]
    objects = [
        index
        for index in range(game.terms.hidden_objects)
        if not game.objects_shown[index] and not game.any_holds(adventure.hidden(index).proved_by)
    ]
    if cards or objects:
        play.box.push(Solutions(play, cards, objects))
    else:
        Tale(play, _("Solutions"), _("You have had every solution.")).show()


class Solutions(Chooser):
    def __init__(self, play: "Play", cards: list[int], objects: list[int]) -> None:
        super().__init__(play.box, _("Solutions"), len(cards) + len(objects))
        self.play = play
        self._cards = cards
        self._objects = objects

    def row(self, index: int) -> tuple[str, str]:
        if self.play.game.terms.puzzles:
            return self.play.adventure.name(self._cards[index] - 1).name, ""
        if index < len(self._cards):
            return _("Card {}").format(self._cards[index]), ""
        hidden = self.play.adventure.hidden(self._objects[index - len(self._cards)])
        return _("Hidden on {}").format(hidden.on), ""

    def fitted(self, left: str, room: int) -> str:
        return self.box.canvas.fit(left, room)

    def choose(self, index: int) -> None:
        play = self.play
        if index < len(self._cards):
            text = _solution(play, play.adventure.card(self._cards[index]))
        else:
            hidden = play.adventure.hidden(self._objects[index - len(self._cards)])
            text = hidden_in_words(play, hidden)
        title = self.row(index)[0]
        Tale(play, title if self.box.canvas.small.has(title) else _("Solution"), text).show()

    def ignores_twice(self, key: str, arrived: bool) -> bool:
        return key == "#" and arrived


def _remains(game: "Game", number: int, card: "Card") -> bool:
    if game.hints_seen.get(number, 0) >> SOLUTION & 1:
        return False
    if card.lock != NO_LOCK:
        has_words = card.solution or card.hints or _right_answer(game.adventure.lock(card.lock))
        return bool(has_words) and not game.facts[card.lock]
    if not card.hints:
        return bool(card.solution)
    return not all(game.any_holds(card.hint(part).until) for part in range(len(card.hints)))


def _solution(play: "Play", card: "Card") -> str:
    """Where the author wrote none, the last hint and the answer. Then what the lock would give."""
    words = card.solution or (card.hint(len(card.hints) - 1).say if card.hints else "")
    told = [play.adventure.text(words)]
    if card.lock != NO_LOCK:
        lock = play.adventure.lock(card.lock)
        for index in _right_answer(lock):
            if not card.solution:
                told.append(_answer(play, card, lock, index))
            told.append(outcome_in_words(play, lock.outcome(index)))
    return paragraphs(*told)


def _answer(play: "Play", card: "Card", lock: "Lock", index: int) -> str:
    answer = play.adventure.text(card.answer)
    if not answer and lock.kind in ("code", "number", "word"):  # these entries are their own text
        answer = Answer(lock.answers[index]).entries[0].decode()
    if lock.kind == "code":
        return _("Code {}").format(answer)
    if not answer or lock.kind == "form":
        return answer
    if lock.kind == "number" and ".." in answer:
        return _("Any number from {} to {}.").format(*answer.split(".."))
    if lock.kind not in ("device", "panel"):
        return _("Answer: {}").format(answer)
    waits = _("A time in brackets is a wait.") if "(" in answer else ""
    return paragraphs(_("Press {}.").format(answer), waits)


def _right_answer(lock: "Lock") -> list[int]:
    """The first, if there is one."""
    outcomes = map(lock.outcome, range(len(lock.answers) - bool(lock.tries)))
    return [at for at, outcome in enumerate(outcomes) if not outcome.wrong and not outcome.lose][:1]
