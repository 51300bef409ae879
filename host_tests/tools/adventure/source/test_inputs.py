"""What a command makes of the files that it is given: their ids, and that they stay whole."""

import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from escapement import shipped
from escapement.adventure.editing.zipping import pack_source
from escapement.adventure.notation.suggestions import suggestion
from escapement.adventure.source.reader import read_adventure
from escapement.commands import main
from escapement.project import Project

SOURCE = """\
title: The Attic
start: 1
cards:
  1: {art: 1-face.png, shows: 2, answers: {1234: {win: true}}}
  2: {art: room.svg}
"""
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><image href="linked.png"/></svg>'


def run(line):
    return CliRunner().invoke(main, line.split(), catch_exceptions=False)


@pytest.mark.parametrize(
    "line",
    [
        "cards adventure.yaml -o adventure.yaml",
        "cards . -o alias.pdf",
        "cards . --only 1 --images art --dpi 30",
        "cards . -o art/linked.png",
        "cards . --font Hand.ttf -o Hand.ttf",
        "cards . --calibrate -o locale/fr.po",
        "build . -o art/../locale/fr.po",
        "build game.zip -o game.zip",
        "export game.zip -o game.zip",
        "graph . -o art/room.svg",
        "walkthrough . -o art/1-face.png",
        "wiring --board mine.svg --picture mine.svg",
    ],
)
def test_no_command_writes_over_an_input(line, folder, monkeypatch):
    folder.put("adventure.yaml", SOURCE), folder.put("art/room.svg", SVG)
    folder.put("locale/fr.po", ""), folder.put("Hand.ttf", "")
    monkeypatch.chdir(folder.path)
    for name in ("1-face", "linked"):
        Image.new("L", (600, 700), 200).save(f"art/{name}.png")
    Path("alias.pdf").symlink_to("adventure.yaml")
    Path("game.zip").write_bytes(pack_source(Project(".").adventure))
    shutil.copy(min(shipped.BOARDS.glob("*.toml")), "mine.svg")
    before = {file: file.read_bytes() for file in Path().rglob("*.*")}
    result = run(line)
    assert (result.exit_code, "is an input of this command" in result.stderr) == (1, True)
    assert {file: file.read_bytes() for file in before} == before


@pytest.mark.parametrize("name", ["adventure.yml", "Adventure.YAML", "ADVENTURE.yml"])
def test_any_spelling_of_the_source_has_its_folders_id(folder, name):
    file = folder.put(name, "title: T\ncards: {1: {}}")
    assert [read_adventure(each)[0].id for each in (file, folder.path)] == ["attic", "attic"]
    assert "exists already" in run(f"new {folder.path}").stderr


def test_two_spellings_side_by_side_keep_apart(folder):
    files = [folder.put(f"adventure.{end}", "title: T\ncards: {1: {}}") for end in ("yaml", "yml")]
    assert [read_adventure(file)[0].id for file in files] == ["attic", "adventure"]


KNOWN = ["say", "win", "time", "hints", "color", "reveals", "solution"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("Hint", "hints"), ("colour", "color"), ("tiem", "time"), ("reveal", "reveals")],
)
def test_a_slip_gets_the_name_that_was_meant(typed, meant):
    assert suggestion(typed, KNOWN) == f"The nearest is `{meant}`."


@pytest.mark.parametrize("typed", ["pin", "pay", "tile", "penalty", "colon x", ""])
def test_another_word_gets_all_that_is_allowed(typed):
    assert suggestion(typed, KNOWN) == f"Use one of: {', '.join(KNOWN)}."


def test_an_unknown_key_gets_the_keys_of_its_place(folder):
    [found] = folder.findings("title: T\ncards:\n  1: {answers: {1234: {pin: 3}}}")
    assert "`pin` is no key of an outcome. Use one of: say, " in found.message
