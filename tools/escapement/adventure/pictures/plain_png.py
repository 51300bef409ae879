"""Reads a PNG with Python alone, to the same values as Pillow, on which stored tables depend."""

import io
import re
import struct
import warnings
import zlib

import png

from escapement.adventure.pictures.bitmaps import BadArt, Pixels, TooLarge

_DRAWING = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")
_TURNED = re.compile(  # an orientation other than 1, in EXIF of either byte order or in XMP
    b'\1\x12\0\3\0\0\0\1\0[\2-\b]|\x12\1\3\0\1\0\0\0[\2-\b]|tiff:Orientation(="|>)[2-8]'
)
_DAMAGE = (png.Error, zlib.error, struct.error, EOFError, IndexError, ValueError, AttributeError)


class PlainPng:
    """Raises BadArt for any other file, and for one that is damaged or is not stored upright."""

    def __init__(self, content: bytes) -> None:
        try:
            self._chunks = list(png.Reader(bytes=content).chunks())
            self._reader = png.Reader(bytes=self.stripped())
            with warnings.catch_warnings(action="ignore"):
                self._reader.preamble()
            self.size: tuple[int, int] = self._reader.width, self._reader.height
        except _DAMAGE as error:
            raise BadArt("is not a PNG") from error
        self.bits: int = self._reader.bitdepth
        notes = b"".join(kind + data for kind, data in self._chunks if kind not in _DRAWING)
        if _TURNED.search(notes):
            raise BadArt("is not stored upright")
        self.has_profile = b"iCCP" in notes or b"Raw profile type exif" in notes

    def stripped(self) -> bytes:
        """The same file without its metadata."""
        file = io.BytesIO()
        png.write_chunks(file, (chunk for chunk in self._chunks if chunk[0] in _DRAWING))
        return file.getvalue()

    def samples(self, most: int) -> Pixels:
        """A byte for each channel, or two for a 16-bit grey."""
        reader, (width, height) = self._reader, self.size
        if width * height > most:
            raise TooLarge("has too many pixels")
        try:
            # pypng would unpack any amount, whatever size the picture claims to be.
            packed = b"".join(data for kind, data in self._chunks if kind == b"IDAT")
            room = 2 * (reader.row_bytes + 8) * height + 1
            if len(zlib.decompressobj().decompress(packed, room)) == room:
                raise ValueError
            with warnings.catch_warnings(action="ignore"):
                rows = list(png.Reader(bytes=self.stripped()).read()[2])
            if (
                not width * height
                or len(rows) != height
                or any(len(row) != width * reader.planes for row in rows)
            ):
                raise ValueError
        except _DAMAGE as error:
            raise BadArt("is damaged") from error
        if self.bits < 16:
            return Pixels(width, height, b"".join(rows))
        both = b"".join(struct.pack(f">{len(row)}H", *row) for row in rows)
        return Pixels(width, height, both if reader.planes == 1 else both[::2])

    def greys(self, most: int) -> tuple[Pixels, bytes]:
        reader, stored = self._reader, self.samples(most)
        planes = [stored.values[plane :: stored.depth] for plane in range(reader.planes)]
        opaque = planes.pop() if reader.alpha else b"\xff" * len(planes[0])
        if reader.colormap:
            colours = (reader.plte or b"").ljust(768, b"\0")
            opaque = planes[0].translate((reader.trns or b"").ljust(256, b"\xff")[:256])
            planes = [planes[0].translate(colours[channel::3]) for channel in range(3)]
        elif self.bits < 8:
            step = 255 // (2**self.bits - 1)
            planes = [planes[0].translate(bytes(range(0, 256, step)).ljust(256, b"\0"))]
        if clear := reader.transparent:
            if reader.greyscale and self.bits in (1, 16):
                clear = [clear[0] >> 8 if self.bits == 16 else 255 * bool(clear[0])]
            clear = tuple(channel & 255 for channel in clear)
            opaque = bytes(255 * (pixel != clear) for pixel in zip(*planes, strict=True))
        light = planes[0] if len(planes) == 1 else bytes(map(_luma, *planes))
        return stored._replace(values=light), opaque


def _luma(red: int, green: int, blue: int) -> int:
    """ITU-R 601, in 16-bit fractions."""
    return (19595 * red + 38470 * green + 7471 * blue + 0x8000) >> 16
