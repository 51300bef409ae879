"""What the page calls, in its Worker."""

import io
import zipfile
from dataclasses import asdict
from typing import Any

from escapement.hardware.usb import backup, install
from escapement.hardware.usb.examination import Examination
from escapement.hardware.usb.link import Link, Trouble
from escapement.hardware.usb.plan import Plan
from escapement.web.box import parts
from escapement.web.box.held import Held
from escapement.web.box.line import linked, worded_by_the_page
from escapement.web.box.offers import Offers
from escapement.web.box.wishes import Proposal, Wish
from escapement.web.worker.calls import tell

_firmware: dict[str, bytes] = {}
_offers = Offers()
_seen: dict[str, Held] = {}
"""Each box as it last was, by its serial number."""
_PATTERN = "the first of a class set"  # apart, since cheap boards may share a serial number


def begin(firmware: bytes, tables: list[bytes]) -> list[dict[str, Any]]:
    with zipfile.ZipFile(io.BytesIO(firmware)) as packed:
        _firmware.update({name: packed.read(name) for name in packed.namelist()})
    return [_offers.add(table) for table in tables]


@worded_by_the_page
def open_file(name: str, content: bytes) -> dict[str, Any]:
    from escapement.web.box import dropped  # it loads the whole compiler

    return dropped.opened(name, content, _offers)


@worded_by_the_page
def look() -> dict[str, Any]:
    return _look(linked()).view()


@worded_by_the_page
def rewire(wiring: dict[str, Any], change: dict[str, Any]) -> dict[str, Any]:
    return parts.rewired(wiring, change)


def wiring_like_pattern(serial: str) -> dict[str, Any] | None:
    wiring = _seen[_PATTERN].wiring
    return asdict(parts.as_on(_seen[serial].wiring, wiring)) if wiring else None


def draw(wiring: dict[str, Any]) -> dict[str, Any]:
    return parts.drawn(wiring)


def preview(serial: str, wish: Wish) -> dict[str, Any]:
    return _proposal(_seen[serial], wish).view()


@worded_by_the_page
def apply(serial: str, wish: Wish) -> dict[str, Any]:
    link = linked()
    held = _look(link, serial)
    proposal = _proposal(held, wish)
    if not proposal.is_settled:
        raise Trouble("changed", "The box has changed since it was looked at.")
    return _write(link, held, proposal.plan, proposal.firmware)


@worded_by_the_page
def take_as_pattern(serial: str) -> dict[str, Any]:
    """Gives the box as it is, and its adventures. Those that the page lacks are read from it."""
    link = linked()
    held = _seen[_PATTERN] = _look(link, serial)
    tables = held.sound_tables(link, _offers.by_digest)
    return {"box": held.view(), "covers": [_offers.add(table) for table in tables]}


@worded_by_the_page
def back_up(serial: str) -> bytes:
    link = linked()
    box = _look(link, serial).survey
    total = sum(box.sizes[path] for path in backup.stored_paths(box))
    return backup.take(link, box, lambda done: tell("progress", done / (total or 1))).packed()


def preview_restoring(serial: str, content: bytes, keep_wiring: bool) -> dict[str, Any]:
    held = _seen[serial]
    job = _restoration(held, content, keep_wiring)
    return {
        "lost": job.lost_adventures,
        "loses_saves": job.loses_saves,
        "wiring": asdict(job.wiring),
        "short": held.kilobytes_short(job.plan),
    }


@worded_by_the_page
def restore(serial: str, content: bytes, keep_wiring: bool) -> dict[str, Any]:
    link = linked()
    held = _look(link, serial)
    return _write(link, held, _restoration(held, content, keep_wiring).plan, _firmware)


@worded_by_the_page
def examine(interactive: bool) -> dict[str, Any]:
    link = linked()
    Examination(link, interactive, lambda remark: tell("remark", asdict(remark))).run()
    return _look(link).view()  # it may have turned the keypad round


def _proposal(held: Held, wish: Wish) -> Proposal:
    return Proposal(held, _firmware, _offers, wish, _seen[_PATTERN] if wish["like"] else None)


def _restoration(held: Held, content: bytes, keep_wiring: bool) -> backup.Restoration:
    saved = backup.unpack("", content)
    return backup.Restoration(held.survey, held.model, _firmware, saved, keep_wiring)


def _write(link: Link, held: Held, plan: Plan, firmware: dict[str, bytes]) -> dict[str, Any]:
    install.check_room(link, held.survey, plan)
    install.carry_out(link, plan, lambda _label, done: tell("progress", done / (plan.size or 1)))
    tell("progress", None)
    install.fill_rom(link, firmware)
    return _look(link, held.serial).view()


def _look(link: Link, expected: str = "") -> Held:
    held = Held(link, _firmware, _seen[expected].survey.contents if expected else {})
    if expected not in ("", held.serial):
        raise Trouble("other_box", "Another box is plugged in.")
    _seen[held.serial] = held
    return held
