"""The estimate of the room that an installation needs, against real littlefs."""

import random

import pytest

from escapement.commands.flash import Terminal
from escapement.findings import Fault
from escapement.hardware.boards.wiring import BoardOptions, Wiring
from escapement.hardware.firmware_files import RESERVED_BLOCKS
from escapement.hardware.uf2.blocks import SECTOR
from escapement.hardware.usb import contents
from escapement.hardware.usb.cable import connect
from escapement.hardware.usb.install import install
from escapement.hardware.usb.requests import blocks
from escapement.hardware.usb.survey import survey
from host_tests.rigs.unix.serial_box import SerialBox
from host_tests.rigs.volumes import free_blocks, volume_of

pytestmark = pytest.mark.unix


def flash(box, firmware, tables):
    with box.serial_port() as port, connect(port) as link:
        install(link, firmware, tables, BoardOptions(), Terminal())
    return free_blocks(box.volume)


def tightest_fit(files, firmware, tables):
    """The free blocks that are left on the smallest flash that is accepted."""
    least = sum(blocks(len(content)) for content in files.values()) + 16
    too_small, enough, left = least - 1, least + 256, None
    while enough - too_small > 1:
        size = (too_small + enough) // 2
        box = SerialBox(files, blocks=size)
        try:
            left, enough = flash(box, firmware, tables), size
        except Fault as fault:
            assert "Not enough room" in str(fault)
            assert box.operations == []
            too_small = size
    assert too_small >= least, "nothing was refused"
    return left


def test_whatever_is_accepted_fits_and_leaves_room_to_save_games():
    tables = {f"adventure-{n}": bytes(random.Random(n).randrange(300, 9000)) for n in range(30)}
    left = tightest_fit({}, contents.firmware(), tables)
    assert RESERVED_BLOCKS <= left < 3 * RESERVED_BLOCKS


def test_an_update_needs_room_for_two_firmwares_only_while_it_runs():
    old = contents.firmware()
    files = {f"/firmware/a/{name}": content for name, content in old.items()}
    left = tightest_fit({**files, "/firmware/current": b"a"}, {**old, "data/new": b"1"}, {})
    assert left >= sum(blocks(len(content)) for content in old.values())


def test_a_pico_w_with_64_kb_of_adventures_can_update_and_a_full_one_is_told_how():
    def holding(size):
        files = contents.new_box({"mine": bytes(size)}, Wiring(model="pico-w"))
        return SerialBox(files, model="pico-w")

    newer = {name: content[::-1] for name, content in contents.firmware().items()}
    flash(box := holding(64_000), newer, {})
    assert box.files()["/firmware/current"] == b"b"
    with pytest.raises(Fault, match="A dragged escapement-pico"):
        flash(holding(300_000), newer, {})


def test_the_room_that_is_reported_is_the_room_that_there_is():
    box = SerialBox(contents.new_box({"small": bytes(5000)}, Wiring()))
    with box.serial_port() as port, connect(port) as link:
        assert survey(link).free_blocks == free_blocks(box.volume)


def test_too_little_room_is_said_in_figures_before_anything_is_written():
    box = SerialBox(model="pico-w")
    with pytest.raises(Fault, match=r"needs 9\d\d KB and 840 KB are free\. Nothing was written"):
        flash(box, {"start.mpy": b"1"}, {"epic": bytes(212 * SECTOR)})
    assert box.volume == volume_of({}, 212)
