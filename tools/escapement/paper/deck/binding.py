"""Joins the parts in which a long deck is printed into one PDF, without holding it in memory.

pypdf's own writer keeps every photo until the end. So each part's objects are numbered anew and
written out at once, and its tree of pages becomes a branch of the whole.
"""

import io
from collections.abc import Iterable
from pathlib import Path
from typing import Any, BinaryIO

from pypdf import PdfReader
from pypdf.generic import IndirectObject, NameObject, RectangleObject

_POINTS = 72 / 25.4


def bind(parts: Iterable[bytes], whole: Path, bleed: float = 0) -> None:
    """With a `bleed` in millimetres, each page also tells a print shop where it is to be cut."""
    places, branches, count = [0], list[int](), 0  # the first object is the root of the pages
    with whole.open("wb") as file:
        for part in parts:
            with PdfReader(io.BytesIO(part)) as pdf:
                count += len(pdf.pages)
                tree: Any = pdf.root_object["/Pages"]
                tree[NameObject("/Parent")] = root = _Renumbered(1, 0, pdf)
                if not branches:
                    file.write(pdf.pdf_header.encode() + b"\n%\xe2\xe3\xcf\xd3\n")
                    pdf.root_object[NameObject("/Pages")] = root
                    opening = [pdf.trailer.raw_get(key) for key in ("/Root", "/Info")]
                    catalogue, about = _copy(opening, file, places, bleed)
                branches += _copy([tree.indirect_reference], file, places, bleed)
        places[0] = file.tell()
        kids = " ".join(f"{branch} 0 R" for branch in branches)
        file.write(f"1 0 obj\n<</Type/Pages/Count {count}/Kids[{kids}]>>\nendobj\n".encode())
        rows, size = "".join(f"{place:010} 00000 n \n" for place in places), len(places) + 1
        trailer = f"trailer\n<</Size {size}/Root {catalogue} 0 R/Info {about} 0 R>>"
        ending = f"{trailer}\nstartxref\n{file.tell()}\n%%EOF\n"
        file.write(f"xref\n0 {size}\n0000000000 65535 f \n{rows}{ending}".encode())


class _Renumbered(IndirectObject):
    """A reference that holds in the whole, and no longer in its part."""


def _copy(roots: list[Any], file: BinaryIO, places: list[int], bleed: float) -> list[int]:
    """Writes them and all that they refer to, notes the places, and gives their new numbers."""
    first, numbers, waiting = len(places) + 1, dict[int, int](), []

    def renumbered(value: Any) -> Any:
        if type(value) is IndirectObject:
            if value.idnum not in numbers:
                numbers[value.idnum] = first + len(numbers)
                waiting.append(value.get_object())
            return _Renumbered(numbers[value.idnum], 0, value.pdf)
        if isinstance(value, dict | list):
            for key, each in list(value.items() if isinstance(value, dict) else enumerate(value)):
                value[key] = renumbered(each)
        return value

    copied = [renumbered(root).idnum for root in roots]
    each: Any
    for each in waiting:  # which grows meanwhile
        if bleed and isinstance(each, dict) and each.get("/Type") == "/Page":
            (width, height), margin = each["/MediaBox"][2:], bleed * _POINTS
            trim = margin, margin, width - margin, height - margin
            each[NameObject("/BleedBox")] = RectangleObject((0, 0, width, height))
            each[NameObject("/TrimBox")] = RectangleObject(trim)
        places.append(file.tell())
        file.write(b"%d 0 obj\n" % len(places))
        renumbered(each).write_to_stream(file)
        file.write(b"\nendobj\n")
    waiting.clear()  # `renumbered` refers to itself, and would keep the photos alive
    return copied
