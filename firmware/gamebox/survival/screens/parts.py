"""What several screens draw, say or ask."""

from gamebox.survival.rules.game import DUSK, HEARTS, OVER
from gamebox.ui.canvas import FOOT, WIDTH, Picture
from gamebox.ui.entry import NumberEntry
from gamebox.ui.screen import Screen
from gamebox.ui.sound import REFUSED
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox.survival.rules.game import Game
    from gamebox.ui.box import Box
    from gamebox.ui.canvas import Canvas, Legend

# Rows of keys above the legend, laid out like the keypad's.
UPPER_KEYS, LOWER_KEYS = FOOT - 18, FOOT - 9
RATTLE = (1400, 15, 0, 35, 1100, 15, 0, 50, 1600, 15, 0, 70, 1250, 15)
_COLUMN = 32
_HEART = Picture(b"\x05\x05\x06\x0f\x1e\x0f\x06")
_LOST_HEART = Picture(b"\x05\x05\x00\x00\x04\x00\x00")


def tag(seat: int) -> str:
    return _("P{}").format(seat + 1)


def tags(seats: list[int]) -> str:
    return ", ".join(tag(seat) for seat in seats)


def player(seat: int) -> str:
    return _("Player {}").format(seat + 1)


def round_in_words(game: "Game") -> str:
    return (_("Night {}") if DUSK <= game.phase < OVER else _("Day {}")).format(game.round)


def elimination_in_words(seat: int) -> str:
    return _("{} is eliminated. Taking a thing from them is an action.").format(player(seat))


def hearts_in_words(damage: int) -> str:
    return "%s %d/%d" % (_("Hearts"), HEARTS - damage, HEARTS)


def column_of(seat: int, count: int) -> int:
    """The left edge of a survivor's 32 pixels."""
    return WIDTH * (2 * seat + 1) // (2 * count) - _COLUMN // 2


def draw_hearts(canvas: "Canvas", damage: int, x: int, y: int, across: int, down: int) -> None:
    for index in range(HEARTS):
        heart = _HEART if index < HEARTS - damage else _LOST_HEART
        canvas.picture(heart, x + index * across, y + index * down)


def key_range(canvas: "Canvas", last: int, job: str, y: int = LOWER_KEYS, first: int = 1) -> None:
    x = canvas.text("-", canvas.key(str(first), "", 0, y), y, canvas.small)
    canvas.key(str(last), job, x + 1, y)
    if canvas.listener:
        canvas.describe("%d-%d: %s" % (first, last, job), y, 8)


def ask_number(
    box: "Box",
    title: str,
    question: str,
    highest: int,
    done: "Callable[[int], None]",
    refusal: str = "{}?",
) -> None:
    """From 1. It asks again for anything else, under a title that says what it refused."""

    def ask(heading: str) -> None:
        box.push(NumberEntry(box, heading, question, check, len(str(highest))))

    def check(typed: str) -> None:
        if 1 <= int(typed or "0") <= highest:
            done(int(typed))
        else:
            box.play(REFUSED)
            ask(refusal.format(typed) if typed else title)

    ask(title)


class Dials(Screen):
    """Three values, each turned down and up by the keys at the ends of a row of the keypad."""

    def dials(self) -> "tuple[tuple[str, str], ...]":
        """The name and the value of each."""
        raise NotImplementedError

    def turn(self, dial: int, change: int) -> None:
        raise NotImplementedError

    def other_key(self, key: str) -> None:
        raise NotImplementedError

    def other_keys(self) -> "Legend":
        raise NotImplementedError

    def key(self, key: str) -> None:
        if key in "147":
            self.turn("147".index(key), -1)
        elif key in "369":
            self.turn("369".index(key), 1)
        elif key == "*":
            self.box.pop()
        else:
            self.other_key(key)

    def draw(self, canvas: "Canvas") -> None:
        for index, (name, value) in enumerate(self.dials()):
            y = 9 + 12 * index
            canvas.key("147"[index], "-", 0, y + 2)
            canvas.text(name, 18, y + 2, canvas.small)
            canvas.right(value, WIDTH - 17, y)
            canvas.key("369"[index], "+", WIDTH - 14, y + 2)
            if canvas.listener:
                keys = "%s: -, %s: +" % ("147"[index], "369"[index])
                canvas.describe("%s %s (%s)" % (name, value, keys), y, 12)
        canvas.legend(self.other_keys(), LOWER_KEYS)
