"""The self-test's screens. The keys come first, because the others are worked by them."""

from time import ticks_add, ticks_diff

from gamebox import VERSION
from gamebox.drivers.keypad import KEYS
from gamebox.selftest import rewiring
from gamebox.selftest.signals import SCALE, draw_pattern, micropython_version
from gamebox.ui.canvas import LINE, LINES, TOP, WIDTH
from gamebox.ui.message import Message
from gamebox.ui.prose import lines_of
from gamebox.ui.screen import WHOLE, Screen
from gamebox.ui.sound import NO_DISPLAY, SUCCESS
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox.ui.box import Box
    from gamebox.ui.canvas import Canvas, Legend

_DISPLAY_WAKES = 500  # milliseconds
_COMPLAIN_EVERY = 4000
_CELL = 11
_ADVICE_LEFT = 4 * _CELL + 3


def start(box: "Box", then: "Callable[[], None]") -> None:
    """`then` must begin another screen."""
    box.begin(KeyTest(box, then))


class Step(Screen):
    def __init__(self, box: "Box", then: "Callable[[], None]") -> None:
        super().__init__(box)
        self.then = then
        self._look_at = ticks_add(box.now, _DISPLAY_WAKES)

    def go_to(self, step: "type[Step]") -> None:
        self.box.begin(step(self.box, self.then))

    def remember(self) -> None:
        if not rewiring.remember(self.box.board):
            text = _("The box is full. This choice lasts until it is switched off.")
            self.box.push(Message(self.box, _("Not saved"), text))

    def tick(self) -> None:
        box, board = self.box, self.box.board
        if not board.oled.present and ticks_diff(box.now, self._look_at) >= 0:
            self._look_at = ticks_add(box.now, _COMPLAIN_EVERY)
            address = board.wiring["address"]
            if not rewiring.find_display(board):
                box.sound.insist(NO_DISPLAY, box.now)
            elif board.wiring["address"] != address:
                self.remember()

    def legend(self) -> "Legend":
        return ("*", _("Back")), ("#", _("Next"))


class KeyTest(Step):
    def __init__(self, box: "Box", then: "Callable[[], None]") -> None:
        super().__init__(box, then)
        self.title = _("Self-test: keys")
        self.rows = [row[: len(box.board.wiring["columns"])] for row in KEYS]
        self.seen: set[str] = set()
        self.advice = _("Press 1 first, then every other key.")
        self._last = ""
        self._suspect = False
        self._held = box.board.keypad.down()

    def key(self, key: str) -> None:
        board = self.box.board
        twice, self._last = key == self._last, key
        suspect, self._suspect = self._suspect, False
        if suspect and key == rewiring.read_backwards(board, "2"):
            rewiring.turn_keypad(board)
            self.seen, self._last = {"1", "2"}, ""
            self.advice = _("Corrected. Press every other key.")
            self.remember()
        elif "1" not in self.seen and key == rewiring.read_backwards(board, "1"):
            self._suspect = True
            self.seen.add(key)
            self.advice = _("Is the keypad backwards? Press 2 to correct that.")
        elif key in "*#" and (twice or self._all_seen()):
            if key == "#":
                self.go_to(DisplayTest)
            else:
                self.then()
        elif key not in self.seen or suspect:
            self.seen.add(key)
            if self._all_seen():
                self.advice = _("All the keys work.")
                self.box.play(SUCCESS)
            elif "1" in self.seen:
                self.advice = _("Press every key. Each must light in its place.")
            else:
                self.advice = _("Press 1. If another key lights, check the wires.")

    def tick(self) -> None:
        super().tick()
        held = self.box.board.keypad.down()
        if held != self._held:
            self._held = held
            self.box.stale = WHOLE

    def legend(self) -> "Legend":
        presses = 1 if self._all_seen() else 2
        return ("*" * presses, _("Back")), ("#" * presses, _("Next"))

    def draw(self, canvas: "Canvas") -> None:
        """A key that has worked is lit. One that is down, or stuck, has a frame."""
        for row, keys in enumerate(self.rows):
            for column, key in enumerate(keys):
                x, y = column * _CELL, TOP + 2 + row * _CELL
                lit = key in self.seen and key not in self._held
                if lit:
                    canvas.frame.fill_rect(x, y, _CELL - 1, _CELL - 1, 1)
                elif key in self._held:
                    canvas.frame.rect(x, y, _CELL - 1, _CELL - 1, 1)
                canvas.text(key, x + 3, y + 1, canvas.small, not lit)
        for row, line in enumerate(lines_of(self.advice, canvas.small, WIDTH - _ADVICE_LEFT)):
            canvas.text(line.rstrip(), _ADVICE_LEFT, TOP + 2 + row * 9, canvas.small)

    def _all_seen(self) -> bool:
        return len(self.seen) == 4 * len(self.rows[0])


class DisplayTest(Step):
    has_header = False

    def __init__(self, box: "Box", then: "Callable[[], None]") -> None:
        super().__init__(box, then)
        self._stored = dict(box.board.wiring)

    def key(self, key: str) -> None:
        board, wiring = self.box.board, self.box.board.wiring
        if key == "5":
            names = rewiring.CONTROLLERS
            following = names[(names.index(wiring["display"]) + 1) % len(names)]
            rewiring.change_display(board, "display", following)
        elif key == "0":
            rewiring.change_display(board, "flip", not wiring["flip"])
        elif key == "#":
            self.go_to(BuzzerTest)
            if wiring != self._stored:
                self.remember()
        elif key == "*":
            for setting in ("display", "flip"):
                rewiring.change_display(board, setting, self._stored[setting])
            self.go_to(KeyTest)

    def legend(self) -> "Legend":
        return ()  # it would hide the frame

    def draw(self, canvas: "Canvas") -> None:
        draw_pattern(canvas, self.box.board.wiring["display"])
        canvas.centred(_("Four clean edges?"), 17, canvas.small)
        canvas.key("#", _("Yes"), 6, 30)
        canvas.key("5", _("No: try another chip"), 6, 40)
        canvas.key("0", _("It is upside down"), 6, 50)


class BuzzerTest(Step):
    def __init__(self, box: "Box", then: "Callable[[], None]") -> None:
        super().__init__(box, then)
        self.title = _("Self-test: buzzer")
        self.key("0")

    def key(self, key: str) -> None:
        if key == "0":
            self.box.sound.insist(SCALE, self.box.now)
        elif key == "#" and self.box.board.props:
            from gamebox.selftest.props import PropTest

            def leave(onward: bool) -> None:
                self.go_to(Summary if onward else BuzzerTest)

            self.box.begin(PropTest(self.box, self.box.board.props, leave))
        elif key in "*#":
            self.go_to(Summary if key == "#" else DisplayTest)

    def legend(self) -> "Legend":
        return ("*", _("Back")), ("0", _("Again")), ("#", _("OK"))

    def draw(self, canvas: "Canvas") -> None:
        text = _("You should hear seven rising notes.")
        canvas.prose(canvas.wrap(text), 0, LINES, TOP + LINE)


class Summary(Step):
    def __init__(self, box: "Box", then: "Callable[[], None]") -> None:
        super().__init__(box, then)
        self.title = _("Self-test")
        box.board.battery.poll()

    def key(self, key: str) -> None:
        if key == "#":
            self.then()
        elif key == "*":
            self.go_to(BuzzerTest)

    def rows(self) -> list[tuple[str, str]]:
        wiring, millivolts = self.box.board.wiring, self.box.board.battery.millivolts
        power = "USB" if millivolts is None else "%d.%d V" % divmod((millivolts + 50) // 100, 10)
        return [
            (_("Power"), power),
            ("Escapement", VERSION),
            ("MicroPython", micropython_version()),
            (wiring["model"], "%s %dx4" % (wiring["display"], len(wiring["columns"]))),
        ]

    def legend(self) -> "Legend":
        return ("*", _("Back")), ("#", _("OK"))

    def draw(self, canvas: "Canvas") -> None:
        for row, (name, value) in enumerate(self.rows()):
            canvas.text(name, 1, TOP + row * LINE, canvas.book)
            canvas.right(value, WIDTH, TOP + row * LINE, canvas.book)
