"""A keypad lock, or a code card opened by its number."""

from gamebox.machines.number import Digits
from gamebox.screens.machines.machine import Machine
from gamebox.ui.canvas import TOP, WIDTH
from gamebox.ui.entry import draw_field
from gamebox.ui.menu import Menu
from gamebox.ui.screen import FIELD
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox.ui.canvas import Canvas, Legend


class Number(Machine):
    rules = Digits
    logic: Digits
    room = 2

    def key(self, key: str) -> "int | None":
        if key == "*" and self._signs():
            # A 3x4 keypad has no key to spare for them.
            self.box.push(Menu(self.box, self.title, self._signs() + self.menu()))
            return None
        if key == "*" and self.state:
            self.reset()
            return FIELD
        return super().key(key)

    def legend(self) -> "Legend":
        parts = self.logic.parts
        marks = "-" * parts.sign + " " * (parts.sign & parts.point) + "." * parts.point
        return ("*", marks + " " + _("Menu") if marks else _("Clear, back")), ("#", _("Try"))

    def draw(self, canvas: "Canvas") -> None:
        if self.prompt_fits and not self.has_clue:
            self.draw_prompt(canvas)
        else:
            canvas.text(_("Type the digits."), 1, TOP + 3)
            canvas.legend(self.clue_key(), TOP + 19)
        self.draw_field(canvas)

    def draw_field(self, canvas: "Canvas") -> None:
        typed = self.state.decode() + "_"
        while canvas.width(typed) > WIDTH - 5:
            typed = "…" + typed[2:]
        draw_field(canvas, typed)

    def _signs(self) -> "list[tuple[str, Callable[[], None]]]":
        def item(label: str, key: str) -> "tuple[str, Callable[[], None]]":
            def press() -> None:
                self.work(key)

            return label, press

        point = [item(_("Decimal point"), ".")] if self.logic.parts.point else []
        return point + ([item(_("Minus sign"), "-")] if self.logic.parts.sign else [])
