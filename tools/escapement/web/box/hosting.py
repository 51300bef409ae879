"""The settings that the page changes: the language, the team's number and the host's PIN."""

import json
from collections.abc import Iterator
from typing import Any

from escapement.findings import Fault
from escapement.hardware.host_pin import read_pin, values_of
from escapement.hardware.usb.survey import Survey
from gamebox.storage import files, settings

PATH = files.path_of("settings")
_SHOWN = {"language": "", "team": 0, "pin": ""}
_OF_ONE_BOX = ("team", "wrong_pins")


def shown(box: Survey) -> dict[str, Any]:
    held = _held(box)
    return {name: held[name] for name in _SHOWN}


class NewSettings:
    def __init__(self, box: Survey, wanted: dict[str, Any], pattern: Survey | None) -> None:
        self._old = old = _held(box)
        self._new = new = dict(old)
        if pattern:
            self._new = new = _held(pattern) | {key: old[key] for key in _OF_ONE_BOX if key in old}
        new |= wanted
        self.are_valid = new["team"] in range(settings.MOST_TEAMS + 1)
        if "pin" in wanted:
            try:
                new["pin"] = settings.pin_mark(wanted["pin"] and read_pin(wanted["pin"]))
                new["wrong_pins"] = 0
            except Fault:
                self.are_valid = False

    @property
    def saves(self) -> dict[str, bytes]:
        if not self.are_valid or self._new == self._old:
            return {}
        return {PATH: files.sealed(json.dumps(self._new).encode(), settings.VERSION)}

    def changes(self) -> Iterator[dict[str, Any]]:
        old, new = self._old, self._new
        differing = {key for key in old | new if self.saves and old.get(key) != new.get(key)}
        for name in (each for each in _SHOWN if each in differing):
            yield {"word": name if new[name] else f"no_{name}", name: new[name]}
        if differing - {*_SHOWN, *_OF_ONE_BOX}:
            yield {"word": "settings"}
        elif differing == {"wrong_pins"}:
            yield {"word": "pin"}


def _held(box: Survey) -> dict[str, Any]:
    values = values_of(box.saved("settings")[1])
    odd = {key: none for key, none in _SHOWN.items() if type(values.get(key)) is not type(none)}
    return {"wrong_pins": 0} | values | odd
