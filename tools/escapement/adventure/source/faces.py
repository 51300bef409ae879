"""Reads how a card's face is dressed: its layout, ground, icons and crop."""

from dataclasses import replace
from typing import Any

from escapement.adventure import icons
from escapement.adventure.face_model import GROUNDS, LAYOUTS, Crop, Face, Ground, Icon
from escapement.adventure.notation.colours import NAMED, parse_colour
from escapement.adventure.notation.keys import Key, Keys
from escapement.adventure.notation.tree import Node, Scalar
from escapement.adventure.notation.values import Fields, Reading

ART_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".heic", ".heif")
MOST_ICONS = 60
MOST_ZOOM = 10
LARGEST_ICON = 150

ICON: Keys = {
    "icon": Key("text", "Its name. `escapement icons WORD` finds them."),
    "text": Key("text", "A few words to print instead of an icon."),
    "x": Key("decimal", "Its centre, in per cent of the picture's width from the left."),
    "y": Key("decimal", "Its centre, in per cent of the picture's height from the top."),
    "size": Key("decimal", "Its height in millimetres. The picture is 55 by 66."),
    "color": Key("text", f'{", ".join(NAMED)}, or "#5a4632" in quotes.'),
    "angle": Key("decimal", "Degrees, clockwise."),
    "mirror": Key("flag", "True makes it face the other way."),
    "flat": Key("flag", "True prints it in one colour, with no outline or shadow."),
}
CROP: Keys = {
    "x": Key("decimal", "The point to centre on, in per cent of the art's width. Default: 50."),
    "y": Key("decimal", "The point to centre on, in per cent of the art's height. Default: 50."),
    "zoom": Key("decimal", "1 just fills the window, and 2 shows half as much each way."),
}


def face_definitions(icon: dict[str, Any], crop: dict[str, Any]) -> dict[str, Any]:
    """For the JSON Schema, given those of ICON and CROP."""
    one = {"anyOf": [{"type": "string"}, icon]}
    return {
        "layout": {"enum": list(LAYOUTS)},
        "ground": {"type": "string", "examples": list(GROUNDS)},
        "icons": {"anyOf": [one, {"type": "array", "items": one}]},
        "crop": {"anyOf": [{"enum": ["fill"]}, crop]},
    }


def read_face(reading: Reading, card: Fields) -> Face:
    face = Face(
        layout=reading.keyword(card["layout"], LAYOUTS),
        ground=reading.parsed(card["ground"], _ground),
        icons=tuple(
            _icon(reading, each) for each in reading.items(card["icons"], MOST_ICONS, "icons")
        ),
        crop=_crop(reading, card["crop"]),
    )
    if face.is_paper and "art" in card:
        message = f"A {face.layout} fills the card, and leaves no room for `art`. Remove one."
        reading.error(card.lines["layout"], message)
    if face.crop and "art" not in card and card.sound:
        reading.note("warning", card.lines["crop"], "`crop` does nothing without `art`. Remove it.")
    return face


def _ground(text: str) -> Ground:
    name, _, colour = text.lower().partition(" ")
    if name in GROUNDS:
        return Ground(name, parse_colour(colour.strip()) if colour else None)
    try:
        return Ground("glow", parse_colour(text))
    except ValueError:
        raise ValueError(
            f"`{text}` is not a ground. Use a colour, or one of: {', '.join(GROUNDS)}. "
            "A colour may follow it, as in `room teal`."
        ) from None


def _icon(reading: Reading, node: Node) -> Icon:
    if isinstance(node, Scalar):
        return replace(reading.parsed(node, _named_icon) or Icon(), line=node.line)
    reading.whole_texts(node)
    fields = reading.fields(node, ICON, "an icon")
    if "text" not in fields:
        reading.require(fields, "icon", node, "key")
    elif "icon" in fields:
        reading.error(node, "This has both `icon` and `text`. Give each an entry of its own.")
    if "x" in fields or "y" in fields:
        reading.require(fields, "x", node, "50")
        reading.require(fields, "y", node, "50")
    named = reading.parsed(fields["icon"], _named_icon) or Icon()
    return Icon(
        named.name,
        text=reading.text(fields["text"], "lettering on the picture"),
        x=reading.decimal(fields["x"], 0, 100),
        y=reading.decimal(fields["y"], 0, 100),
        size=reading.decimal(fields["size"], 1, LARGEST_ICON),
        angle=reading.decimal(fields["angle"], -360, 360) or 0,
        colour=reading.parsed(fields["color"], parse_colour) or named.colour,
        mirror=reading.flag(fields["mirror"]),
        flat=reading.flag(fields["flat"]),
        line=node.line,
    )


def named_icon(text: str) -> Icon | None:
    """`key`, or with a colour, `key red`."""
    if icons.spelled(text) in icons.names():
        return Icon(icons.spelled(text))
    name, _, colour = text.rpartition(" ")
    try:
        if icons.spelled(name) in icons.names():
            return Icon(icons.spelled(name), colour=parse_colour(colour))
    except ValueError:
        pass
    return None


def _named_icon(text: str) -> Icon:
    if icon := named_icon(text):
        return icon
    near = icons.search(text) or icons.search(text.partition(" ")[0])
    offer = f" There are {', '.join(near[:6])}." if near and text else ""
    raise ValueError(
        f"There is no icon `{text}`.{offer} `escapement icons WORD` searches them. "
        "A colour goes after the name, as in `key red`."
    )


def _crop(reading: Reading, node: Node | None) -> Crop | None:
    if node is None:
        return None
    if isinstance(node, Scalar):
        if node.text.lower() != "fill":
            reading.error(node, "Write `crop: fill`, or `crop: {x: 50, y: 40, zoom: 1.5}`.")
        return Crop()
    fields = reading.fields(node, CROP, "a crop")
    x, y = (reading.decimal(fields[key], 0, 100) for key in "xy")
    zoom = reading.decimal(fields["zoom"], 1, MOST_ZOOM)
    return Crop(50 if x is None else x, 50 if y is None else y, zoom or 1)
