"""The room inside an exported page, on MicroPython's WebAssembly build. Every answer is JSON.

The page has laid the firmware, its data and the tables out in the browser's file system.
"""

import json
import os
import sys

from escapement.simulator.portable.parts import Parts, machine_module
from escapement.web.playing.portable.keeper import Keeper
from escapement.web.playing.portable.remote import RemoteBox
from escapement.web.playing.portable.room import Room, changes
from gamebox.storage.files import FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from escapement.web.playing.portable.keeper import Store


class BrowserBox(RemoteBox):
    def __init__(self, pin: str) -> None:
        """The mark of the export's PIN is never stored, so that the next export can change it."""
        self._pin = pin
        with open("/wiring.json") as file:
            super().__init__(Parts(json.load(file)))
        modules: Any = sys.modules
        modules["machine"] = machine_module(self.parts)
        modules["time"] = self.parts.time
        self.unload()

    def load(self, module: str) -> "Any":
        __import__(module)
        return sys.modules[module]

    def power_on(self) -> None:
        self.load("gamebox.storage.settings").Settings.fixed_pin = self._pin
        super().power_on()

    def unload(self) -> None:
        for name in list(sys.modules):
            if name.startswith("gamebox"):
                del sys.modules[name]

    def saved_files(self) -> dict[str, bytes]:
        files = {}
        for name in os.listdir(FOLDER):
            with open(FOLDER + "/" + name, "rb") as file:
                files[name] = file.read()
        return files

    def put_saved_file(self, name: str, content: bytes) -> None:
        with open(FOLDER + "/" + name, "wb") as file:
            file.write(content)


class Inside:
    def __init__(self, contents: str, store: "Store", variant: int = 0) -> None:
        """`variant` is the one that the page's link names, if any."""
        if FOLDER[1:] not in os.listdir("/"):
            os.mkdir(FOLDER)
        given = json.loads(contents)
        self._box = BrowserBox(given["pin"])
        self._room = Room(self._box, given["words"], given["language"])
        self._shown: dict[str, Any] = {}
        self._keeper = Keeper(store, self._room, self._box)
        self._adventures = [deck["id"] for deck in given["decks"]]
        for deck in given["decks"]:
            self._room.add_deck(deck)
            if variant:
                self._box.given_variants[deck["id"]] = variant

    def take_over(self, text: str) -> bool:
        return self._keeper.take_over(text)

    def start(self) -> None:
        self._keeper.bring_back()
        self._keeper.bring_back_game(self._adventures)
        self._box.power_on()

    def advance(self, milliseconds: int, request: str) -> str:
        """Returns the news for the page, or nothing if there is none."""
        self._room.advance(milliseconds)
        notices = []
        if request:
            notices = self._room.act(json.loads(request))
            self._room.advance(0)
        view = self._room.view()
        news, self._shown = changes(view, self._shown), view
        tones = self._box.new_tones()
        if tones:
            news["tones"] = tones
        if notices:
            news["notice"] = notices
        return json.dumps(news) if news else ""

    def keep(self, leaving: bool) -> None:
        if leaving:
            self._box.save_clock()
        self._keeper.keep()

    def rest(self) -> int:
        """Milliseconds until it next wants to advance. Waking less often spares a battery."""
        return self._box.stride()

    def wake(self) -> None:
        self._box.wake()
