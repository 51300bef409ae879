"""What the loop asks of a screen, and of a game. No screen waits, and drawing changes nothing."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.ui.box import Box
    from gamebox.ui.canvas import Canvas, Legend

DIGITS = "0123456789"

# What is out of date on the display.
FIELD, HEADER, WHOLE, LEGEND = 1, 2, 4, 8


class Screen:
    title = ""
    has_header = True
    repeats = ""  # the keys that repeat while they are held
    wary = ""  # the keys that cost or destroy something here, and so ignore a double press
    typed = ""  # the digits of a number that is being typed
    takes_typing = False  # whether a key pressed on a message above it closes that and comes here
    takes_zero = False  # whether what is typed here may start with 0

    def __init__(self, box: "Box") -> None:
        self.box = box

    def key(self, key: str) -> "int | None":
        """Returns FIELD if only that has changed; otherwise the whole screen is drawn again."""
        return None

    def ignores_twice(self, key: str, arrived: bool) -> bool:
        """Asked when a key comes again at once. `arrived` if its first press led here."""
        return key in self.wary

    def tick(self) -> None:
        """Called some ten times a second while this screen is on top."""

    def legend(self) -> "Legend":
        return ()

    def draw(self, canvas: "Canvas") -> None:
        """On a cleared frame. The loop adds the header and the legend."""

    def draw_field(self, canvas: "Canvas") -> None:
        """Clears and draws the small part that typing changes, which is what makes it quick."""


class Activity:
    """A game that goes on behind whichever screen is on top."""

    def catch_up(self) -> None:
        """Called before each key, and before each tick."""

    def tick(self) -> None:
        """Called some ten times a second."""

    def settle(self) -> None:
        """Called once the keys have rested, in time to save them within a second."""

    def anticipate(self, typed: str) -> None:
        """Called between two keys, to read ahead what OK might ask for. It changes nothing."""

    def status(self) -> str:
        """For the right end of the header."""
        return ""

    def holds(self, flag: str) -> "bool | None":
        """For a prop. None if the game has no such flag."""
        return None

    def close_switch(self, flag: str) -> None:
        """Called for as long as that prop's switch is closed."""

    def keeps_awake(self) -> bool:
        return True
