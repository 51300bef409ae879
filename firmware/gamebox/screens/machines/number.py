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
            self.box.push(Signs(self, self._signs() + self.menu()))
            return None
        if key == "*" and self.state:
            self.reset()
            return FIELD
        return super().key(key)

    def legend(self) -> "Legend":
        parts = self.logic.parts
        marks = [_("Point")] * parts.point + [_("Minus")] * parts.sign
        if parts.bar:
            marks = [_("Fraction")]
        return ("*", ", ".join(marks) + "…" if marks else _("Clear, back")), self.ok_key()

    def draw(self, canvas: "Canvas") -> None:
        if self.prompt_fits and not self.has_clue:
            self.draw_prompt(canvas)
        else:
            canvas.text(_("Type the digits."), 1, TOP + 3)
            again = (("#", _("alone: the question")),)
            canvas.legend(again if self.asks_again() else self.clue_key(), TOP + 19)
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

        parts = self.logic.parts
        bar = [item(_("Fraction bar") + " /", "/")] if parts.bar else []
        point = [item(_("Decimal point"), ".")] if parts.point else []
        return bar + point + ([item(_("Minus sign"), "-")] if parts.sign else [])


class Signs(Menu):
    """Its * does what that key does on any other number, so pressing on always leads out."""

    def __init__(self, number: Number, items: "list[tuple[str, Callable[[], None]]]") -> None:
        super().__init__(number.box, number.title, items)
        self._number = number

    def ignores_twice(self, key: str, arrived: bool) -> bool:
        return arrived

    def back(self) -> None:
        self.box.pop()
        (self._number.reset if self._number.state else self._number.leave)()

    def legend(self) -> "Legend":
        star = _("Clear") if self._number.state else _("Leave")
        return (("*", star),) + tuple(super().legend()[1:])
