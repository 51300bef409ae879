"""All that the page knows of a box, read at once so that the box can go back to its game."""

import re
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from escapement.hardware.boards.wiring import Wiring
from escapement.hardware.uf2.blocks import SECTOR
from escapement.hardware.usb import contents, namesakes, shelf
from escapement.hardware.usb.backup import is_later
from escapement.hardware.usb.link import Link, Trouble
from escapement.hardware.usb.plan import Plan
from escapement.hardware.usb.survey import fetch, hash_files, survey
from escapement.web.box import hosting
from escapement.web.box.offers import cover
from gamebox import VERSION

_KILOBYTES = SECTOR // 1024


class Held:
    def __init__(
        self, link: Link, firmware: Mapping[str, bytes], known: Mapping[str, bytes]
    ) -> None:
        """`known` are files that were fetched before, by their paths. Most are still the same."""
        self.model, self.micropython = link.model, link.micropython
        self.serial: str = link.ask("binascii.hexlify(machine.unique_id()).decode()")
        self.survey = box = survey(link)
        hash_files(link, box, box.sizes)
        box.contents = {path: known[path] for path in known if box.holds(path, known[path])}
        fetch(link, box, [hosting.PATH])
        namesakes.fetch_saves(link, box)
        self.entries = shelf.entries(link, box)
        self.wiring = Wiring() if box.wiring is None else Wiring.from_json(box.wiring)
        self.is_current = box.launcher == contents.launcher() and box.runs(firmware)
        self.version = VERSION if self.is_current else self._version(link)
        """None if it has no firmware."""

    def view(self) -> dict[str, Any]:
        box = self.survey
        return {
            "serial": self.serial,
            "model": self.model.title,
            "micropython": self.micropython,
            "version": self.version,
            "is_current": self.is_current,
            "free": box.free_blocks * _KILOBYTES,
            "room": self.model.blocks * _KILOBYTES,
            "wiring": self.wiring and asdict(self.wiring),
            "settings": hosting.shown(box),
            "adventures": [
                cover(each.id, box.digests[contents.table_path(each.id)], each.size, each.header)
                | {"trouble": each.trouble.replace(" ", "_")}
                for each in self.entries
            ],
        }

    def kilobytes_short(self, plan: Plan) -> int:
        return max(0, plan.blocks_needed - self.survey.free_blocks) * _KILOBYTES

    def sound_tables(self, link: Link, known: Mapping[str, bytes]) -> list[bytes]:
        box, tables = self.survey, []
        for path in box.headers:
            table = known.get(box.digests[path]) or link.read_whole(path, box.sizes[path])
            if not box.holds(path, table):
                raise Trouble("garbled", f"{path} did not arrive as it was sent.")
            tables.append(table)
        return tables

    @property
    def is_ahead(self) -> bool:
        return is_later(self.version or "")

    def _version(self, link: Link) -> str | None:
        """From its first module's bytes. Running it could not be undone before an update."""
        box = self.survey
        start = link.read(f"{box.home}/gamebox.pack") if box.home and box.has_launcher else None
        found = re.search(rb"(\d+\.\d+\.\d+)\0", start or b"")
        return found[1].decode() if found else None
