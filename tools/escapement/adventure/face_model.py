"""How a card's face is dressed, beyond its `art`. None of this reaches the box."""

from dataclasses import dataclass

LAYOUTS = ("plain", "letter", "note", "sign")
GROUNDS = (
    *("room", "cellar", "cave", "meadow", "forest", "beach", "sea", "underwater", "desert"),
    *("snow", "night", "space", "wood", "bricks", "metal", "paper", "cloth", "glow"),
)


@dataclass(frozen=True)
class Ground:
    """What is drawn behind a card's icons, art or paper."""

    name: str
    colour: str | None = None


@dataclass(frozen=True)
class Icon:
    """An icon or, with no name, a few words of lettering."""

    name: str = ""
    text: str = ""
    x: float | None = None
    y: float | None = None
    """As in a mark. Icons that have neither are arranged in rows."""
    size: float | None = None
    angle: float = 0
    colour: str | None = None
    mirror: bool = False
    flat: bool = False
    line: int = 0


@dataclass(frozen=True)
class Crop:
    x: float = 50
    y: float = 50
    """The point of the picture that comes nearest to the window's centre, in per cent."""
    zoom: float = 1
    """At 1, the picture just fills the window."""


@dataclass(frozen=True)
class Face:
    layout: str | None = None
    """Only a card that names one has its text read for bold, italics, icons and tables."""
    ground: Ground | None = None
    icons: tuple[Icon, ...] = ()
    crop: Crop | None = None

    @property
    def is_paper(self) -> bool:
        return self.layout not in (None, "plain")
