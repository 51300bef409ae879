"""The box's own words, from PO files into what gamebox.ui.words reads."""

import struct
import zlib
from itertools import accumulate

from escapement.table.lines import prepare


def compile_words(words: dict[str, str]) -> bytes:
    checksums = [zlib.crc32(english.encode()) for english in words]
    texts = [prepare(text).encode() for text in words.values()]
    start = 2 + 4 * len(words) + 2 * (len(words) + 1)
    offsets = list(accumulate(map(len, texts), initial=start))
    head = struct.pack(f"<H{len(words)}I{len(offsets)}H", len(words), *checksums, *offsets)
    return head + b"".join(texts)
