"""What an owner has asked for on the page, the plan for it, and what that will change."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from typing import Any, TypedDict

from escapement.hardware.boards.wiring import Wiring, read_stored
from escapement.hardware.usb import namesakes
from escapement.hardware.usb.contents import LAUNCHER, POINTER, WIRING, table_path
from escapement.hardware.usb.plan import Plan
from escapement.web.box.held import Held
from escapement.web.box.hosting import NewSettings
from escapement.web.box.offers import Offers
from gamebox import VERSION
from gamebox.storage import saved_game

Change = dict[str, Any]
"""The page's `word` for it, and the facts for that word."""


class Wish(TypedDict):
    add: list[str]
    """Keys of offers."""
    remove: list[str]
    same: dict[str, bool]
    """The answers about namesakes, by id."""
    wiring: dict[str, Any] | None
    """None leaves it as it is."""
    settings: dict[str, Any]
    like: bool
    """Whether it gets the settings of the first box of a class set."""


class Proposal:
    def __init__(
        self,
        held: Held,
        firmware: dict[str, bytes],
        offers: Offers,
        wish: Wish,
        pattern: Held | None,
    ) -> None:
        box = held.survey
        self._held, self._wish = held, wish
        self._tables = offers.tables(wish["add"])
        self._removed = [
            name
            for name in wish["remove"]
            if name not in self._tables and table_path(name) in box.sizes
        ]
        self._namesakes = list(namesakes.find(box, self._tables))
        others = [each.id for each in self._namesakes if wish["same"].get(each.id) is False]
        self._settings = NewSettings(box, wish["settings"], pattern.survey if pattern else None)
        saves = namesakes.set_aside(box, others) | self._settings.saves

        wiring, problems = read_stored(wish["wiring"]) if wish["wiring"] else (held.wiring, [])
        self._is_miswired = bool(problems)
        self._wiring = wiring and replace(wiring, model=held.model.name)
        is_rewired = self._wiring != (held.wiring and replace(held.wiring, model=held.model.name))

        # Making room must not wait for an update, which itself needs room.
        only_removes = self._removed and not (self._tables or saves or is_rewired)
        self.firmware = {} if only_removes else firmware
        stored = (self._wiring or Wiring()).to_json()
        if box.wiring is not None and (only_removes or self._wiring == held.wiring):
            stored = box.wiring
        removed = map(table_path, self._removed)
        self.plan = Plan(box, self.firmware, stored, self._tables, saves, removed)
        self._lacks_wiring = not (wiring or only_removes)

    @property
    def is_settled(self) -> bool:
        answered = all(each.id in self._wish["same"] for each in self._namesakes)
        return (
            answered and self._settings.are_valid and not (self._is_miswired or self._lacks_wiring)
        )

    def view(self) -> dict[str, Any]:
        return {
            "changes": [
                *self._of_firmware(),
                *self._of_adventures(),
                *self._of_wiring(),
                *self._settings.changes(),
            ],
            "namesakes": [asdict(each) for each in self._namesakes],
            "short": self._held.kilobytes_short(self.plan),
            "lacks_wiring": self._lacks_wiring,
            "is_miswired": self._is_miswired,
            "is_misset": not self._settings.are_valid,
            "is_settled": self.is_settled,
        }

    def _of_firmware(self) -> Iterator[Change]:
        held = self._held
        if self.plan.changed & {POINTER, LAUNCHER}:
            word = (
                "go_back" if held.is_ahead else "refresh" if held.version == VERSION else "update"
            )
            yield {"word": word if held.version else "install", "old": held.version, "new": VERSION}
        if self.plan.kept_main:
            yield {"word": "keep_main", "name": self.plan.kept_main[1:]}

    def _of_adventures(self) -> Iterator[Change]:
        box = self._held.survey
        played = namesakes.adventure_of(box.saved(saved_game.NAME)[1])
        for name in self._removed:
            yield {"word": "remove", "id": name, "is_played": name == played}
        for name in self._tables:
            if table_path(name) in self.plan.changed:
                word = "replace" if table_path(name) in box.sizes else "add"
                yield {"word": word, "id": name, "is_played": name == played and word != "add"}

    def _of_wiring(self) -> Iterator[Change]:
        old, new = self._held.wiring, self._wiring
        if not new or self._is_miswired or WIRING not in self.plan.changed:
            return
        if old is None or not self._held.version:
            yield {"word": "parts", "display": new.display.upper(), "keypad": new.keypad}
            old = Wiring(display=new.display, rows=new.rows, columns=new.columns)
        if new.display != old.display:
            yield {"word": "display", "display": new.display.upper()}
        if new.keypad != old.keypad:
            yield {"word": "keypad", "keypad": new.keypad}
            old = replace(old, rows=new.rows, columns=new.columns)
        if new.flip != old.flip:
            yield {"word": "flip"}
        if (new.outputs, new.inputs) != (old.outputs, old.inputs):
            flags = ", ".join(each.flag for each in new.outputs + new.inputs)
            yield {"word": "props" if flags else "no_props", "flags": flags}
        told = {
            name: getattr(new, name) for name in ("model", "display", "flip", "outputs", "inputs")
        }
        if new != replace(old, **told):
            yield {"word": "pins"}
