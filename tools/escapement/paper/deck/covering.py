"""Finds the numbers in a picture that its crop cuts off, or that icons lie on."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from escapement.adventure.machines.card import pins_of
from escapement.adventure.model import Adventure, Card
from escapement.adventure.pictures.art import read_bitmap, read_stencil
from escapement.adventure.pictures.bitmaps import Pixels, crop_box
from escapement.adventure.pictures.stencil import Stencil, boxes, dots_by_ink

DPI = 200
_ENOUGH = 0.9
"""Of a number's ink. With less, an 8 may read as a 3."""
_SHADOW = 100
"""An icon's shadow takes less than this from a colour's red, and hides nothing."""

Draw = Callable[[bytes | None, dict[str, Any]], tuple[Pixels, dict[str, float]]]
"""The face with other art and changes to its design, and its picture's frame in millimetres."""


def may_cover(card: Card) -> bool:
    if card.art is None or not (card.face.crop or card.face.icons):
        return False
    return _is_drawing(card.art.path) or any(mark.drawn for mark in card.marks)


def lost_numbers(
    adventure: Adventure, card: Card, design: dict[str, Any], draw: Draw, zoom: float
) -> dict[str, list[str]]:
    """By the key that is to blame. Under `marks` are those that a crop may cut off unseen."""
    assert card.art
    wanted, path = _left_to_the_picture(adventure, card, design), card.art.path
    drawn = {adventure.label(mark.card): mark for mark in card.marks if mark.drawn}
    located = {label: mark for label, mark in drawn.items() if label in wanted and mark.located}
    stencils = []
    if _is_drawing(path):
        stencils.append(read_stencil(adventure, card, path, wanted - located.keys()))
    if located and _is_drawing(path):
        frame = draw(None, {"crop": None})[1]
        stencils.append(boxes((frame["width"], frame["height"]), located))
    elif located:
        stencils.append(boxes(read_bitmap(path, card.face.crop).natural, located))
    lost: dict[str, set[str]] = {"crop": set(), "icons": set()}
    for stencil in (each for each in stencils if each.numbers):
        for key, numbers in _lost(card, stencil, draw, zoom).items():
            lost[key] |= numbers
    if card.face.crop:
        lost["marks"] = (wanted & drawn.keys()).difference(*(each.numbers for each in stencils))
    return {key: sorted(each, key=lambda one: one.zfill(9)) for key, each in lost.items() if each}


def _is_drawing(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def _left_to_the_picture(adventure: Adventure, card: Card, design: dict[str, Any]) -> set[str]:
    """The numbers that players need from this card, and that nothing else on it prints."""
    needed = {adventure.label(each) for each in (*card.shows, *(one.card for one in card.hides))}
    needed -= {*design["shows"], *(mark["label"] for mark in design["marks"])}
    needed -= set(re.findall(r"\d+", card.text))
    return needed | ({str(pin) for pin in pins_of(card)} - set(design["pins"]))


def _lost(card: Card, stencil: Stencil, draw: Draw, zoom: float) -> dict[str, set[str]]:
    """A number is lost if it can be read in none of its places."""
    bare: dict[str, Any] = {"icons": [], "ground": None}
    face, frame = draw(stencil.content, bare | {"crop": None})
    dots = whole = dots_by_ink(face)
    legible = set(whole)
    spelled = [{stencil.numbers[ink] for ink in legible}]
    if card.face.crop:
        scale = DPI / 25.4
        box = crop_box((frame["width"] * zoom, frame["height"] * zoom), card.face.crop)
        left, right = ((frame["left"] + x) * scale for x in box[::2])
        top, bottom = ((frame["top"] + y) * scale for y in box[1::2])
        for ink, own in whole.items():
            places = (divmod(dot, face.width) for dot in own)
            if sum(left <= x < right and top <= y < bottom for y, x in places) < _ENOUGH * len(own):
                legible.remove(ink)
    spelled.append({stencil.numbers[ink] for ink in legible})
    if card.face.icons:
        dots = dots_by_ink(draw(stencil.content, bare)[0]) if card.face.crop else whole
        dressed = draw(stencil.content, {"ground": None})[0].values
        for ink, own in dots.items():
            shades = (dressed[4 * dot : 4 * dot + 2] for dot in own)
            if sum(red > 255 - _SHADOW and green < 4 for red, green in shades) < _ENOUGH * len(own):
                legible.discard(ink)
    spelled.append({stencil.numbers[ink] for ink in legible})
    return {"crop": spelled[0] - spelled[1], "icons": spelled[1] - spelled[2]}
