"""Draws what a device's `draw` asks for, on a part of the display that it cannot leave."""

from time import ticks_diff, ticks_ms

from framebuf import MONO_VLSB, FrameBuffer

from gamebox.devices import verbs
from gamebox.devices.interpreter import DAMAGED, RuleFault
from gamebox.devices.works import DRAW
from gamebox.rules.adventure import BLOB
from gamebox.ui.canvas import FOOT, TOP, WIDTH
from gamebox.ui.font import code_points, read_faces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from gamebox.devices.works import Works
    from gamebox.rules.adventure import Adventure
    from gamebox.ui.canvas import Canvas
    from gamebox.ui.font import Face

_FAR = 1000  # pixels: a line is walked to its end even off the display, so it is not begun
_LONGEST_TEXT = 64
_WORDS_KEPT = 24
_SLOWEST = 1000  # milliseconds, after which a picture is left unfinished so that keys are heard


def frames_of(adventure: "Adventure", blob: int) -> list[FrameBuffer]:
    width, height, pieces = adventure.find(BLOB, blob)
    size, frames = width * ((height + 7) // 8), []
    for piece in pieces:
        pixels = adventure.find(BLOB, piece)
        for at in range(0, len(pixels), size):
            frames.append(FrameBuffer(bytearray(pixels[at : at + size]), width, height, MONO_VLSB))
    return frames


def on_one_line(text: str) -> str:
    return text.replace("\x1e", "").replace("\n", " ")


class Drawing:
    def __init__(
        self,
        canvas: "Canvas",
        display: bytearray,
        sprites: list[list[FrameBuffer]],
        word: "Callable[[int], str]",
    ) -> None:
        body = memoryview(display)[WIDTH * TOP // 8 : WIDTH * FOOT // 8]
        self._frame: Any = FrameBuffer(body, WIDTH, FOOT - TOP, MONO_VLSB)
        self._dark: Any = FrameBuffer(bytearray(b"\x01\x00"), 2, 1, MONO_VLSB)
        self._canvas = canvas
        self._sprites = sprites
        self._read = word
        self._words: dict[int, str] = {}
        self._spoken: list[str] = []
        self._began = 0
        self._tiny: Face | None = None

    def draw(self, works: "Works", values: list[int]) -> None:
        """A picture that is at fault stands as far as it got."""
        self._began = ticks_ms()
        try:
            works.apply(values, DRAW, self._do)
        except RuleFault:
            pass
        if self._spoken:
            self._canvas.describe(" ".join(self._spoken))
            self._spoken = []

    def _do(self, verb: int, a: int, b: int, c: int, d: int, e: int) -> None:
        frame = self._frame
        if ticks_diff(ticks_ms(), self._began) > _SLOWEST:
            raise RuleFault(DAMAGED, 0)
        if verb == verbs.SPRITE:
            frames = self._sprites[a]
            if e:
                frame.blit(frames[d % len(frames)], b, c, 0)
            else:
                frame.blit(frames[d % len(frames)], b, c, 1, self._dark)
        elif verb == verbs.FILL:
            frame.fill_rect(a, b, c, d, e != 0)
        elif verb == verbs.RECT:
            if c > 0 and d > 0:
                frame.rect(a, b, c, d, e != 0)
        elif verb == verbs.PIXEL:
            frame.pixel(a, b, c != 0)
        elif verb == verbs.LINE:
            if max(abs(a), abs(b), abs(c), abs(d)) <= _FAR:
                frame.line(a, b, c, d, e != 0)
        elif verb in (verbs.CIRCLE, verbs.DISC):
            if c == 0:  # on which some MicroPythons never return
                frame.pixel(a, b, d != 0)
            elif 0 < c <= _FAR // 2 and max(abs(a), abs(b)) <= _FAR:
                frame.ellipse(a, b, c, c, d != 0, verb == verbs.DISC)
        elif verb == verbs.DESCRIBE:
            if self._canvas.listener:
                self._spoken.append(self._word(a) if b else str(a))
        elif verb == verbs.LETTER:
            word = self._word(c)
            self._write(verb, word[d % len(word)] if word else "", a, b, e)
        elif verb >= verbs.TEXT:
            self._write(verb, self._word(c) if d else str(c), a, b, e)

    def _word(self, place: int) -> str:
        """A long one is in a block of the table, which is too slow to read for each picture."""
        if place not in self._words:
            if len(self._words) == _WORDS_KEPT:
                self._words.popitem()
            self._words[place] = on_one_line(self._read(place))[:_LONGEST_TEXT]
        return self._words[place]

    def _write(self, verb: int, text: str, x: int, y: int, lit: int) -> None:
        canvas = self._canvas
        if verb == verbs.CENTRED:
            x -= canvas.width(text) // 2
        if -canvas.body.height < y < FOOT - TOP and -_FAR < x < WIDTH:
            dark = None if lit else self._dark
            if verb != verbs.TINY or not self._write_tiny(text, x, y, dark):
                canvas.body.draw(self._frame, text, x, y, dark)
            if canvas.listener:
                self._spoken.append(text)

    def _write_tiny(self, text: str, x: int, y: int, dark: "Any") -> bool:
        """Unless a letter is missing."""
        face = self._tiny = self._tiny or read_faces(*self._canvas.tiny_at)[0]
        places = [face.place(max(code, 32)) for code in code_points(text)]
        if -1 in places:
            return False
        for place in places:
            face.file.seek(face.start + place * len(face.pixels))
            face.file.readinto(face.pixels)
            self._frame.blit(face.cell, x, y, 0 if dark is None else 1, dark)
            x += face.width
        return True
