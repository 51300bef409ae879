"""A combination lock: wheels of words or of small pictures."""

from gamebox.machines.dials import Symbol, Wheels
from gamebox.screens.machines.machine import SECOND_LEGEND, Mechanism
from gamebox.screens.telling import picture_of
from gamebox.ui.canvas import TOP, WIDTH
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.rules.adventure import Lock
    from gamebox.screens.play import Play
    from gamebox.ui.canvas import Canvas

_MIDDLE = 27
_MORE = 6  # the width of the mark that says there are wheels out of view


class Dials(Mechanism):
    rules = Wheels
    logic: Wheels
    repeats = "28"

    def __init__(self, play: "Play", lock: "Lock") -> None:
        super().__init__(play, lock)
        self.wheels = self.logic.parts.wheels
        self.symbols = self.logic.parts.symbols

    @property
    def wheel(self) -> int:
        return self.cursor

    def draw(self, canvas: "Canvas") -> None:
        canvas.legend((("46", _("Wheel")), ("28", _("Turn"))), SECOND_LEGEND)
        self.draw_field(canvas)

    def draw_field(self, canvas: "Canvas") -> None:
        canvas.clear(TOP, SECOND_LEGEND - TOP)
        step = self.logic.parts.widest + 4
        if (step + 4) * self.wheels <= WIDTH:
            step += 4
        shown = self.wheels if step * self.wheels <= WIDTH else max(1, (WIDTH - 2 * _MORE) // step)
        first = min(max(0, self.wheel - shown // 2), self.wheels - shown)
        x = (WIDTH - shown * step) // 2
        for wheel in range(first, first + shown):
            self._draw_wheel(canvas, wheel, x, step - 1)
            x += step
        if canvas.listener:
            self._describe(canvas)
        if shown * step + 2 * _MORE <= WIDTH:
            if first:
                canvas.text("‹", 0, _MIDDLE - 6)
            if first + shown < self.wheels:
                canvas.text("›", WIDTH - _MORE, _MIDDLE - 6)

    def _describe(self, canvas: "Canvas") -> None:
        names = [self.play.adventure.text(Symbol(self.symbols[at]).name) for at in self.entry()]
        names[self.wheel] = _("Chosen: {}").format(names[self.wheel])
        canvas.describe(", ".join(names), TOP, SECOND_LEGEND - TOP)

    def _draw_wheel(self, canvas: "Canvas", wheel: int, x: int, width: int) -> None:
        frame, at = canvas.frame, self.entry()[wheel]
        chosen, centre = wheel == self.wheel, x + (width + 1) // 2
        picture = picture_of(self.play, Symbol(self.symbols[at]).picture)
        if picture:
            frame.rect(x, _MIDDLE - 14, width, 28, 1)
            canvas.picture(picture, centre - picture.width // 2, _MIDDLE - picture.height // 2)
            if chosen:
                canvas.arrow(centre, _MIDDLE - 18, -1)
                canvas.arrow(centre, _MIDDLE + 17, 1)
            return
        (frame.fill_rect if chosen else frame.rect)(x, _MIDDLE - 7, width, 14, 1)
        for offset in (-1, 0, 1) if chosen else (0,):
            symbol = Symbol(self.symbols[(at + offset) % len(self.symbols)])
            if not symbol.picture:
                name = self.play.adventure.text(symbol.name)
                left, top = centre - canvas.width(name) // 2, _MIDDLE - 7 + 13 * offset
                canvas.text(name, left, top + (offset < 0), None, not chosen or offset != 0)
