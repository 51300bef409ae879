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
