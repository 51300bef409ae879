"""Ready-made backdrops. They hold nothing that a player could take for an object or a clue."""

from collections.abc import Callable

from escapement.adventure.face_model import Ground
from escapement.paper.deck.grounds import indoors, outdoors, surfaces
from escapement.paper.deck.grounds.canvas import Canvas
from escapement.paper.deck.paint import mix

_PAINTERS: dict[str, tuple[Callable[[Canvas, str], None], str]] = {
    "room": (indoors.room, "#6fa8a0"),
    "cellar": (indoors.cellar, "#7f8490"),
    "cave": (indoors.cave, "#66587a"),
    "meadow": (outdoors.meadow, "#7cc4ee"),
    "forest": (outdoors.forest, "#4f9a6c"),
    "beach": (outdoors.beach, "#7cc4ee"),
    "sea": (outdoors.sea, "#7cc4ee"),
    "underwater": (outdoors.underwater, "#2a93bd"),
    "desert": (outdoors.desert, "#f2a65e"),
    "snow": (outdoors.snow, "#8db6de"),
    "night": (outdoors.night, "#2c3a78"),
    "space": (outdoors.space, "#3b2d78"),
    "wood": (surfaces.wood, "#b57c46"),
    "bricks": (surfaces.bricks, "#b5654b"),
    "metal": (surfaces.metal, "#8d9aa8"),
    "paper": (surfaces.paper, "#f0dfb4"),
    "cloth": (surfaces.cloth, "#8c3344"),
    "glow": (surfaces.glow, "#6fa8a0"),
}


def draw_ground(ground: Ground) -> bytes:
    """An SVG, the same on every card: two cards of one place must look alike."""
    painter, usual = _PAINTERS[ground.name]
    canvas = Canvas(ground.name)
    # A chosen colour is dulled a little, so that an icon of that colour still stands out.
    painter(canvas, mix(ground.colour, "#9a9690", 0.22) if ground.colour else usual)
    return canvas.svg()
