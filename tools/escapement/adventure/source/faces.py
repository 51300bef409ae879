"""What is printed on a card: its words and art, and its layout, ground, icons and crop."""

from dataclasses import replace
from typing import Any

from escapement.adventure import icons
from escapement.adventure.face_model import GROUNDS, LAYOUTS, Crop, Face, Ground, Icon
from escapement.adventure.model import Mark, Text
from escapement.adventure.notation import shapes
from escapement.adventure.notation.colours import NAMED, parse_colour
from escapement.adventure.notation.keys import Either, Fields, Group, Key, Keys, ListOf, Named
from escapement.adventure.notation.tree import Node, Scalar
from escapement.adventure.notation.values import Reading

ART_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".heic", ".heif", ".avif", ".gif")
MOST_ICONS = 60
MOST_ZOOM = 10
LARGEST_ICON = 150

_PER_CENT = shapes.Decimal(0, 100)
_ANGLE = Key(shapes.Decimal(-360, 360), "Degrees, clockwise.", default="0")


def read_face(reading: Reading, card: Fields) -> dict[str, Any]:
    """The fields of a Card that the keys of FACE fill."""
    printed = card.values("name", "text", "art", "back", "marks", "words")
    face = Face(**card.values("layout", "ground", "icons", "crop"))
    if face.is_paper and "art" in card:
        message = f"A {face.layout} fills the card, and leaves no room for `art`. Remove one."
        reading.error(card.lines["layout"], message)
    if face.crop and "art" not in card and card.sound:
        reading.note("warning", card.lines["crop"], "`crop` does nothing without `art`. Remove it.")
    return {**printed, "face": face}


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


def _icons(reading: Reading, node: Node | None) -> tuple[Icon, ...]:
    return tuple(_icon(reading, each) for each in _ICONS.nodes(reading, node))


def _icon(reading: Reading, node: Node) -> Icon:
    if isinstance(node, Scalar):
        return replace(reading.parsed(node, _named_icon) or Icon(), line=node.line)
    reading.whole_texts(node)
    fields = _ICON.read(reading, node)
    if "text" not in fields:
        fields.require("icon", node, "key")
    elif "icon" in fields:
        reading.error(node, "This has both `icon` and `text`. Give each an entry of its own.")
    if "x" in fields or "y" in fields:
        fields.require("x", node, "50")
        fields.require("y", node, "50")
    named = fields.read("icon") or Icon()
    drawn = fields.values("text", "x", "y", "size", "angle", "mirror", "flat")
    return Icon(named.name, **drawn, colour=fields.read("color") or named.colour, line=node.line)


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
    return Crop(**_CROP.read(reading, node).values(*_CROP.keys))


def _marks(reading: Reading, node: Node | None) -> tuple[Mark, ...]:
    marks = []
    for card, key, value in _MARKS.pairs(reading, node, reading.names.resolve):
        if isinstance(value, Scalar) and value.text.lower() == "drawn":
            marks.append(Mark(card, 0, 0, line=key.line, drawn=True, located=False))
        else:
            fields = _MARK.read(reading, value, at=key)
            marks.append(Mark(card, **fields.values(*_MARK.keys), line=key.line))
    return tuple(marks)


def _words(reading: Reading, node: Node | None) -> dict[str, Text]:
    reading.whole_texts(node)
    return {
        name: reading.text(value, f"lettering {{{{{name}}}}} in the art")
        for name, _, value in _WORDS.pairs(reading, node, str.lower)
    }


_ICON_KEYS: Keys = {
    "icon": Key(shapes.Typed(_named_icon), "Its name. `escapement icons WORD` finds them."),
    "text": Key(shapes.Words("lettering on the picture"), "A few words instead of an icon."),
    "x": Key(_PER_CENT, "Its centre, in per cent of the picture's width from the left."),
    "y": Key(_PER_CENT, "Its centre, in per cent of the picture's height from the top."),
    "size": Key(shapes.Decimal(1, LARGEST_ICON), "Its height in mm. The picture is 55 by 66."),
    "color": Key(shapes.Typed(parse_colour), f'{", ".join(NAMED)}, or "#5a4632" in quotes.'),
    "angle": _ANGLE,
    "mirror": Key(shapes.Flag(), "True makes it face the other way."),
    "flat": Key(shapes.Flag(), "True prints it in one colour, with no outline or shadow."),
}
_ICON = Group("an icon", _ICON_KEYS)
_CROP_KEYS: Keys = {
    "x": Key(_PER_CENT, "What to centre on, in per cent of the art's width.", default="50"),
    "y": Key(_PER_CENT, "What to centre on, in per cent of the art's height.", default="50"),
    "zoom": Key(shapes.Decimal(1, MOST_ZOOM), "1 fills the window; 2 shows half.", default="1"),
}
_CROP = Group("a crop", _CROP_KEYS)
_MARK_KEYS: Keys = {
    "x": Key(_PER_CENT, "Its centre, in per cent of the art from the left.", required="50"),
    "y": Key(_PER_CENT, "Its centre, in per cent of the art from the top.", required="50"),
    "size": Key(shapes.Decimal(0.5, 66), "Its height in millimetres."),
    "angle": _ANGLE,
    "ink": Key(shapes.Typed(parse_colour), 'Its colour, in quotes: "#5a4632".'),
    "drawn": Key(shapes.Flag(), "True if the art has it there already, counted before any crop."),
}
_MARK = Group("a mark", _MARK_KEYS)
_CROPS = Either(shapes.Choice(("fill",)), _CROP)
_ICONS = ListOf(Either(shapes.Phrase(_named_icon), _ICON), MOST_ICONS, "icons")
_MARKS = Named(Either(shapes.Choice(("drawn",)), _MARK, shapes.Blank()), "17: {x: 40, y: 75}")
_WORDS = Named(Either(shapes.Words(), shapes.Blank()), "sign: Keep out")
FACE: Keys = {
    "name": Key(shapes.Words("name"), "Its heading."),
    "text": Key(shapes.Words("text"), "The words on its face."),
    "art": Key(shapes.Image(ART_SUFFIXES), "A photo, a PNG or an SVG in its folder: art/shed.jpg."),
    "crop": Key(_CROPS, "Makes its art fill the window: fill, or {zoom: 1.5}.", reader=_crop),
    "ground": Key(shapes.Phrase(_ground, GROUNDS), "A backdrop, a colour, or both: room teal."),
    "icons": Key(_ICONS, "Icons and lettering. `escapement icons` finds them.", reader=_icons),
    "layout": Key(shapes.Choice(LAYOUTS), "How its text is set. It turns on **bold** and tables."),
    "back": Key(shapes.Words("back"), "The words on its back."),
    "marks": Key(_MARKS, "Where other cards' numbers are printed on its art.", reader=_marks),
    "words": Key(_WORDS, "Translatable texts that its SVG prints at {{name}}.", reader=_words),
}
