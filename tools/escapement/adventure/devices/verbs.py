"""How each thing that a rule can ask the box to do is written."""

from dataclasses import dataclass

from gamebox.devices import verbs


@dataclass(frozen=True)
class Verb:
    number: int
    needs: tuple[str, ...]
    optional: tuple[str, ...] = ("lit",)

    @property
    def draws(self) -> bool:
        return self.number >= verbs.SPRITE


WORD_OR_NUMBER = "word or number"
"""It is handed over as two numbers: itself, and whether it is a word."""

VERBS = {
    "say": Verb(verbs.SAY, ("word",), ()),
    "play": Verb(verbs.PLAY, ("tune",), ()),
    "beep": Verb(verbs.BEEP, ("hertz", "ms"), ()),
    "sprite": Verb(verbs.SPRITE, ("sprite", "x", "y"), ("frame", "lit")),
    "fill": Verb(verbs.FILL, ("x", "y", "width", "height")),
    "rect": Verb(verbs.RECT, ("x", "y", "width", "height")),
    "line": Verb(verbs.LINE, ("x1", "y1", "x2", "y2")),
    "pixel": Verb(verbs.PIXEL, ("x", "y")),
    "circle": Verb(verbs.CIRCLE, ("x", "y", "radius")),
    "disc": Verb(verbs.DISC, ("x", "y", "radius")),
    "text": Verb(verbs.TEXT, ("x", "y", WORD_OR_NUMBER)),
    "centred": Verb(verbs.CENTRED, ("x", "y", WORD_OR_NUMBER)),
    "tiny": Verb(verbs.TINY, ("x", "y", WORD_OR_NUMBER)),
    "letter": Verb(verbs.LETTER, ("x", "y", "word", "place")),
    "describe": Verb(verbs.DESCRIBE, (WORD_OR_NUMBER,), ()),
}
