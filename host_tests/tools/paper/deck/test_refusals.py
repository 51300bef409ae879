import shutil
from pathlib import Path

import pytest
import typst
from PIL import Image

from host_tests.rigs.cache import Unavailable
from host_tests.tools.paper.deck.paper import Sheet

PROSE = "The quick brown fox jumps over the lazy dog, and then it runs. " * 30
SYLLABICS = "ᐊᐃ"  # DejaVu Sans has them, and no built-in font does


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        (f"text: {PROSE[:1300]}", "its text does not fit"),
        (f"text: {'m' * 40}", "its text does not fit"),
        (f"back: {PROSE[:600]}", "the text on its back does not fit"),
        ("text: 猫 and 犬", "no font has 猫 (U+732B), 犬 (U+72AC), in the text"),
        ("marks: {17: {x: 100, y: 50}}", "a number runs off the edge"),
    ],
)
def test_what_cannot_be_printed_is_an_error_with_card_and_line(shed, line, complaint):
    shed.add(43, line)
    assert f"adventure.yaml:24: error: Card 43: {complaint}" in shed.refusal()


def test_all_faults_come_in_one_pass_and_a_draft_is_printed_in_spite_of_them(shed):
    shed.change("name: Trowel", f"name: {PROSE[:250]}")
    shed.change("intro: The", f"intro: {PROSE} The")
    errors = shed.refusal()
    assert "Card 12: its name and discards do not fit" in errors
    assert "Card S: the intro does not fit" in errors
    assert "Flowerpot" in Sheet(shed.print("--draft"), 1).text(2, 1)


def test_less_fits_under_a_picture(shed):
    shed.illustrate(43, "")
    shed.add(43, f"text: {PROSE[:450]}")
    assert "Card 43: its text does not fit. Shorten it: about 300" in shed.refusal()


def test_as_much_fits_as_the_messages_say(shed):
    shed.illustrate(12, "")
    shed.add(43, f"text: {PROSE[:700]}", "layout: letter")
    shed.add(12, f"text: {PROSE[:300]} Ελληνικά")
    shed.change("intro: The wind", f"intro: {PROSE[:730]}")
    assert "Ελληνικά" in Sheet(shed.print(), 1).text(2, 0)


def test_a_translation_that_does_not_fit_is_blamed_on_its_own_file(shed):
    (shed.folder / "locale").mkdir()
    (shed.folder / "locale" / "fr.po").write_text(f'msgid "Trowel"\nmsgstr "{PROSE[:250]}"\n')
    errors = [line for line in shed.refusal("--language", "FR").splitlines() if "error" in line]
    assert len(errors) == 1
    assert "fr.po:" in errors[0]
    assert "not in de" in shed.refusal("--language", "de")


@pytest.mark.browser
def test_a_font_can_be_supplied(shed):
    installed = typst.Fonts(include_embedded_fonts=False).fonts()
    font = next((each.path for each in installed if Path(each.path).name == "DejaVuSans.ttf"), None)
    if font is None:
        raise Unavailable("The font DejaVu Sans, which comes with Debian's Chromium, is missing.")
    shed.add(12, f"text: {SYLLABICS}")
    assert "Card 12: no font has" in shed.refusal()
    assert SYLLABICS in Sheet(shed.print("--font", font), 1).text(2, 0)
    (shed.folder / "fonts").mkdir()
    shutil.copy(font, shed.folder / "fonts")
    assert SYLLABICS in Sheet(shed.print(), 1).text(2, 0)


@pytest.mark.parametrize(
    ("drawing", "complaint"),
    [
        ("<text>猫</text>", "no font has 猫 (U+732B), in the art"),
        ("<text>{{$nobody}}</text>", "neither a card nor one of this card's `words`"),
        ("<text>{{<tspan>17</tspan>}}</text>", "a change of style inside {{17}}"),
        ("<g>", "is not well-formed SVG"),
        ("<g>" * 200 + "</g>" * 200, "nests its elements"),
        ('<image href="picture.svg"/>', "holds itself"),
        ('<image href="data:image/svg+xml,x"/>', "holds a picture that is damaged"),
    ],
)
def test_faulty_art_names_its_card(shed, drawing, complaint):
    shed.illustrate(43, drawing)
    errors = shed.refusal()
    assert "Card 43:" in errors
    assert complaint in errors


def test_art_that_only_the_renderer_refuses_names_its_card(shed):
    shed.illustrate(43, "")
    empty = '<svg xmlns="http://www.w3.org/2000/svg" width="0" height="0"/>'
    (shed.folder / "art" / "picture.svg").write_text(empty)
    assert "Card 43: picture.svg cannot be drawn" in shed.refusal()


@pytest.mark.parametrize("link", ["../../private.png", "{}", "file://{}", "shortcut.png"])
def test_art_cannot_reach_outside_the_adventure(shed, link):
    private = shed.folder.parent / "private.png"
    Image.new("RGB", (5, 5)).save(private)
    (shed.folder / "art" / "shortcut.png").symlink_to(private)
    namespace = 'xmlns:x="http://www.w3.org/1999/xlink"'
    shed.illustrate(43, f'<image {namespace} x:href="{link.format(private)}"/>')
    assert "not a file in the adventure's folder" in shed.refusal()


def test_the_checker_runs_first_and_an_old_pdf_is_kept(shed):
    shed.change("from: 12 + 31", "from: 12 + 32")
    shed.pdf.write_bytes(b"old")
    result = shed.run("-o", shed.pdf)
    assert (result.exit_code, shed.pdf.read_bytes()) == (1, b"old")
    assert "[bad-sum]" in result.stderr


def test_a_box_only_table_has_no_deck(shed):
    shed.change("start: S\n", "")
    assert "box-only table" in shed.refusal()


def test_wrong_usage(shed):
    assert shed.run().exit_code == 2
    assert shed.run("-o", shed.pdf, "--bleed").exit_code == 2
    assert "no card 99" in shed.run("-o", shed.pdf, "--only", 99).stderr
