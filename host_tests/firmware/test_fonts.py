"""The box finds every glyph that the compiler packs, and no other."""

import io

import pytest

from escapement.simulator.box import SimulatedBox
from escapement.table import fonts
from host_tests.firmware.playing import started


@pytest.fixture(scope="module")
def font():
    return SimulatedBox({}).load("gamebox.ui.font")


@pytest.mark.parametrize("text", ["", "plain", "œ Ж € 鍵 \x1f", "a😀b\U0010ffff"])
def test_code_points(font, text):
    assert list(font.code_points(text)) == [ord(each) for each in text]


def test_each_glyph_is_found_at_its_place_in_any_order(font):
    wanted = sorted("あいぃうア一丁七鍵")
    (face,) = font.read_faces(io.BytesIO(fonts.extra_glyphs(wanted)), 0)
    near = [ord(each) + step for each in wanted for step in (-1, 0, 1)] + [0, 0x10FFFF]
    for code in near + near[::-1] + near[::5]:
        assert face.place(code) == "".join(wanted).find(chr(code))


@pytest.mark.parametrize(
    "face", [b"\x06", b"\x06\x0c\x00\x00\x00\x00", b"\x06\x0c\x02\x00\x00\x00"]
)
def test_a_face_that_makes_no_sense_is_refused(font, face):
    with pytest.raises(ValueError):
        font.read_faces(io.BytesIO(b"\x01" + face), 0)


def test_a_table_whose_only_extra_character_has_no_glyph_still_plays():
    table = started("title: Smile\ncards:\n  1:\n    hints: Smile 😀\n")
    assert table.player.play(["hint", "1"])["text"] == "Smile 😀"


@pytest.mark.parametrize("letter", "MWNmwo")
def test_the_letters_of_a_legend_are_as_wide_as_those_of_the_prose(letter):
    canvas = started("title: T\ncards: {1: {hints: Look.}}").box.firmware.canvas
    assert canvas.small.measure(letter) == canvas.book.measure(letter)


@pytest.mark.parametrize("pair", ["MH", "WH", "NH", "MN", "VU", "O0", "Il", "S5", "üÜ", "éè", "úÚ"])
def test_small_letters_that_are_alike_differ_by_more_than_a_pixel(pair):
    one, other = (int.from_bytes(fonts.small().glyphs[each], "big") for each in pair)
    assert (one ^ other).bit_count() >= (6 if "H" in pair else 2)


def test_the_last_line_of_prose_is_clear_of_the_legend():
    hint = "\\n".join(["gypsy, (Çąj_|) ỵ"] * 4)
    table = started(f'title: T\ncards: {{1: {{hints: "{hint}"}}}}')
    table.play("keys 1A")
    above_legend = table.box.pixels()[6 * 128 : 7 * 128]
    assert any(column & 0x40 for column in above_legend)
    assert not any(column & 0x80 for column in above_legend)


def test_the_faces_that_share_an_index_on_the_box_have_the_same_characters(font):
    body, small, book = font.read_faces(io.BytesIO(fonts.font_file()), 0)
    assert body.runs == small.runs == book.runs
