"""A keypad lock, or a code card opened by its number."""

from gamebox.machines.number import Digits
from gamebox.screens.machines.machine import Machine
from gamebox.screens.telling import wait_in_words
from gamebox.ui.canvas import TOP, WIDTH
from gamebox.ui.entry import FIELD_TOP, draw_field
from gamebox.ui.menu import Menu
from gamebox.ui.screen import FIELD, LEGEND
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
        parts = self.logic.parts
        if key == "*" and self._takes_bar():
            return self.work("/")
        if key == "#" and self._takes_point():
            self.change(self.state[:-1] + b".")
            return FIELD
        if key == "*" and self._signs() and not parts.bar:
            # A 3x4 keypad has no key to spare for them.
            self.box.push(Signs(self, self._signs() + self.menu()))
            return None
        if key == "*" and self.state:
            self.reset()
            return FIELD
        return super().key(key)

    def change(self, state: bytes) -> None:
        if self.in_trail or self.logic.parts.bar:
            self.box.stale |= LEGEND
        super().change(state)

    def offers_help(self) -> bool:
        return super().offers_help() or self._takes_minus()

    def open_menu(self) -> None:
        signs = self._signs() if self._takes_minus() else []
        self.box.push(Menu(self.box, self.title, signs + self.menu()))

    def legend(self) -> "Legend":
        parts, ok = self.logic.parts, self.ok_key()
        if self._takes_bar():
            return ("*", _("Bar")), ("**", _("Erase")), ok
        marks = [_("Point")] * parts.point + [_("Minus")] * parts.sign
        if marks and not parts.bar:
            return ("*", ", ".join(marks) + "…"), ("#", _("Help")) if self.offers_help() else ok
        if self._takes_point():
            ok = "#", _("Point")
        elif self._takes_minus():
            ok = "#", _("Minus") + "…"
        if self.in_trail or parts.bar:
            return ("*", _("Erase") if self.state else _("Back")), ok
        return ("*", _("Clear, back")), ok

    def draw(self, canvas: "Canvas") -> None:
        if self.wait:
            canvas.prose(canvas.wrap(wait_in_words(self.play, self.lock)), 0, 2, TOP + 1)
        elif self.prompt_fits and not self.has_clue:
            self.draw_prompt(canvas)
        else:
            canvas.text(_("Type the digits."), 1, TOP + 3)
            has_letters = self.in_trail and self.box.board.keypad.has_letters
            canvas.legend((("A", _("Hint")),) if has_letters else self.clue_key(), TOP + 19)
        self.draw_field(canvas)

    def draw_field(self, canvas: "Canvas") -> None:
        typed = self.state.decode() + "_"
        if self.box.settings.language != "en":
            typed = typed.replace(".", ",")
        while canvas.width(typed) > WIDTH - 5:
            typed = "…" + typed[2:]
        draw_field(canvas, typed)
        if self.logic.parts.bar and not self.state:
            canvas.right(_("For 4/9, press 4 * 9"), WIDTH - 3, FIELD_TOP + 4, canvas.small)

    def _takes_bar(self) -> bool:
        """Whether * types it. A fraction's rarer signs are on #, while that has nothing to try."""
        return bool(self.logic.parts.bar) and self.state.lstrip(b"-").isdigit()

    def _takes_point(self) -> bool:
        return bool(self.logic.parts.point) and self.state[-1:] == b"/"

    def _takes_minus(self) -> bool:
        return bool(self.logic.parts.bar and self.logic.parts.sign) and not self.state

    def _signs(self) -> "list[tuple[str, Callable[[], None]]]":
        def item(label: str, key: str) -> "tuple[str, Callable[[], None]]":
            def press() -> None:
                self.work(key)

            return label, press

        parts = self.logic.parts
        point = [item(_("Decimal point"), ".")] if parts.point and not parts.bar else []
        return point + ([item(_("Minus sign"), "-")] if parts.sign else [])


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
