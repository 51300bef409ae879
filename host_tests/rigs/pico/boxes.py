"""Boxes that are past their first start."""

from escapement.hardware.boards.wiring import Wiring
from escapement.hardware.usb.contents import new_box
from escapement.simulator.box import fresh_files


def used_box(tables, wiring=None, **settings):
    """The files of a box that is set to English."""
    wiring = wiring or Wiring()
    return fresh_files(tables, "en", wiring, **settings) | new_box(tables, wiring)
