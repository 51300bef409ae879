"""Makes a .hex.gz font from a BDF file: `python convert.py FONT.bdf WIDTH`.

The BDF files come from Debian's xfonts-base (5x8, 6x12) and xfonts-efont-unicode (b12), through
pcf2bdf. Only the glyphs of the given width are kept, and their pixels are not changed.
"""

import gzip
import re
import sys
from pathlib import Path

_GLYPH = re.compile(r"ENCODING (\d+)\n.*?DWIDTH (\d+) 0\nBBX (.*?)\nBITMAP\n(.*?)ENDCHAR", re.S)


def convert(bdf: str, width: int) -> str:
    metrics = dict(re.findall(r"^FONT_(ASCENT|DESCENT) (\d+)", bdf, re.M))
    ascent = int(metrics["ASCENT"])
    height = ascent + int(metrics["DESCENT"])
    lines = []
    for code, advance, box, bitmap in _GLYPH.findall(bdf):
        if int(advance) != width or int(code) < 0x20:
            continue
        across, down, left, bottom = map(int, box.split())
        pixels = bytearray(width * ((height + 7) // 8))
        for y, row in enumerate(bitmap.split(), start=ascent - bottom - down):
            for x in range(across):
                if int(row, 16) >> (4 * len(row) - 1 - x) & 1:
                    pixels[y // 8 * width + left + x] |= 1 << y % 8
        lines.append(f"{int(code):04X}:{pixels.hex()}\n")
    return "".join(lines)


if __name__ == "__main__":
    source = Path(sys.argv[1])
    converted = convert(source.read_text(encoding="latin-1"), int(sys.argv[2]))
    target = Path(__file__).with_name(f"{source.stem}.hex.gz")
    target.write_bytes(gzip.compress(converted.encode(), mtime=0))
