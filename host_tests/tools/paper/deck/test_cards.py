import itertools

import pytest
from PIL import Image, ImageChops, ImageStat

from host_tests.tools.paper.deck.paper import Sheet

ART = (3, 16.2, 58, 82.2)
RED = (255, 0, 0)


def alone(shed, card):
    """A sheet with the card's face in row 0 and its back in row 1."""
    return Sheet(shed.print("--only", card, "--layout", "fold"), 0)


def test_a_face_has_its_kind_name_text_modifier_and_discards(shed):
    shed.add(43, "text: It rattles.", "gives: blue 100")
    face = alone(shed, 43).text()
    for part in ("43", "12 31", "Buried tin", "It rattles.", "+100", "PLACE OR CLUE"):
        assert part in face


def test_the_start_card_has_the_intro_and_its_number_on_its_back(shed):
    shed.add("S", "number: 99", "back: Do not shuffle.")
    back = Sheet(shed.print("--only", "S"), 0).text()
    for part in ("The Potting Shed", "has clicked shut.", "Do not shuffle.", "S 99", "8/8"):
        assert part in back


def test_backs_tell_nothing_of_the_kind(shed):
    before = alone(shed, 17).card(0, 1)
    shed.add(17, "penalty: true")
    sheet = Sheet(shed.print("--only", 17, "--layout", "fold", "--draft"), 0)
    assert "Choose Penalty" in sheet.text()
    assert sheet.card(0, 1) == before


def test_kinds_differ_by_shape_with_no_colour_at_all(shed):
    shed.add(25, "penalty: true")
    pdf = shed.print(
        "--draft", "--layout", "fold", *(f"--only={n}" for n in (12, 25, 31, 43, 58, 70))
    )
    outlines = []
    for page, column in itertools.product(range(2), range(3)):
        badge = Sheet(pdf, page).card(column).crop((16, 13, 66, 63))
        badge.paste("white", (14, 16, 36, 38))  # over the number
        outlines.append(badge.convert("L").point(lambda grey: 255 * (grey > 235)))
    for one, other in itertools.combinations(outlines, 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] > 0.08 * 255


def test_a_card_without_art_still_prints_its_plain_and_hidden_numbers(shed):
    assert alone(shed, "S").text(within=ART).split() == ["12", "31", "58", "70"]
    assert alone(shed, 43).text(within=ART) == "17"


def test_a_machine_on_the_card_prints_its_pins_and_not_its_result(shed):
    shed.add(17, "machine: {type: card, pins: [100, 200, 400]}", "gives: blue 600")
    sheet = alone(shed, 17)
    assert sheet.text(within=ART) == "100 200 400"
    assert "600" not in sheet.text()


@pytest.mark.parametrize(("size", "y"), [("550 660", 16.2 + 49.5), ("550 220", 16.2 + 22 + 16.5)])
def test_a_mark_is_printed_where_it_says_on_the_art(shed, size, y):
    shed.illustrate(43, "", size)
    shed.add(43, 'marks: {17: {x: 20, y: 75, size: 5, ink: "#ff0000"}}')
    card = alone(shed, 43).card()
    red = ImageChops.difference(card, Image.new("RGB", card.size, RED)).convert("L")
    left, top, right, bottom = (each / 4 for each in red.point(lambda n: 255 * (n < 12)).getbbox())
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((14, y), abs=0.6)
    assert bottom - top == pytest.approx(5, abs=0.6)


def test_renumbering_needs_no_redrawing(shed):
    shed.illustrate(43, '<text x="50" y="99" font-size="50">{{ $Hose }} {{sign}}</text>')
    shed.add(43, 'words: {sign: "<b>&amp; {{12}}"}')
    shed.change("  17:\n    name: Hose", "  $hose:\n    number: 17\n    name: Hose")
    assert alone(shed, 43).text(within=ART) == "17 <b>&amp; {{12}}"


def test_png_art_is_printed_alone_or_linked_from_an_svg(shed):
    Image.new("RGB", (55, 66), RED).save(shed.folder / "art" / "red paint.png")
    shed.add(12, "art: art/red paint.png")
    shed.illustrate(17, '<image href="red%20paint.png" width="550" height="660"/>')
    sheet = Sheet(shed.print("--layout", "fold"), 0)
    assert [sheet.card(column).getpixel((120, 200)) for column in (0, 1)] == [RED, RED]


def test_an_authors_text_is_never_markup(shed):
    words = '#panic("x") *a* _b_ $1$ <c> @d // e ] `f` \\u{41}'
    shed.add(12, f"text: '{words}'")
    shed.change("The Potting Shed", "'#read(\"x\") = y'")
    sheet = Sheet(shed.print("--only", 12), 0)
    assert '#read("x") = y' in sheet.text()
    assert words.replace(" ", "") in alone(shed, 12).text().replace(" ", "")
