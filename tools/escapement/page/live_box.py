"""The box of `escapement play`: the simulator, worked from a page."""

from collections.abc import Mapping

from escapement.page.portable.remote import RemoteBox
from escapement.simulator.box import SimulatedBox
from gamebox.storage import files


class LiveBox(SimulatedBox, RemoteBox):
    def __init__(self, tables: Mapping[str, bytes], language: str | None) -> None:
        super().__init__(tables, language)
        self.power_on()

    def saved_files(self) -> dict[str, bytes]:
        folder = files.path_of("")
        held = self.flash.files.items()
        return {path.removeprefix(folder): data for path, data in held if path.startswith(folder)}

    def put_saved_file(self, name: str, content: bytes) -> None:
        self.load("gamebox.storage.files").replace(name, content)
