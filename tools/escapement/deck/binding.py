"""Joins the parts in which a long deck is printed into one PDF."""

from collections.abc import Iterable
from pathlib import Path

import pypdfium2

_POINTS = 72 / 25.4


def bound(parts: Iterable[bytes], scratch: Path, bleed: float = 0) -> bytes:
    """With a `bleed` in millimetres, each page also tells a print shop where it is to be cut."""
    files = []
    for index, part in enumerate(parts):
        files.append(scratch / f"part-{index}.pdf")
        files[-1].write_bytes(part)
    if len(files) == 1 and not bleed:
        return files[0].read_bytes()
    whole = scratch / "whole.pdf"
    with pypdfium2.PdfDocument(files[0]) as pdf:
        for file in files[1:]:
            with pypdfium2.PdfDocument(file) as part:
                pdf.import_pages(part)
        for index in range(len(pdf) if bleed else 0):
            page, margin = pdf[index], bleed * _POINTS
            width, height = page.get_size()
            page.set_bleedbox(0, 0, width, height)
            page.set_trimbox(margin, margin, width - margin, height - margin)
            page.close()
        pdf.save(whole)
    return whole.read_bytes()
