"""The box of `escapement play`: the simulator, worked from a page."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from escapement.hardware.boards.wiring import Wiring, read_board
from escapement.simulator.box import SimulatedBox
from escapement.web.playing.portable.remote import RemoteBox
from gamebox.storage import files


def wiring_of(board: str | None) -> Wiring | None:
    """For `--board`. The simulator's display is never mounted upside down."""
    return replace(read_board(board), flip=False) if board else None


class LiveBox(SimulatedBox, RemoteBox):
    def __init__(
        self, tables: Mapping[str, bytes], language: str | None, wiring: Wiring | None
    ) -> None:
        super().__init__(tables, language, wiring)
        self.shows_flags = False
        """For an author: every flag is a lamp or a switch, whatever is wired."""
        self.power_on()

    def props(self) -> dict[str, Any]:
        if not self.shows_flags:
            return super().props()
        play = self.play()
        props: dict[str, Any] = {"lamps": [], "switches": []}
        for name, fact in self.flags().items():
            kind = "switches" if fact in play.game.terms.inputs else "lamps"
            props[kind].append((name, bool(play.game.facts[fact])))
        return props

    def throw(self, flag: str, closed: bool) -> None:
        if not self.shows_flags:
            super().throw(flag, closed)
        elif closed and flag in self.flags():
            self.play().close_switch(flag)

    def flags(self) -> dict[str, int]:
        """The open game's, each with its fact."""
        if not (play := self.play()):
            return {}
        flags = enumerate(play.table.flags(), play.game.terms.first_flag())
        return {flag.name: fact for fact, flag in flags}

    def open_game(self, name: str) -> Any:
        """The saved game if it is that adventure's and can go on, or else a new one."""
        self.switch(False)
        self.before_choice(name)
        self.power_on()
        if self.shows("ui.message.Question"):
            self.screen().yes()
        play = self.play()
        if play and play.saved.adventure == name and not play.game.is_over():
            return play
        return self.new_game(name)

    def new_game(self, name: str) -> Any:
        """It is left at its intro."""
        self.load("gamebox.storage.saved_game").discard()
        self.switch(False)
        self.power_on()
        self.load("gamebox.screens.opening").choose_adventure(self.firmware, name)
        return self.play()

    def saved_files(self) -> dict[str, bytes]:
        folder = files.path_of("")
        held = self.flash.files.items()
        return {path.removeprefix(folder): data for path, data in held if path.startswith(folder)}

    def put_saved_file(self, name: str, content: bytes) -> None:
        self.load("gamebox.storage.files").replace(name, content)
