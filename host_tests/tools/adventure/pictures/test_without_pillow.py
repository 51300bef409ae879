"""A browser has neither Pillow nor pdfium, and must make the same tables and cards."""

import io
import random
import struct
import subprocess
import sys
import zlib

import png
import pytest
from click.testing import CliRunner
from PIL import Image, ImageOps

from escapement.adventure.pictures import photos, pillow
from escapement.adventure.pictures.bitmaps import BadArt, Pixels
from escapement.adventure.pictures.plain_png import PlainPng
from escapement.commands import main
from escapement.table import media, monochrome
from host_tests.tools.paper.deck.paper import page_count
from host_tests.tools.paper.deck.phone import PLACE, save_photo

BARE = """
import sys
sys.modules.update(dict.fromkeys(["PIL", "pi_heif", "pillow_heif", "pypdfium2"]))
from escapement.commands import main
for line in sys.argv[1:]:
    assert not main(line.split(), standalone_mode=False)
"""
SOURCE = """
title: T
start: 1
cards:
  1: {name: Hall, art: small.png, hides: {$safe: Look.}}
  $safe:
    name: Safe
    ground: cellar
    hints: Slide.
    machine: {type: tiles, size: 2x2, picture: large.png}
    answers: {solved: {win: true, picture: small.png}}
"""
DEPTHS = {"grey": (1, 2, 4, 8, 16), "palette": (1, 2, 4, 8), "LA": (8, 16), "RGB": (8, 16)}
KINDS = [(kind, bits) for kind, all_ in (DEPTHS | {"RGBA": (8, 16)}).items() for bits in all_]


def any_png(chance, kind, bits, size, clear=False, interlace=False):
    planes = 1 if kind in ("grey", "palette") else len(kind)
    inks = [[chance.randrange(2**bits) for _ in range(planes)] for _ in range(9)]
    how = {"greyscale": kind in ("grey", "LA"), "alpha": kind.endswith("A")}
    if kind == "palette":
        how["palette"] = [tuple(chance.randbytes(3 + clear)) for _ in range(2**bits)]
    elif clear and not how["alpha"]:
        how["transparent"] = tuple(inks[0])
    rows = [[v for ink in chance.choices(inks, k=size[0]) for v in ink] for _ in range(size[1])]
    file = io.BytesIO()
    png.Writer(*size, bitdepth=bits, interlace=interlace, **how).write(file, rows)
    return file.getvalue()


def with_chunk(content, kind, data):
    header, *rest = (each for each in png.Reader(bytes=content).chunks() if each[0] != kind)
    file = io.BytesIO()
    png.write_chunks(file, [header, (kind, data), *rest])
    return file.getvalue()


def test_the_commands_make_the_same_table_and_cards_without_them(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    chance = random.Random(1)
    small = any_png(chance, "palette", 4, (30, 20), clear=True)
    (tmp_path / "small.png").write_bytes(with_chunk(small, b"eXIf", b"MM\0*" + PLACE.encode()))
    (tmp_path / "large.png").write_bytes(any_png(chance, "RGB", 8, (300, 150)))
    (tmp_path / "a.yaml").write_text(SOURCE)
    making = ["build a.yaml -o {0}/a.esc", "cards a.yaml --images {0} --dpi 40"]
    bare = ["number a.yaml", "check a.yaml", "cards a.yaml --layout single -o a.pdf"]
    (tmp_path / "bare").mkdir(), (tmp_path / "full").mkdir()
    subprocess.run(
        [sys.executable, "-c", BARE, *bare, *(m.format("bare") for m in making)], check=True
    )
    for line in making:
        assert CliRunner().invoke(main, line.format("full")).exit_code == 0
    bare, full = (
        {file.name: file.read_bytes() for file in (tmp_path / folder).iterdir()}
        for folder in ("bare", "full")
    )
    assert (len(bare), bare) == (5, full)
    pdf = (tmp_path / "a.pdf").read_bytes()
    assert (page_count(pdf), PLACE.encode() in pdf) == (4, False)
    assert PLACE.encode() not in photos.prepared((tmp_path / "small.png").read_bytes()).content


@pytest.mark.parametrize(("kind", "bits"), KINDS)
def test_every_kind_of_png_is_read_as_pillow_reads_it(kind, bits):
    chance = random.Random(bits)
    for clear, interlace in [(False, False), (False, True), (True, False), (True, True)]:
        content = any_png(chance, kind, bits, (13, 11), clear, interlace)
        assert PlainPng(content).greys(999) == pillow.greys(content, 999)
        alike = []
        for pixels in (PlainPng(content).samples(999), pillow.samples(content, 999)):
            each = [pixels.part(x, y, 1, 1) for x in range(13) for y in range(11)]
            alike.append([*map(each.index, each)])
        assert alike[0] == alike[1]


def test_scaling_and_dithering_round_as_pillow_does():
    chance = random.Random(1)
    for _ in range(150):
        size = chance.randint(2, 90), chance.randint(20, 60)
        smaller = chance.randint(1, size[0]), chance.randint(1, size[1] - 1)
        shades = bytes(chance.choices(range(chance.randrange(100), 200), k=size[0] * size[1]))
        tall = size[1] - smaller[1] > 2 * (size[0] - smaller[0])  # as from Pillow 13 on
        scaled = Image.frombytes("L", size, shades)
        for step in ((size[0], smaller[1]) if tall else (smaller[0], size[1]), smaller):
            scaled = scaled.resize(step, Image.Resampling.BOX)
        wanted = ImageOps.autocontrast(scaled).convert("1").convert("L").tobytes()
        assert monochrome.lit_pixels(Pixels(*size, shades), smaller).values == wanted


def test_a_png_that_lies_on_its_side_is_turned(tmp_path):
    photo = save_photo(tmp_path / "a.png", (30, 40))
    assert media.picture(photo, media.PICTURE_SIZE)[:2] == bytes([30, 40])


def test_a_png_that_only_pillow_forgives_is_still_read():
    content = any_png(random.Random(1), "grey", 8, (9, 9))
    assert photos.greys(content[:-12]) == photos.greys(content)


@pytest.mark.parametrize("length", [0, 5, 20, 10**7])
def test_a_png_with_too_little_or_too_much_in_it_is_refused(length):
    content = any_png(random.Random(1), "grey", 8, (9, 9))
    with pytest.raises(BadArt):
        PlainPng(with_chunk(content, b"IDAT", zlib.compress(bytes(length)))).samples(999)


def test_a_png_of_no_size_is_refused():
    empty = io.BytesIO()
    header = (b"IHDR", struct.pack(">2I5B", 0, 0, 8, 0, 0, 0, 0))
    png.write_chunks(empty, [header, (b"IDAT", zlib.compress(b"")), (b"IEND", b"")])
    with pytest.raises(BadArt):
        photos.greys(empty.getvalue())
