"""Adventures that come and go as zips."""

import io
import stat
import zipfile
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from escapement.adventure.editing.zipping import pack_source
from escapement.adventure.notation import limits
from escapement.adventure.source.reader import read_adventure
from escapement.commands import main
from escapement.project import Project
from host_tests.tools.paper.deck.phone import PLACE, save_photo

SOURCE = """\
title: The Attic
start: 1
cards:
  1:
    name: Door
    hints: Look.
    solution: It is 1234.
    answers: {1234: {say: Out!, win: true}}
"""
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><image href="{}"/></svg>'


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(line, **options):
    return CliRunner().invoke(main, line.split(), catch_exceptions=False, **options)


def zipped(members, name="game.zip"):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        for member, content in members.items():
            archive.writestr(member, content)
    return name


def png():
    saved = io.BytesIO()
    Image.new("1", (8, 8)).save(saved, "PNG")
    return saved.getvalue()


def test_a_packed_source_has_all_that_it_names_and_nothing_else(folder):
    folder.put("art/room.svg", SVG.format("../photos/%C3%A9t%C3%A9.jpg"))
    for name in ("art/map.png", "art/owl.png", "art/cat.png", "art/unused.png", "cog.png"):
        folder.put(name, png())
    save_photo(folder.put("photos/été.jpg", ""))
    folder.put("fonts/Hand.ttf", "font"), folder.put("diary.txt", "private")
    more = """\
    art: room.svg
    shows: [2, 3]
  2:
    machine: {type: dials, wheels: 1, symbols: [owl.png, cat.png]}
    answers: {owl: {picture: map.png}}
  3: {machine: {type: number, picture: cog.png}, answers: {1: Yes.}}
"""
    folder.put("adventure.yaml", SOURCE + more)
    run("translate attic fr")
    Path("sent.zip").write_bytes(pack_source(Project("attic").adventure))
    with zipfile.ZipFile("sent.zip") as archive:
        assert {name.removeprefix("attic/") for name in archive.namelist()} == {
            *("adventure.yaml", "locale/fr.po", "fonts/Hand.ttf", "photos/été.jpg", "cog.png"),
            *("art/room.svg", "art/map.png", "art/owl.png", "art/cat.png"),
        }
        assert PLACE.encode() not in archive.read("attic/photos/été.jpg")
    assert Project("sent.zip").table == Project("attic").table
    assert pack_source(Project("sent.zip").adventure)[:200] == Path("sent.zip").read_bytes()[:200]


@pytest.mark.parametrize(
    ("members", "expected"),
    [
        ({"adventure.yaml": SOURCE}, "my-game"),
        ({"./Adventure.YML": SOURCE, "notes.yaml": ""}, "my-game"),
        ({"attic/": "", "attic/adventure.yaml": SOURCE, "attic/old/adventure.yaml": ""}, "attic"),
        ({"a\\attic\\adventure.yaml": SOURCE, "__MACOSX/a/._x.yaml": "", ".ci/x.yml": ""}, "attic"),
        ({"stuff/shed.yaml": SOURCE}, "shed"),
    ],
)
def test_a_zip_made_by_hand_opens(members, expected):
    assert read_adventure(zipped(members, "My game.ZIP"))[0].id == expected


def test_a_name_that_macos_packed_is_found():
    zipped({"adventure.yaml": SOURCE + "    art: é.png", "eXX.png": png()})
    packed = Path("game.zip").read_bytes()
    Path("game.zip").write_bytes(packed.replace(b"eXX.png", "e\u0301.png".encode()))
    assert read_adventure("game.zip")[0].cards["1"].art.path.read_bytes() == png()


@pytest.mark.parametrize(
    "line",
    [
        "check game.zip",
        "build game.zip",
        "graph game.zip",
        "walkthrough game.zip",
        "number game.zip",
        "cards game.zip -o deck.pdf",
        "play game.zip --script -",
        "export game.zip --box-only -o game.html",
        "export game.zip -o again.zip",
    ],
)
def test_every_command_takes_a_zip(line):
    zipped({"attic/adventure.yaml": SOURCE})
    assert run(line, input="start\n").exit_code == 0


def test_a_mistake_is_placed_in_the_zip():
    zipped({"attic/adventure.yaml": SOURCE + "    art: gone.png"})
    place, folder = Path("game.zip/attic/adventure.yaml"), Path("game.zip/attic")
    expected = f"{place}:9: error: There is no file `gone.png` in {folder}."
    assert run("check game.zip").stderr.startswith(expected)
    assert "escapement-" not in run("check game.zip --json").stdout


def test_numbers_and_translations_are_written_into_the_zip():
    zipped({"attic/adventure.yaml": SOURCE + "    shows: $key\n  $key: {}", "notes.txt": "Mine."})
    assert "into game.zip" in run("number game.zip").stdout
    assert run("translate game.zip fr").stdout.startswith("game.zip")
    with zipfile.ZipFile("game.zip") as archive:
        assert b"$key: {number: " in archive.read("attic/adventure.yaml")
        assert b'msgid "Door"' in archive.read("attic/locale/fr.po")
        assert (archive.read("notes.txt"), len(archive.namelist())) == (b"Mine.", 3)


LINK = zipfile.ZipInfo("art/map.png")
LINK.external_attr = (stat.S_IFLNK | 0o777) << 16


@pytest.mark.parametrize(
    ("members", "says"),
    [
        *(({name: ""}, "lies outside") for name in ("../x", "a/../../x", "..\\x", "/x", "C:\\x")),
        ({LINK: "../../x"}, "is a link"),
        ({"adventure.yaml": SOURCE + "    art: ../x.png"}, "must lie inside"),
        ({"a/b": "", "a\\.//b": ""}, "in it twice"),
        ({"a": "", "a/b": ""}, "cannot be unpacked"),
        ({"a/" * 20 + "b": ""}, "folders deep"),
        ({"a/adventure.yaml": "", "b/adventure.yaml": ""}, "a/adventure.yaml, b/adventure.yaml"),
        ({"cards.pdf": ""}, "holds no adventure"),
        ({"a": bytes(600_000), "b": bytes(600_000)}, "2 MB of files. The limit is 1 MB"),
        ({"a": bytes(800_000)}, "that one file may"),
        (dict.fromkeys("abcd", ""), "4 files. The limit is 3"),
    ],
)
def test_a_zip_that_is_refused(members, says, monkeypatch):
    monkeypatch.setattr(limits, "ZIP_BYTES", 1_000_000)
    monkeypatch.setattr(limits, "ZIPPED_FILE_BYTES", 700_000)
    monkeypatch.setattr(limits, "ZIPPED_FILES", 3)
    result = run(f"check {zipped(members)}")
    assert (result.exit_code, says in result.stderr) == (1, True), result.stderr


def test_no_damage_ends_in_a_traceback():
    whole = Path(zipped({"attic/adventure.yaml": SOURCE})).read_bytes()
    refused = 0
    for at in range(0, len(whole), 2):
        Path(f"{at}.zip").write_bytes(whole[:at] + bytes([whole[at] ^ 0x81]) + whole[at + 1 :])
        refused += run(f"number {at}.zip").exit_code
    assert refused > len(whole) / 4
