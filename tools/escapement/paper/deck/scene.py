"""Icons as pictures, and where those go that the author has not placed."""

import math
from dataclasses import replace

from escapement.adventure import icons
from escapement.adventure.face_model import Face, Icon
from escapement.adventure.notation.colours import NAMED
from escapement.paper.deck.paint import darker, is_dark, lighter

ICON_MM = 16.0
LETTERING_MM = 4.0
LETTERHEAD_MM = 14.0
MARGIN = 144
"""Around the icon's square, so that it can be turned. The templates know this too."""

_USUAL_COLOURS = {
    "green": "tree trees leaf plant grass cactus forest frog turtle snake bush vine oak fern "
    "dragon wyvern dinosaur cabbage",
    "brown": "wooden wood door chest barrel crate table chair desk bed log bear boat bookshelf",
    "sky": "water wave waves drop ice snowflake fish dolphin whale window crystal diamond "
    "bubbles iceberg rain raining",
    "silver": "sword knife hook wrench hammer cog gear gears anchor robot rock stone chain lockers "
    "mouse elephant castle knight cauldron",
    "red": "heart apple rose mushroom strawberry crab book house ladybug potion",
    "orange": "fire flame campfire fox cat carrot pumpkin squirrel",
    "cream": "cloud moon ghost bone skull scroll envelope sheep rabbit egg feather",
    "pink": "pig piggy flamingo cupcake",
    "white": "bathtub snowman swan dove",
}
_COLOUR_OF = {word: name for name, words in _USUAL_COLOURS.items() for word in words.split()}


def usual_colour(name: str) -> str:
    """By the last word of the name that says what the thing is made of."""
    known = (_COLOUR_OF[word] for word in reversed(name.split("-")) if word in _COLOUR_OF)
    return NAMED[next(known, "gold")]


def rim_of(colour: str) -> str:
    """For lettering."""
    return lighter(colour, 0.9) if is_dark(colour) else darker(colour, 0.76)


def draw_icon(icon: Icon) -> bytes:
    """An SVG. It is turned in here, so that every shadow falls the same way."""
    colour = icon.colour or (NAMED["black"] if icon.flat else usual_colour(icon.name))
    middle, whole = icons.SIDE // 2, icons.SIDE + 2 * MARGIN
    turn = f"rotate({icon.angle:g} {middle} {middle})"
    if icon.mirror:
        turn += f" matrix(-1 0 0 1 {icons.SIDE} 0)"
    # The set parts its shapes by gaps of 18, which a wider line closes.
    line = f'stroke-width="{22 if (icon.size or 0) > 24 else 28}" stroke-linejoin="round"'
    layers = f'<use href="#i" fill="{colour}"/>'
    if not icon.flat:
        edge = darker(colour, 0.76)
        if is_dark(colour):  # or its inner lines would be lost
            colour, edge = lighter(colour, 0.17), "#000000"
        layers = (
            f'<linearGradient id="g" x2=".4" y2="1"><stop stop-color="{lighter(colour, 0.3)}"/>'
            f'<stop offset=".5" stop-color="{colour}"/>'
            f'<stop offset="1" stop-color="{darker(colour, 0.16)}"/></linearGradient>'
            f'<use href="#i" x="9" y="13" stroke="#000" {line} opacity=".22"/>'
            f'<use href="#i" fill="{edge}" stroke="{edge}" {line}/><use href="#i" fill="url(#g)"/>'
        )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{MARGIN} -{MARGIN} {whole} {whole}">'
        f'<defs><path id="i" transform="{turn}" d="{icons.outline(icon.name)}"/></defs>'
        f"{layers}</svg>"
    ).encode()


def arranged(face: Face) -> list[Icon]:
    """Each with a place and a size. On a paper, the loose ones make one row above the text."""
    count = sum(icon.x is None for icon in face.icons)
    places = iter(_letterhead(count) if face.is_paper else _rows(count))
    settled = []
    for icon in face.icons:
        x, y, room = next(places) if icon.x is None else (icon.x, icon.y or 0, ICON_MM)
        lettering = 0.6 * room if icon.x is None and len(icon.text) < 3 else LETTERING_MM
        size = icon.size or (room if icon.name else min(room, lettering))
        settled.append(replace(icon, x=x, y=y, size=size))
    return settled


def _rows(count: int) -> list[tuple[float, float, float]]:
    """In reading order, with a short last row centred. Up to three make one row."""
    columns = count if count <= 3 else math.ceil(math.sqrt(count * 0.9))
    rows = math.ceil(count / max(columns, 1))
    pitch = min(48 / max(columns, 1), 54 / max(rows, 1))
    places = []
    for index in range(count):
        row, column = divmod(index, columns)
        beside = min(columns, count - row * columns)
        x, y = (column - (beside - 1) / 2) * pitch, (row - (rows - 1) / 2) * pitch
        places.append((50 + x / 0.55, 48 + y / 0.66, min(0.88 * pitch, 40)))
    return places


def _letterhead(count: int) -> list[tuple[float, float, float]]:
    pitch = min(42 / max(count, 1), LETTERHEAD_MM)
    return [(50 + (n - (count - 1) / 2) * pitch / 0.55, 18, 0.88 * pitch) for n in range(count)]
