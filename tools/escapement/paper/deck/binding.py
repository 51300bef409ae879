"""Joins the parts in which a long deck is printed into one PDF, without holding it in memory."""

from collections.abc import Iterable
from pathlib import Path

import pypdfium2

_POINTS = 72 / 25.4


def bind(parts: Iterable[bytes], whole: Path, bleed: float = 0) -> None:
    """With a `bleed` in millimetres, each page also tells a print shop where it is to be cut."""
    longer = whole.with_suffix(".next")
    for index, part in enumerate(parts):
        if index == 0 and not bleed:
            whole.write_bytes(part)
            continue
        with pypdfium2.PdfDocument(part) as pages:
            for page in pages if bleed else ():
                (width, height), margin = page.get_size(), bleed * _POINTS
                page.set_bleedbox(0, 0, width, height)
                page.set_trimbox(margin, margin, width - margin, height - margin)
                page.close()
            if index == 0:
                pages.save(longer)
            else:
                with pypdfium2.PdfDocument(whole) as pdf:
                    pdf.import_pages(pages)
                    # This copies the pages so far as bytes. A plain save would load them all.
                    pdf.save(longer, flags=pypdfium2.raw.FPDF_INCREMENTAL)
        longer.replace(whole)
