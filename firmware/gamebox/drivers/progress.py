"""What the display shows while the firmware installs itself, before it has a font or a language."""

from framebuf import MONO_VLSB, FrameBuffer

from gamebox.drivers.board import connect
from gamebox.drivers.oled import HEIGHT, WIDTH

UNPACKED = 60
"""The percentage at which the files are stored, and their copy in the ROM begins."""


class Progress:
    def __init__(self, first: int, last: int) -> None:
        """This stage takes the bar from one percentage to the other."""
        board = connect()
        board.stop()
        self._oled = board.oled
        self._frame = FrameBuffer(board.oled.frame, WIDTH, HEIGHT, MONO_VLSB)
        self._first, self._last = first, last
        self.show(0, 1)

    def show(self, done: int, total: int) -> None:
        percent = self._first + (self._last - self._first) * done // total
        self._frame.fill(0)
        self._centre("Escapement", 8)
        self._frame.rect(12, 26, 104, 12, 1)
        self._frame.fill_rect(14, 28, percent, 8, 1)
        self._centre(f"{percent} %", 48)
        self._oled.show()

    def tell(self, lines: "tuple[str, ...]") -> None:
        """One line for each language, of up to 16 ASCII letters."""
        self._frame.fill(0)
        for number, line in enumerate(lines):
            self._centre(line, 4 + 12 * number)
        self._oled.show()

    def _centre(self, text: str, y: int) -> None:
        self._frame.text(text, WIDTH // 2 - 4 * len(text), y, 1)
