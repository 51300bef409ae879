"""Bitmap fonts, read from flash a glyph at a time.

Text is handled as code points. MicroPython would look up each character of a string among all
the names that it knows, which takes longer than drawing it, and then keep it for good.
"""

from array import array
from io import BytesIO

from framebuf import MONO_VLSB, FrameBuffer

from gamebox.ui.wrap import GLUE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import IO, Any

_SPACE, _LAST_ASCII = 0x20, 0x7E
ASCII = _LAST_ASCII + 1 - _SPACE  # how many glyphs of it each of the box's faces begins with
_GLUE = ord(GLUE)
_MISSING = 0xFFFD
_LARGEST_CELL = 12
_MOST_RUNS = 6000  # as many as a table may have glyphs


def code_points(text: str) -> "Sequence[int]":
    data = text.encode()
    if len(data) == len(text):
        return data
    codes = []
    for byte in data:
        if byte < 0x80:
            codes.append(byte)
        elif byte < 0xC0:
            codes[-1] = codes[-1] << 6 | byte & 0x3F
        else:
            codes.append(byte & (0x1F if byte < 0xE0 else 0x0F))
    return codes


class Face:
    """Glyphs of one size, in runs of consecutive characters. See docs/formats.md."""

    def __init__(self, file: "IO[bytes]") -> None:
        """Raises ValueError if it makes no sense."""
        self.width, self.height, low, high = file.read(4)
        runs = high << 8 | low
        if max(self.width, self.height) > _LARGEST_CELL or not 0 < runs <= _MOST_RUNS:
            raise ValueError
        # For each run, how many glyphs come before it and its first character; then the count.
        self.runs = array("H", file.read(4 * runs + 2))
        if len(self.runs) != 2 * runs + 1:
            raise ValueError
        self._last_run = 0
        self.pixels = bytearray(self.width * ((self.height + 7) // 8))
        self.cell = FrameBuffer(self.pixels, self.width, self.height, MONO_VLSB)
        self.file = file
        self.start = file.tell()
        file.seek(self.start + self.runs[-1] * len(self.pixels))

    def place(self, code: int) -> int:
        """Which of its glyphs this is, or -1."""
        runs, at = self.runs, self._last_run
        # The letters of an alphabet are in one run, so the last one found is tried first.
        if not 0 <= code - runs[at + 1] < runs[at + 2] - runs[at]:
            at = self._last_run = self._run_up_to(code)
        place = runs[at] + code - runs[at + 1]
        return place if runs[at] <= place < runs[at + 2] else -1

    def _run_up_to(self, code: int) -> int:
        low, high = 0, len(self.runs) // 2
        while high - low > 1:
            middle = (low + high) >> 1
            if self.runs[2 * middle + 1] <= code:
                low = middle
            else:
                high = middle
        return 2 * low


def read_faces(file: "IO[bytes]", offset: int) -> list[Face]:
    file.seek(offset)
    return [Face(file) for _ in range(file.read(1)[0])]


class Font:
    """One of the box's faces, and those that a table lends it. A wide glyph takes two columns."""

    def __init__(
        self, face: Face, printable: bytes, widths: bytes = b"", lender: "Font | None" = None
    ) -> None:
        """With the widths of ASCII, and of the rest if they vary. It has what `lender` borrows."""
        self.width = face.width
        self.height = face.height
        self.wide: Face | None = None
        self._own = face
        self._widths = widths
        self._lent: list[Face] = lender._lent if lender else []
        # The box's faces begin with ASCII, which is worth keeping in memory.
        try:
            memoryview(face.file)  # type: ignore[arg-type]  # a file in ROM is memory already
            self._ascii, start = face.file, face.start
        except TypeError:
            face.file.seek(face.start)
            self._ascii, start = BytesIO(face.file.read(ASCII * len(face.pixels))), 0
        self._origin = start - _SPACE * len(face.pixels)  # where character 0 would be
        # How far each byte of UTF-8 moves the pen, up to those that begin a longer character.
        self.steps = bytes(_GLUE) + printable[:1] + printable
        if widths:  # only these fonts are broken into lines byte by byte
            self.steps += bytes(0xBF - _LAST_ASCII)

    def borrow(self, faces: list[Face]) -> None:
        self._lent[:] = faces
        self.wide = faces[-1] if faces and faces[-1].width > self.width else None

    def has(self, text: str) -> bool:
        return all(self._own.place(code) >= 0 for code in code_points(text))

    def columns(self, text: str) -> int:
        columns = len(text)
        if self.wide:
            for code in code_points(text):
                if code > _LAST_ASCII and self.wide.place(code) >= 0:
                    columns += 1
        return columns

    def measure(self, text: str) -> int:
        """In pixels."""
        steps, width = self.steps, 0
        for code in code_points(text):
            width += steps[code] if code <= _LAST_ASCII else self._find(code)[2]
        return width

    def step_at(self, data: bytes, at: int) -> int:
        """The width of the character that begins there, and is not ASCII."""
        code = (data[at] & 0x1F) << 6 | data[at + 1] & 0x3F
        if data[at] >= 0xE0:
            code = code << 6 | data[at + 2] & 0x3F if data[at] < 0xF0 else _MISSING
        return self._find(code)[2]

    def draw(self, frame: FrameBuffer, text: str, x: int, y: int, negative: "Any") -> int:
        """Lit, or with a palette that makes it dark. Returns where it ends."""
        # Looked up once, not for each character: this loop is most of what drawing costs.
        blit, seek, read = frame.blit, self._ascii.seek, self._ascii.readinto
        pixels, cell, steps = self._own.pixels, self._own.cell, self.steps
        origin, size, see_through = self._origin, len(pixels), 0 if negative is None else 1
        for code in code_points(text):
            if code > _LAST_ASCII:
                face, place, step = self._find(code)
                face.file.seek(face.start + place * len(face.pixels))
                face.file.readinto(face.pixels)
                # The letters of prose stand a row higher in their cells than those lent to it.
                rise = face is not self._own and face.width == self.width and bool(self._widths)
                blit(face.cell, x, y - rise, see_through, negative)
                x += step
                continue
            if code > _SPACE:
                seek(origin + code * size)
                read(pixels)
                blit(cell, x, y, see_through, negative)
            x += steps[code]
        return x

    def _find(self, code: int) -> tuple[Face, int, int]:
        """The face that has this character, its place there, and its width."""
        place = self._own.place(code)
        if place >= 0:
            return self._own, place, self._widths[place - ASCII] if self._widths else self.width
        for face in self._lent:
            place = face.place(code)
            if place >= 0:
                return face, place, face.width
        return self._find(_MISSING)
