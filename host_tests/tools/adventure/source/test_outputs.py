"""No slip in `-o` costs a source, whether or not the command has read it."""

import shutil
from pathlib import Path

import pytest
from PIL import Image

from host_tests.tools.adventure.source.test_inputs import SOURCE, SVG, run

MINE = "title: Mine\nstart: 1\ncards:\n  1: {name: Door, text: Shut., answers: {1234: {win: true}}}"


@pytest.fixture(autouse=True)
def two_adventures(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("attic/locale").mkdir(parents=True)
    texts = {"adventure.yaml": SOURCE, "room.svg": SVG, "locale/fr.po": "# French"}
    for name, text in texts.items():
        Path("attic", name).write_text(text)
    for name in ("1-face", "linked"):
        Image.new("L", (60, 70), 200).save(f"attic/{name}.png")
    for name, text in {"mine.yaml": MINE, "other.txt": SOURCE, "deck.csv": "card"}.items():
        Path(name).write_text(text)
    Path("alias.esc").symlink_to("attic/adventure.yaml")
    shutil.make_archive("attic", "zip", ".", "attic")


@pytest.mark.parametrize(
    "line",
    [
        "build mine.yaml -o attic/adventure.yaml",
        "build mine.yaml -o alias.esc",
        "build mine.yaml -o other.txt",
        "build mine.yaml -o deck.csv",
        "build mine.yaml -o attic.zip",
        "cards mine.yaml -o attic/adventure.yaml",
        "cards --calibrate -o attic/locale/fr.po",
        "cards mine.yaml --images attic --dpi 30",
        "export mine.yaml -o attic.zip",
        "graph mine.yaml -o attic/room.svg",
        "icons key -o attic/linked.png",
        "walkthrough mine.yaml -o other.txt",
        "wiring --picture attic/room.svg",
    ],
)
def test_no_command_writes_over_another_source(line):
    before = {file: file.read_bytes() for file in Path().rglob("*.*")}
    result = run(line)
    assert (result.exit_code, "a source, and is left alone" in result.stderr) == (1, True)
    assert {file: file.read_bytes() for file in before} == before


@pytest.mark.parametrize(
    "line",
    [
        "build mine.yaml -o mine.bin",
        "cards mine.yaml --images attic/out --dpi 30",
        "export mine.yaml -o game.zip",
        "graph mine.yaml -o attic/graph.svg",
    ],
)
def test_a_command_replaces_what_it_wrote(line):
    assert [run(line).exit_code for _ in range(2)] == [0, 0]


def test_images_with_icons_come_with_their_credit():
    Path("mine.yaml").write_text(MINE.replace("name: Door", "name: Door, icons: key"))
    assert run("cards mine.yaml --images out --dpi 30").exit_code == 0
    assert "game-icons.net" in Path("out/icon-credits.txt").read_text()
