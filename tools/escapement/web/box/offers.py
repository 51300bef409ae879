"""The tables that the page can put on a box."""

import io
import math
from typing import Any

from escapement.hardware.usb import shelf
from escapement.hardware.usb.requests import digest
from gamebox.table.header import Header, read_header


class Offers:
    def __init__(self) -> None:
        self.by_digest: dict[str, bytes] = {}
        self._ids: dict[str, str] = {}

    def add(self, table: bytes) -> dict[str, Any]:
        header, key = read_header(io.BytesIO(table)), digest(table)
        self.by_digest[key], self._ids[key] = table, header.id
        return cover(header.id, key, len(table), header)

    def tables(self, keys: list[str]) -> dict[str, bytes]:
        return {self._ids[key]: self.by_digest[key] for key in keys}


def cover(name: str, key: str, size: int, header: Header | None) -> dict[str, Any]:
    """Only what the box's own list shows, and so no spoiler."""
    return {
        "id": name,
        "key": key,
        "kilobytes": math.ceil(size / 1024),
        "titles": shelf.titles(header) if header else {},
        "minutes": header.minutes if header else 0,
    }
