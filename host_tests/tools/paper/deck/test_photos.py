import base64
import io
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from escapement.adventure.pictures.photos import prepared
from host_tests.tools.paper.deck.paper import patch_of
from host_tests.tools.paper.deck.phone import PLACE, QUARTERS, save_photo

HEIC = Path(__file__).parents[3] / "samples" / "phone.heic"  # save_photo's, by pillow-heif
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 400">{}</svg>'


def quarters(window):
    seen = [window.getpixel((x, y)) for y in (100, 560) for x in (100, 450)]
    return [
        next(name for name, rgb in QUARTERS.items() if rgb == pytest.approx(pixel, abs=12))
        for pixel in seen
    ]


@pytest.mark.parametrize("name", ["IMG_1.JPG", "a.webp", "a.png", "IMG_2.HEIC", "link", "embed"])
def test_a_photo_is_upright_and_its_place_is_not_in_the_pdf(proofed, tmp_path, name):
    photo = tmp_path / (name if "." in name else "a.jpeg")
    shutil.copy(HEIC, photo) if "HEIC" in name else save_photo(photo)
    assert PLACE.encode() in photo.read_bytes()
    if "." not in name:
        embedded = f"data:image/jpeg;base64,{base64.b64encode(photo.read_bytes()).decode()}"
        link = embedded if name == "embed" else photo.name
        (tmp_path / (name := "a.svg")).write_text(SVG.format(f'<image href="{link}"/>'))
    proof = proofed(f"art: {name}")
    assert quarters(proof.window()) == list(QUARTERS)
    assert PLACE.encode() not in proof.pdf
    assert b"Exif" not in proof.pdf


def test_a_large_and_grainy_photo_adds_under_a_megabyte(proofed, tmp_path):
    assert save_photo(tmp_path / "a.jpg", (2250, 3000), noise=0.9).stat().st_size > 3_000_000
    assert len(proofed("art: a.jpg", "crop: {zoom: 1.7}").pdf) - len(proofed().pdf) < 1_000_000


@pytest.mark.parametrize("art", ["a.jpg", "a.svg"])
def test_a_crop_fills_the_window_and_stops_at_the_edge(proofed, tmp_path, art):
    save_photo(tmp_path / "a.jpg")
    (tmp_path / "a.svg").write_text(SVG.format('<image href="a.jpg"/>'))
    window = proofed(f"art: {art}", "crop: {x: 40, y: 0, zoom: 1.5}").window()
    # 200 by 240 pixels are seen, from (20, 0). Red ends at (150, 200).
    assert patch_of(window, QUARTERS["red"]) == pytest.approx((0, 0, 357, 550), abs=6)


def test_a_cut_off_photo_is_an_error_of_its_card(proofed, tmp_path):
    whole = save_photo(tmp_path / "a.jpg", noise=0.5).read_bytes()
    (tmp_path / "a.jpg").write_bytes(whole[: len(whole) // 2])
    (tmp_path / "b.heic").write_bytes(HEIC.read_bytes()[:-60])
    for name in ("a.jpg", "b.heic"):
        assert f"yaml:8: error: Card 1: {name} is damaged" in proofed(f"art: {name}").findings


@pytest.mark.parametrize(
    ("image", "pixel"),
    [
        (Image.fromarray(np.full((4, 4), 0x8080, np.uint16)), (128, 128, 128)),
        (Image.new("LA", (4, 4), (10, 99)), (10, 10, 10, 99)),
        (Image.new("RGB", (4, 4), "red").convert("P"), (255, 0, 0)),
    ],
)
def test_every_kind_of_png_keeps_its_pixels(image, pixel):
    saved = io.BytesIO()
    image.save(saved, "PNG")
    kept = Image.open(io.BytesIO(prepared(saved.getvalue()).content)).convert("RGBA")
    assert kept.getpixel((1, 1)) == (*pixel, 255)[:4]
