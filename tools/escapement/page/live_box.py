"""The box of `escapement play`: the simulator, worked from a page."""

from collections.abc import Mapping
from typing import Any

from escapement.page.portable.remote import RemoteBox
from escapement.simulator.box import SimulatedBox
from gamebox.storage import files


class LiveBox(SimulatedBox, RemoteBox):
    def __init__(self, tables: Mapping[str, bytes], language: str | None) -> None:
        super().__init__(tables, language)
        self.power_on()

    def open_game(self, name: str) -> Any:
        """The saved game if it is that adventure's and can go on, or else a new one."""
        self.switch(False)
        self.power_on()
        if self.showing() == "Question":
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
