"""Pictures of other kinds, and under other spellings, than a phone's."""

import itertools
import shutil
import struct
import unicodedata
import zipfile

import pytest
from click.testing import CliRunner
from PIL import Image

from escapement.adventure.pictures.sharing import without_location
from escapement.commands import main

SOURCE = "title: T\nstart: 1\ncards:\n  1: {art: %s, hints: x, answers: {1234: {win: true}}}\n"
DECOMPOSED = unicodedata.normalize("NFD", "clé.png")


def press_profile():
    """The smallest ICC profile of four inks. Its cyan is that of a press: L 62, a -44, b -50."""
    corners = (
        (0, 128, 128) if m or y or k else (158, 84, 78) if c else (255, 128, 128)
        for c, m, y, k in itertools.product((0, 1), repeat=4)
    )
    identity, ramp = (
        struct.pack(">9i", *(65536 * (n % 4 == 0) for n in range(9))),
        bytes(range(256)),
    )
    table = b"mft1\0\0\0\0\4\3\2\0" + identity + 4 * ramp + bytes(sum(corners, ())) + 3 * ramp
    head = struct.pack(">I4xI12s12x4s", 144 + len(table), 0x2100000, b"prtrCMYKLab ", b"acsp")
    head = head.ljust(68, b"\0") + struct.pack(">3i", 63190, 65536, 54061)
    return head.ljust(128, b"\0") + struct.pack(">I4sII", 1, b"A2B0", 144, len(table)) + table


def test_a_cmyk_photo_keeps_the_colours_of_its_profile(proofed, tmp_path):
    photo = tmp_path / "a.jpg"
    Image.new("CMYK", (50, 60), (255, 0, 0, 0)).save(photo, icc_profile=press_profile())
    (tmp_path / "shared.jpg").write_bytes(without_location(photo))
    for name in ("a.jpg", "shared.jpg"):
        printed = proofed(f"art: {name}").window().getpixel((275, 330))
        assert printed == pytest.approx((0, 175, 239), abs=12)


@pytest.mark.parametrize("name", ["a.avif", "a.GIF"])
def test_avif_and_gif_are_art_and_keep_what_is_clear(proofed, tmp_path, name):
    drawn = Image.new("RGBA", (50, 60))
    drawn.paste((200, 30, 30, 255), (0, 0, 25, 60))
    drawn.save(tmp_path / name)
    (tmp_path / f"shared-{name}").write_bytes(without_location(tmp_path / name))
    for each in (name, f"shared-{name}"):
        window = proofed(f"art: {each}").window()
        assert window.getpixel((100, 330)) == pytest.approx((200, 30, 30), abs=8)
        assert window.getpixel((450, 330)) == pytest.approx((248, 241, 224), abs=8)


def checked(folder, typed, stored, zipped):
    for name in stored:
        (folder / "game" / name).parent.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", (5, 6)).save(folder / "game" / name, "PNG")
    if len(list(folder.rglob("*.*"))) < len(stored):
        pytest.skip("This file system takes the two names for one.")
    (folder / "game" / "adventure.yaml").write_text(SOURCE % typed, "utf-8")
    source = shutil.make_archive(folder / "game", "zip", folder / "game") if zipped else None
    return CliRunner().invoke(main, ["check", source or str(folder / "game")])


@pytest.mark.parametrize("zipped", [False, True])
@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("clé.png", [f"art/{DECOMPOSED}"]),
        (f"art/{DECOMPOSED}", ["art/clé.png"]),
        ("art/clé.png", ["Art/CLÉ.PNG"]),
        ("KEY.png", ["ART/key.png"]),
        ("key.png", ["art/key.png", "art/Key.png"]),
    ],
)
def test_a_picture_is_found_however_its_name_is_spelled(tmp_path, typed, stored, zipped):
    result = checked(tmp_path, typed, stored, zipped)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("zipped", [False, True])
@pytest.mark.parametrize(
    ("typed", "stored"),
    [("key.png", ["art/KEY.png", "art/Key.png"]), ("clé.png", ["clé.png", DECOMPOSED])],
)
def test_two_files_that_could_both_be_meant_are_an_error(tmp_path, typed, stored, zipped):
    result = checked(tmp_path, typed, stored, zipped)
    assert result.exit_code == 1
    assert "Rename or remove one" in result.output or "is in it twice" in result.output


def test_a_picture_that_is_spelled_otherwise_goes_into_the_zip(tmp_path):
    checked(tmp_path, "clé.png", [f"Art/{DECOMPOSED.upper()}"], zipped=False)
    packed = str(tmp_path / "out.zip")
    assert CliRunner().invoke(main, ["export", str(tmp_path / "game"), "-o", packed]).exit_code == 0
    assert len(zipfile.ZipFile(packed).namelist()) == 2
    assert CliRunner().invoke(main, ["check", packed]).exit_code == 0
