"""`--watch` for devices: opens one directly, shows its values, and plays its shortest solution."""

from collections.abc import Mapping
from concurrent.futures import Executor, Future
from pathlib import Path
from typing import Any

from escapement.adventure.devices.design import design_of
from escapement.adventure.devices.solving import shortest_solution
from escapement.adventure.model import Adventure, Card
from escapement.web.playing.demonstration import Demonstration
from escapement.web.playing.live_box import LiveBox
from escapement.web.playing.replay import key_of

REQUESTS = {"open_device": "tt", "solve_device": "", "stop_solving": ""}


class Workbench:
    def __init__(
        self, box: LiveBox, built: Mapping[Path, tuple[Adventure, bytes]], searcher: Executor
    ) -> None:
        self._box = box
        self._built = built
        self._devices: dict[tuple[str, str], Card] = {}  # by adventure and label
        self._searcher = searcher
        self._search: Future[str | None] | None = None
        self._shown: Demonstration | None = None
        self._solved: Any = None  # the screen that the search and the demonstration are for
        self._note = ""
        self.rebuilt(None, "")

    def act(self, action: str, *values: str) -> None:
        self.stop()
        if action == "open_device":
            self._open(*values)
        elif action == "solve_device" and (screen := self.screen()):
            facts = screen.play.game.facts
            are_set = [name for name, fact in self._box.flags().items() if facts[fact]]
            card = self._devices[_place_of(screen)]
            self._search = self._searcher.submit(shortest_solution, card, are_set)
            self._solved, self._note = screen, "searching"

    def stop(self) -> None:
        """The author has taken over."""
        if self._shown:
            self._shown.stop()
        self._search = self._shown = None
        self._note = ""

    def advance(self, milliseconds: int) -> None:
        if self._search and self._search.done():
            keys, self._search = self._search.result(), None
            self._note = "no_solution" if keys is None else ""
            if keys is not None and self._solved is self.screen():
                self._shown = Demonstration(self._box, self._solved, keys)
        if self._shown:
            self._shown.advance(milliseconds)

    def screen(self) -> Any:
        """The device that is open on the box, even under a message, unless it has no source."""
        stack = self._box.firmware.stack if self._box.firmware else ()
        devices = (each for each in stack if type(each).__name__ == "Device")
        return next((each for each in devices if _place_of(each) in self._devices), None)

    def rebuilt(self, old_screen: Any, name: str) -> None:
        """A device that was open is opened again, as it stood if its values are the same ones."""
        self.stop()
        self._devices = {
            (adventure.id, card.label): card
            for adventure, _ in self._built.values()
            for card in adventure.cards.values()
            if design_of(card)
        }
        if old_screen in (None, self.screen()) or self._box.play().game.is_over():
            return
        if screen := self._open(name, _place_of(old_screen)[1]):
            old, new = old_screen.logic.plan, screen.logic.plan
            if old_screen.state and (old.lows, old.highs) == (new.lows, new.highs):
                screen.values = old_screen.values
                screen.change(old_screen.state)

    def view(self) -> dict[str, Any]:
        screen, shown = self.screen(), self._shown
        design = design_of(self._devices[_place_of(screen)]) if screen else None
        values = design.program.named(screen.values) if design and design.program else {}
        return {
            "devices": [[*place, str(card.name)] for place, card in self._devices.items()],
            "open": list(_place_of(screen)) if screen else None,
            "values": list(values.items()),
            "note": self._note,
            "solution": [shown.keys[: shown.done], shown.keys[shown.done :]] if shown else None,
            "solving": bool(self._search or (shown and shown.is_playing)),
        }

    def _open(self, name: str, label: str) -> Any:
        """Past its `after` and its clue. A game is begun if none of that adventure is going on."""
        box = self._box
        if (name, label) not in self._devices:
            return None
        box.switch(True)
        play = box.play()
        if not play or play.saved.adventure != name or play.game.is_over():
            play = box.open_game(name)
        box.firmware.unwind()
        play.run()
        locks = map(play.adventure.lock, range(play.game.terms.locks))
        lock = next(lock for lock in locks if key_of(play.adventure, lock) == label)
        box.firmware.push(box.load("gamebox.screens.machines.device").Device(play, lock))
        box.wake()
        return box.screen()


def _place_of(screen: Any) -> tuple[str, str]:
    return screen.play.saved.adventure, key_of(screen.play.adventure, screen.lock)
