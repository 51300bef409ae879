import pypdfium2
import pytest
from click.testing import CliRunner
from PIL import ImageOps

from escapement.commands import main
from escapement.commands.terminal import progress
from escapement.paper.deck import press
from host_tests.tools.paper.deck.paper import POINTS, Sheet, page_count, page_text, patch_of

NIGHT = (0x1B, 0x22, 0x30)


def block(pdf, page):
    """Around the cards and their 2 mm of bleed, in millimetres."""
    image = Sheet(pdf, page).image(4).reduce(2)  # too coarse for a crop mark to be dark
    return [side / 2 for side in patch_of(image, NIGHT, within=12)]


def test_an_offset_moves_the_backs_alone(shed):
    plain, moved = shed.print(), shed.print("--offset", "3", "-1,5")
    assert block(moved, 1) == block(plain, 1)
    shifts = [
        after - before for before, after in zip(block(plain, 0), block(moved, 0), strict=True)
    ]
    assert shifts == pytest.approx([3, -1.5, 3, -1.5], abs=0.5)


@pytest.mark.parametrize(
    "options", [(11, 0), ("nan", 0), ("3mm", 0), (1, 1, "--layout", "fold")], ids=str
)
def test_an_offset_that_cannot_be_meant_is_refused(shed, options):
    assert shed.run("-o", shed.pdf, "--offset", *options).exit_code == 2


@pytest.mark.parametrize(("offset", "reading"), [((0, 0), (4, -2)), ((4, -2), (0, 0))])
def test_the_calibration_sheet_reads_the_offset_that_a_printer_needs(tmp_path, offset, reading):
    """This printer's faces, seen through the backs, lie 4 mm to the right and 2 mm up."""
    file = tmp_path / "sheet.pdf"
    options = ["--calibrate", "-o", str(file), "--offset", *map(str, offset)]
    assert CliRunner().invoke(main, ["cards", *options]).exit_code == 0
    pdf = file.read_bytes()
    assert page_count(pdf) == 2
    through = ImageOps.mirror(Sheet(pdf, 1).image(10))
    upright = patch_of(through.crop((0, 0, 2100, 1700)), (0, 0, 0))
    x, y = upright[0] / 10 + 4, patch_of(through, (0, 0, 0))[3] / 10 - 2
    text = pypdfium2.PdfDocument(pdf)[0].get_textpage()

    def label(left, top, right, foot):
        box = (left, 297 - foot, right, 297 - top)
        return int(text.get_text_bounded(*(POINTS * each for each in box)).replace("−", "-"))

    assert (label(x, 130, x + 0.4, 159), label(80, y - 0.4, 130, y)) == reading


@pytest.mark.parametrize(
    ("size", "wide", "tall"), [("standard", 61, 112), ("poker", 63, 88), ("large", 91.5, 168)]
)
def test_single_pages_have_a_bleed_and_the_aid_has_its_own_file(shed, size, wide, tall):
    pdf = shed.print("--layout", "single", "--size", size, "--only", 12, "--only", 31)
    page = pypdfium2.PdfDocument(pdf)[3]
    assert page_count(pdf) == 4
    assert [side / POINTS for side in page.get_size()] == pytest.approx([wide + 6, tall + 6])
    assert [each / POINTS for each in page.get_trimbox()] == pytest.approx(
        [3, 3, wide + 3, tall + 3]
    )
    assert "Flowerpot" in page_text(pdf, 3)
    assert page_text((shed.folder / "deck-aid.pdf").read_bytes(), 0).startswith("How to play")


@pytest.mark.parametrize(
    ("size", "paper", "layout", "wide", "tall", "pages"),
    [
        ("poker", "a4", "duplex", 189, 264, 3),
        ("poker", "letter", "duplex", 189, 176, 5),
        ("large", "letter", "duplex", 183, 168, 9),
        ("large", "a4", "fold", 183, 168, 9),
    ],
)
def test_other_sizes_fill_their_sheets(shed, size, paper, layout, wide, tall, pages):
    pdf = shed.print("--size", size, "--paper", paper, "--layout", layout)
    left, top, right, foot = block(pdf, 0)
    assert (right - left - 4, foot - top - 4) == pytest.approx((wide, tall), abs=1.1)
    assert min(left, top) > 8
    assert page_count(pdf) == pages


def test_a_deck_that_is_printed_in_parts_is_the_same_and_tells_its_progress(shed, monkeypatch):
    whole = shed.print()
    monkeypatch.setattr(press, "BATCH", 7)
    monkeypatch.setattr(progress, "PATIENCE", 0)
    said = shed.run("-o", shed.pdf).stderr
    parts = shed.pdf.read_bytes()
    assert page_count(parts) == 5
    assert all(Sheet(parts, n).image(1) == Sheet(whole, n).image(1) for n in range(5))
    assert "Printing: 6 of 8\nPrinting: 8 of 8\n" in said
