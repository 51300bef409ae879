"""Screens that lead to one another: a maze, a dialogue, a device of several steps."""

from gamebox.machines.panel import Walk
from gamebox.screens.machines.machine import Machine
from gamebox.screens.telling import picture_of, tune_of, with_tune
from gamebox.ui.message import Pages
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox.machines.panel import Place
    from gamebox.rules.adventure import Lock, Outcome
    from gamebox.screens.play import Play
    from gamebox.ui.canvas import Canvas, Legend

_MOST_CAPS = 4


class Panel(Machine):
    rules = Walk
    logic: Walk
    narrates = True

    def __init__(self, play: "Play", lock: "Lock") -> None:
        super().__init__(play, lock)
        self._look()

    def begin(self) -> None:
        super().begin()
        self.box.sound.play_next(self._notes, self.box.now)

    def key(self, key: str) -> "int | None":
        if key == "#" and not self.pages.at_end():
            self.pages.page += 1
        elif key == self.menu_key():
            self.open_menu()
        elif key == "#":
            self.pages.page = 0
        elif key == "*" and self.pages.page:
            self.pages.page -= 1
        else:
            super().key(key)
        return None

    def ignores_twice(self, key: str, arrived: bool) -> bool:
        """Two steps at once are allowed, unless the second is a mistake, or a guess."""
        if key not in self._place().keys:
            return super().ignores_twice(key, arrived)
        outcome = self._outcome_at(self.logic.press((self.state, 0), key)[0])
        return bool(outcome and (outcome.wrong or outcome.lose or self.lock.tries))

    def menu_key(self) -> str:
        """As on the other machines, unless this screen has its own use for 0."""
        return "#" if "0" in self._place().keys else "0"

    def has_more_to_read(self) -> bool:
        return not self.pages.at_end()

    def work(self, key: str) -> None:
        if key not in self._place().keys or self.refuses_for_now():
            return
        super().work(key)
        outcome = self._outcome_at(self.state)
        if not outcome:
            self._look()
            if self._notes:
                self.box.play(self._notes)
            return
        place = self._place()
        # Its words come before its outcome, unless they would promise a second reward.
        is_told = outcome.wrong or not self.play.game.facts[self.lock.index]
        self.answer(self.state)
        if is_told and (place.say or place.picture or place.tune):
            text = self.play.adventure.text(place.say)
            self.tell(text, place.picture, place.tune)

    def reset(self) -> None:
        super().reset()
        self._look()

    def answered(self) -> None:
        self.change(self.logic.after_miss(self.state))
        self._look()

    def menu(self) -> "list[tuple[str, Callable[[], None]]]":
        items = super().menu()
        if self._notes:
            items.insert(0, (_("Listen again"), lambda: self.box.play(self._notes)))
        return items

    def legend(self) -> "Legend":
        keys = self._place().keys
        ways = (keys, "") if len(keys) <= _MOST_CAPS else (keys[0], "…" + keys[-1])
        last = (self.menu_key(), _("Menu")) if self.pages.at_end() else ("#", _("More"))
        return ("*", _("Back")), ways, last

    def draw(self, canvas: "Canvas") -> None:
        self.pages.draw(canvas)

    def _place(self) -> "Place":
        return self.logic.place(self.state)

    def _outcome_at(self, state: bytes) -> "Outcome | None":
        answer = self.lock.answer(state, self.play.game.facts)
        return self.lock.outcome(answer) if answer >= 0 else None

    def _look(self) -> None:
        play, place = self.play, self._place()
        self._notes, written = tune_of(play, place.tune)
        text = with_tune(play, play.adventure.text(place.say), written)
        self.pages = Pages(self.box.canvas, text, picture_of(play, place.picture))
