"""The results that the page has gathered, from one box after another and from files."""

from typing import Any

from escapement.debrief import collecting, page, sheet
from escapement.debrief.records import Result
from escapement.findings import Fault
from escapement.hardware.usb.link import Trouble
from escapement.hardware.usb.results import note_collected, read_results
from escapement.web.box.line import linked, worded_by_the_page
from escapement.web.worker.calls import ask

_gathered: dict[str, list[Result]] = {}
"""By the page's name for the box, or by the file's name and content."""


@worded_by_the_page
def collect(key: str, label: str) -> dict[str, Any]:
    """The box is told that they are safe only once the page has saved them as a file."""
    link = linked(label)
    found, complaints = read_results(link)
    if found:
        _gathered[key] = found
        ask("save_results", collecting.as_file(found))
        note_collected(link, found)
    return {"key": key, "count": len(found), "is_damaged": bool(complaints)}


@worded_by_the_page
def open_file(name: str, content: bytes) -> dict[str, Any]:
    key = f"{name} {hash(content)}"
    try:
        found = _gathered[key] = collecting.read_file(name, content)
    except Fault as fault:
        raise Trouble("bad_results", str(fault), name=name, detail=str(fault)) from fault
    return {"key": key, "count": len(found)}


def debrief(keys: list[str], last: int, language: str) -> dict[str, Any]:
    found = _chosen(keys, last)
    return {"count": len(found), "page": page.as_html(found, language)}


def as_sheet(keys: list[str], last: int, by_puzzle: bool) -> bytes:
    return sheet.as_csv(_chosen(keys, last), by_puzzle)


def _chosen(keys: list[str], last: int) -> list[Result]:
    """The `last` games of each, or with 0 all of them."""
    return collecting.merge(result for key in keys for result in _gathered[key][-last:])
