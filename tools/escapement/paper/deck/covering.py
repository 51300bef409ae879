"""Finds the numbers in a drawing that its crop cuts off, or that icons lie on."""

import re
from collections.abc import Callable
from typing import Any

from escapement.adventure.machines.card import pins_of
from escapement.adventure.model import Adventure, Card
from escapement.adventure.pictures.bitmaps import Pixels, crop_box
from escapement.adventure.pictures.stencil import Stencil, dots_by_ink

DPI = 200
_ENOUGH = 0.9
"""Of a number's ink. With less, an 8 may read as a 3."""
_SHADOW = 100
"""An icon's shadow takes less than this from a colour's red, and hides nothing."""

Draw = Callable[[dict[str, Any]], tuple[Pixels, dict[str, float]]]
"""The face with some changes to its design, and the frame of its picture in millimetres."""


def may_cover(card: Card) -> bool:
    is_drawing = card.art is not None and card.art.path.suffix.lower() == ".svg"
    return is_drawing and bool(card.face.crop or card.face.icons)


def left_to_the_picture(adventure: Adventure, card: Card, design: dict[str, Any]) -> set[str]:
    """The numbers that players need from this card, and that nothing else on it prints."""
    needed = {adventure.label(each) for each in (*card.shows, *(one.card for one in card.hides))}
    needed -= {*design["shows"], *(mark["label"] for mark in design["marks"])}
    needed -= set(re.findall(r"\d+", card.text))
    return needed | ({str(pin) for pin in pins_of(card)} - set(design["pins"]))


def lost_numbers(card: Card, stencil: Stencil, draw: Draw, zoom: float) -> dict[str, list[str]]:
    """By the key that is to blame. A number is lost if it can be read in none of its places."""
    bare: dict[str, Any] = {"icons": [], "ground": None}
    face, frame = draw(bare | {"crop": None})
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
        dots = dots_by_ink(draw(bare)[0]) if card.face.crop else whole
        dressed = draw({"ground": None})[0].values
        for ink, own in dots.items():
            shades = (dressed[4 * dot : 4 * dot + 2] for dot in own)
            if sum(red > 255 - _SHADOW and green < 4 for red, green in shades) < _ENOUGH * len(own):
                legible.discard(ink)
    spelled.append({stencil.numbers[ink] for ink in legible})
    lost = {"crop": spelled[0] - spelled[1], "icons": spelled[1] - spelled[2]}
    return {key: sorted(each, key=lambda one: one.zfill(9)) for key, each in lost.items() if each}
