import base64
import io
import re
import shutil

import pytest
from PIL import Image

from escapement.adventure.pictures.art import linked_files
from escapement.adventure.pictures.bitmaps import BadArt
from escapement.adventure.pictures.sharing import without_location
from host_tests.tools.paper.deck.phone import PLACE, QUARTERS, save_photo
from host_tests.tools.paper.deck.test_photos import HEIC, SVG


def assert_upright_and_placeless(content):
    image = Image.open(io.BytesIO(content))
    assert PLACE.encode() not in content
    assert not image.getexif()
    assert image.size == (300, 400)
    assert image.getpixel((250, 50)) == pytest.approx(QUARTERS["green"], abs=12)


@pytest.mark.parametrize("name", ["a.JPG", "a.webp", "a.png", "a.HEIC"])
def test_a_photo_is_passed_on_whole_but_for_its_place(tmp_path, name):
    photo = tmp_path / name
    shutil.copy(HEIC, photo) if "HEIC" in name else save_photo(photo)
    if "JPG" in name:
        photo.write_bytes(photo.read_bytes() + b"a film, made at " + PLACE.encode())
    assert_upright_and_placeless(without_location(photo))


def test_so_is_a_photo_that_an_editor_has_put_inside_an_svg(tmp_path):
    lines = base64.encodebytes(save_photo(tmp_path / "a.jpg").read_bytes()).decode()
    held = "data:image/jpeg;base64," + lines.replace("\n", "&#10;")
    (tmp_path / "a.svg").write_text(SVG.format(f'<image href="{held}"/><text>{{{{9}}}}</text>'))
    shared = without_location(tmp_path / "a.svg")
    assert_upright_and_placeless(base64.b64decode(re.search(rb'base64,(.*?)"', shared)[1]))
    assert shared.endswith(b"<text>{{9}}</text></svg>")


def test_a_plain_drawing_is_passed_on_as_it_is(tmp_path):
    Image.new("1", (9, 9)).save(tmp_path / "a.png", compress_level=0)
    assert without_location(tmp_path / "a.png") == (tmp_path / "a.png").read_bytes()


def test_an_svg_takes_along_what_it_links_to_but_only_from_its_adventure(tmp_path):
    (art := tmp_path / "art").mkdir()
    photo = save_photo(tmp_path / "my photo.jpg")
    (art / "a.svg").write_text(SVG.format('<image href="../my%20photo.jpg"/><use href="#a"/>'))
    assert linked_files(art / "a.svg", tmp_path) == [photo]
    with pytest.raises(BadArt, match="not a file in the adventure's folder"):
        linked_files(art / "a.svg", art)
