"""Drawing on the 128 x 64 frame: a header, four lines of text, and a line that names the keys."""

from framebuf import MONO_VLSB, FrameBuffer

from gamebox.ui.digits import big
from gamebox.ui.font import ASCII, Font, read_faces
from gamebox.ui.prose import lines_of
from gamebox.ui.wrap import shorten

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Protocol, TypeAlias

    # For each job: the keys that do it, and its name.
    Legend: TypeAlias = Sequence[tuple[str, str]]
    Area: TypeAlias = tuple[int, int, int, int]  # left, top, right, bottom

    class Listener(Protocol):
        """Is told all that is drawn: a screen reader, a script or a test. A real box has none."""

        def cleared(self, top: int, bottom: int) -> None: ...
        def written(self, text: str, area: Area) -> None: ...
        def described(self, words: str, area: Area) -> None: ...
        def headed(self, title: str, status: str) -> None: ...
        def told(self, lines: list[str]) -> None: ...


WIDTH = 128
HEIGHT = 64
TOP = 8  # of the body, below the header
FOOT = 56  # of the legend
LINE = 12
LINES = 4
_CAP = 7


class Picture:
    def __init__(self, data: bytes) -> None:
        """Its width, its height, then its pixels as the display holds them."""
        self.width = data[0]
        self.height = data[1]
        self.pixels = FrameBuffer(bytearray(data[2:]), self.width, self.height, MONO_VLSB)


class Canvas:
    def __init__(self, frame: bytearray, font_file: str) -> None:
        self.frame = FrameBuffer(frame, WIDTH, HEIGHT, MONO_VLSB)
        file = open(font_file, "rb")
        body, small, book = read_faces(file, 0)
        of_small, of_book = file.read(ASCII), file.read(ASCII)
        widths = file.read(book.runs[-1] - ASCII)
        # They have the same characters, and two have the same size, so the heap holds those once.
        body.runs = small.runs = book.runs
        body.pixels, body.cell = book.pixels, book.cell
        self.tiny_at = file, file.tell()  # a face that only devices read
        self.body = Font(body, b"\x06" * ASCII)  # monospaced, for what is typed or set in columns
        self.small = Font(small, of_small, widths)  # for headers, legends and notes
        self.book = Font(book, of_book, widths, self.body)  # for prose and lists
        self.listener: Listener | None = None
        self._negative: Any = FrameBuffer(bytearray(b"\x01\x00"), 2, 1, MONO_VLSB)

    def clear(self, top: int = 0, height: int = HEIGHT) -> None:
        self.frame.fill_rect(0, top, WIDTH, height, 0)
        if self.listener:
            self.listener.cleared(top, top + height)

    def describe(self, words: str, top: int = TOP, height: int = 0) -> None:
        """Says what is drawn without letters. The words stand in for any text in those rows.

        Build them only `if canvas.listener`, so that they cost a real box no time.
        """
        if self.listener:
            self.listener.described(words, (0, top, WIDTH, top + height))

    def width(self, text: str, font: "Font | None" = None) -> int:
        font = font or self.body
        return font.columns(text) * font.width if font is self.body else font.measure(text)

    def text(self, text: str, x: int, y: int, font: "Font | None" = None, lit: bool = True) -> int:
        """Returns where it ends."""
        font = font or self.body
        end = font.draw(self.frame, text, x, y, None if lit else self._negative)
        if self.listener:
            self.listener.written(text, (x, y, end, y + font.height))
        return end

    def big(self, text: str, top: int, height: int, middle: int = WIDTH // 2) -> None:
        """Large figures, centred."""
        big(self.frame, text, top, height, middle)
        if self.listener:
            self.listener.described(text, (middle, top, middle, top + height))

    def centred(self, text: str, y: int, font: "Font | None" = None, lit: bool = True) -> None:
        self.text(text, (WIDTH + 1 - self.width(text, font)) // 2, y, font, lit)

    def right(self, text: str, x: int, y: int, font: "Font | None" = None, lit: bool = True) -> int:
        """Ends at x, and returns where it begins."""
        x -= self.width(text, font)
        self.text(text, x, y, font, lit)
        return x

    def wrap(self, text: str) -> list[str]:
        """The lines that `prose` draws."""
        return lines_of(text, self.book)

    def fit(self, text: str, room: int) -> str:
        """On one line of the book font, with an ellipsis if it is cut."""
        return shorten(text, self.book.measure, room)

    def prose(self, lines: list[str], first: int, count: int, y: int) -> None:
        """Some lines of a message. Every message is drawn through here."""
        if self.listener:
            self.listener.told(lines)
        for line in lines[first : first + count]:
            self.text(line.rstrip("\n "), 1, y, self.book)
            y += LINE

    def picture(self, picture: Picture, x: int, y: int) -> None:
        self.frame.blit(picture.pixels, x, y)

    def header(self, title: str, status: str) -> None:
        self.frame.fill_rect(0, 0, WIDTH, TOP, 1)
        if self.listener:
            self.listener.cleared(0, TOP)
        small = self.small
        room = self.right(status, WIDTH, 0, small, False) - 4
        fits = len(title) * 6 <= room
        self.text(title if fits else shorten(title, small.measure, room), 1, 0, small, False)
        if self.listener:
            self.listener.headed(title, status)

    def key(self, keys: str, job: str, x: int, y: int) -> int:
        """Key caps and what they do. Returns where that ends."""
        left = x
        for key in keys:
            self.frame.fill_rect(x, y, _CAP, 8, 1)
            self.text(key, x + 1, y, self.small, False)
            x += _CAP + 1
        if job:
            x = self.text(job, x + 1, y, self.small)
        if self.listener:
            self.listener.described(" ".join(keys) + (job and ": " + job), (left, y, x, y + 8))
        return x

    def legend(self, jobs: "Legend", y: int = FOOT) -> None:
        """Spread over the width. Like the keys, `*` belongs at the left and `#` at the right."""
        x, gap, last = 0, 0, len(jobs) - 1
        if last > 1:  # the two jobs beside a number that is being typed need no time for this
            gap = max(0, WIDTH - sum(map(self.job_width, jobs))) // last
        for index, job in enumerate(jobs):
            if index == last and (last or job[0] == "#"):
                x = max(x, WIDTH - self.job_width(job))
            x = self.key(job[0], job[1], x, y) + gap

    def job_width(self, job: tuple[str, str]) -> int:
        return len(job[0]) * (_CAP + 1) + 1 + self.small.measure(job[1])

    def highlight(self, y: int, lines: int = 1) -> None:
        """Clear of the legend, unless wide glyphs need the last row."""
        bottom = min(y + lines * LINE, FOOT if self.body.wide else FOOT - 1)
        self.frame.fill_rect(0, y + 1, WIDTH - 2, bottom - y - 1, 1)

    def scroll_bar(self, first: int, shown: int, count: int) -> None:
        if count > shown:
            track = FOOT - TOP - 2
            size = max(4, track * shown // count)
            self.frame.vline(
                WIDTH - 1, TOP + 1 + (track - size) * first // (count - shown), size, 1
            )

    def arrow(self, x: int, y: int, down: int) -> None:
        """A small triangle with its point at x, y. `down` is 1 or -1."""
        for row in range(3):
            self.frame.hline(x - row, y - row * down, 2 * row + 1, 1)
