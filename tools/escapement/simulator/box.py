"""A whole box in memory."""

import json
from collections.abc import Mapping
from typing import Any

from escapement.hardware import firmware_files
from escapement.hardware.boards.wiring import Wiring
from escapement.simulator.flash import Flash
from escapement.simulator.loader import Loader
from escapement.simulator.portable.parts import Parts
from escapement.simulator.portable.powered import HOME, PoweredBox
from gamebox.storage import files
from gamebox.table.header import path_of


def fresh_files(
    tables: Mapping[str, bytes], language: str | None, wiring: Wiring, **settings: int
) -> dict[str, bytes]:
    """What a newly flashed box holds, its code aside. With no language, it will ask for one."""
    held = {f"{HOME}/{name}": content for name, content in firmware_files.data_files().items()}
    held |= {path_of(name): table for name, table in tables.items()}
    held["/wiring.json"] = wiring.to_json()
    if language:
        chosen = json.dumps({"language": language, **settings}).encode()
        held[files.path_of("settings")] = files.sealed(chosen)
    return held


class SimulatedBox(PoweredBox):
    """It starts switched off. `flash.files` outlives a power cut."""

    def __init__(
        self,
        tables: Mapping[str, bytes],
        language: str | None = "en",
        wiring: Wiring | None = None,
        **settings: int,
    ) -> None:
        wiring = wiring or Wiring()
        super().__init__(Parts(json.loads(wiring.to_json())))
        self.flash = Flash(fresh_files(tables, language, wiring, **settings))
        self.unload()

    def load(self, module: str) -> Any:
        return self._loader.load(module)

    def unload(self) -> None:
        self._loader = Loader(self.parts, self.flash)

    def crashes(self) -> str:
        return self.flash.files.get(files.path_of("crashes"), b"").decode()
