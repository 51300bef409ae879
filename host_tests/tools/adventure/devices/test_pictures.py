"""Pictures are made to fit, and the simulator draws shapes as MicroPython does."""

import random
import subprocess

import pytest
from PIL import Image, ImageDraw

from escapement.simulator import framebuf
from escapement.table import media
from host_tests.rigs.unix import micropython


def on_the_box(image, folder, name="picture.png", **how):
    """Its size, and its lit pixels."""
    image.save(folder / name, **how)
    width, height, *bands = media.picture(folder / name, media.PICTURE_SIZE)
    places = ((x, y) for x in range(width) for y in range(height))
    return (width, height), {(x, y) for x, y in places if bands[y // 8 * width + x] >> y % 8 & 1}


def test_a_picture_that_fits_is_not_dithered(tmp_path):
    size, lit = on_the_box(Image.linear_gradient("L").resize((4, 32)), tmp_path)
    assert (size, lit) == ((4, 32), {(x, y) for x in range(4) for y in range(16, 32)})


def test_sixteen_bit_greys_are_dark_or_light_as_they_look(tmp_path):
    image = Image.new("I;16", (4, 1))
    image.putdata([300, 30_000, 35_000, 65_535])
    assert on_the_box(image, tmp_path)[1] == {(2, 0), (3, 0)}


@pytest.mark.parametrize("name", ["picture.png", "photo.jpg"])
def test_a_large_picture_keeps_its_shape_and_its_shades(tmp_path, name):
    size, lit = on_the_box(Image.linear_gradient("L").resize((960, 480)), tmp_path, name)
    assert size == (96, 48)
    for third, share in enumerate([1 / 6, 1 / 2, 5 / 6]):
        assert sum(y // 16 == third for _, y in lit) / (96 * 16) == pytest.approx(share, abs=0.03)


def test_enlarged_pixels_and_ink_on_nothing_come_back_crisp(tmp_path):
    image = Image.new("RGBA", (128, 48))
    ImageDraw.Draw(image).ellipse((5, 5, 90, 40), outline="black")
    large = image.resize((512, 192), Image.Resampling.NEAREST)
    assert on_the_box(large, tmp_path) == on_the_box(image, tmp_path)
    assert 100 < len(on_the_box(image, tmp_path)[1]) < 400


def test_a_sheet_is_cut_into_frames_in_reading_order(tmp_path):
    sheet = Image.new("1", (40, 40))
    sheet.paste(1, (20, 0, 40, 20))
    sheet.save(tmp_path / "sheet.png")
    assert media.sprite(tmp_path / "sheet.png", (2, 2), (2, 8)) == (2, 2, b"\0\0\3\3\0\0\0\0")


@pytest.mark.unix
def test_lines_and_circles_have_the_pixels_that_micropython_gives_them():
    near = random.Random(1).randrange
    shapes = [("line", [near(-9, 40) for _ in range(4)] + [1]) for _ in range(150)]
    shapes += [("ellipse", [9, 20, r, r, 1, solid]) for r in range(1, 23) for solid in (0, 1)]
    shapes += [("ellipse", [16 - r * 7 // 10] * 2 + [r, r, 1, 0]) for r in range(23, 500, 13)]
    script = f"""
import framebuf
for name, numbers in {shapes}:
    pixels = bytearray(128)
    getattr(framebuf.FrameBuffer(pixels, 32, 32, framebuf.MONO_VLSB), name)(*numbers)
    print(pixels.hex())
"""
    drawn = subprocess.check_output([micropython(), "-c", script], text=True).split()
    for (name, numbers), wanted in zip(shapes, drawn, strict=True):
        pixels = bytearray(128)
        getattr(framebuf.FrameBuffer(pixels, 32, 32, framebuf.MONO_VLSB), name)(*numbers)
        assert pixels.hex() == wanted, (name, numbers)
